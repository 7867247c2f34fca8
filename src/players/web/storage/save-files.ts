import { printableJson } from "../../../core/printable.ts";
import type { SaveData } from "../../../core/save-data.ts";

/** Some browsers read the file only once the player has said where to put it. */
const DOWNLOAD_PATIENCE = 60_000;

/** The same text as the terminal's files. */
export const saveText = (save: SaveData): string => `${printableJson(save, 2)}\n`;

export function downloadSave(save: SaveData): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([saveText(save)], { type: "application/json" }));
  link.download = `${save.game}.json`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_PATIENCE);
}

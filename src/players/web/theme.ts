import type { Game } from "../../core/game.ts";
import type { Stagecraft } from "./stagecraft.ts";
import type { Settings } from "./storage/settings.ts";

const RIGHT_TO_LEFT_SCRIPTS = ["Arab", "Hebr", "Thaa", "Syrc", "Nkoo", "Adlm"];

/** This is what `paletteOf` gives for a book that names no colours. */
export const PAPER_PALETTE = {
  background: "#2a2420",
  panel: "#f8f1e2",
  raised: "#e7e0d2",
  text: "#29221b",
  accent: "#8c2b1a",
  "on-accent": "#f8f1e2",
  muted: "#625b53",
  rule: "#cac3b6",
  gain: "#326547",
  loss: "#84433b",
  scheme: "light",
};

export function applyTheme(
  { theme, language, wordsLanguage, name }: Game,
  settings: Settings,
  stagecraft?: Stagecraft,
): void {
  const { highContrast, reducedMotion, textSize } = settings;
  const { layout } = theme;
  const [panel, text, accent] =
    layout === "book" ? ["#ffffff", "#000000", "#00308f"] : ["#000000", "#ffffff", "#ffe600"];
  const stark = { background: "#000000", panel, text, accent };
  const palette = stagecraft?.paletteOf(highContrast ? { layout, ...stark } : theme) ?? PAPER_PALETTE;
  const { style, classList } = document.documentElement;
  const values = { ...palette, ...(highContrast && { ...stark, muted: text, rule: text }), "text-size": `${textSize}` };
  for (const [name, value] of Object.entries(values)) style.setProperty(`--${name}`, value);
  document.title = name;
  document.documentElement.lang = wordsLanguage;
  classList.add(theme.layout);
  classList.toggle("rtl", RIGHT_TO_LEFT_SCRIPTS.includes(new Intl.Locale(language).maximize().script ?? ""));
  classList.toggle("stark", highContrast);
  classList.toggle("still", reducedMotion);
}

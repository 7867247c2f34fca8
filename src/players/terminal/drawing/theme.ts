import type { Colour } from "./colour.ts";

export interface CellStyle {
  readonly ink?: Colour;
  /** Without one, text takes the paper of what it is written on. */
  readonly paper?: Colour;
  readonly bold?: boolean;
  readonly italic?: boolean;
  /** Stands in for the colours where there are none. */
  readonly withoutColour?: "dim" | "inverse";
}

export const NIGHT: Colour = 0x0f111a;
export const PANEL: Colour = 0x1a1d2b;
export const GOLD: Colour = 0xf2bd5a;
export const TEAL: Colour = 0x6cc5c0;

// Every cell gets a paper as well as an ink, so the player reads the same in a light terminal as in a dark one.
export const theme = {
  page: { paper: NIGHT },
  panel: { paper: PANEL },
  darkness: { paper: 0x000000 },
  text: { ink: 0xece7da },
  strong: { ink: 0xfffaf0, bold: true },
  earlier: { ink: 0xb4b5bd },
  command: { ink: TEAL, bold: true },
  thing: { ink: 0xffdf9e, bold: true },
  quiet: { ink: 0x9ba1b8, withoutColour: "dim" },
  disabled: { ink: 0x737990, withoutColour: "dim" },
  border: { ink: 0x4d5573, withoutColour: "dim" },
  accent: { ink: GOLD, bold: true },
  plate: { ink: NIGHT, paper: GOLD, bold: true, withoutColour: "inverse" },
  selected: { ink: 0xffdf9e, paper: 0x363b57, bold: true, withoutColour: "inverse" },
  selectedDisabled: { ink: 0x9ba1b8, paper: 0x272b3f, withoutColour: "dim" },
  meter: { ink: TEAL },
  gain: { ink: 0x93dc94 },
  loss: { ink: 0xf5988c },
  info: { ink: 0x96cdf0 },
  warning: { ink: 0xffcf6b, bold: true },
} as const satisfies Record<string, CellStyle>;

import { contrast, luminance } from "../../core/colour.ts";
import type { Theme } from "../../core/game.ts";

const BLACK = "#000000";
const WHITE = "#ffffff";
const NIGHT = { background: "#090d1a", panel: "#12182c", text: "#f5f0e4", accent: "#f3c65b" };
const PAPER = { background: "#2a2420", panel: "#f8f1e2", text: "#29221b", accent: "#8c2b1a" };

/** This is a little over WCAG's 4.5, since the text box lets some of the picture through. */
const READABLE = 5;
function mix(from: string, to: string, share: number): string {
  const channels = [1, 3, 5].map((start) => {
    const read = (colour: string): number => Number.parseInt(colour.slice(start, start + 2), 16);
    return Math.round(read(from) + (read(to) - read(from)) * share);
  });
  return `#${channels.map((value) => value.toString(16).padStart(2, "0")).join("")}`;
}

const opposite = (colour: string): string => (contrast(colour, WHITE) > contrast(colour, BLACK) ? WHITE : BLACK);

/** Gives the nearest lighter or darker shade of a colour that can be read on a surface. */
function readableOn(surface: string, colour: string): string {
  for (let share = 0; share < 1; share += 0.05) {
    const shade = mix(colour, opposite(surface), share);
    if (contrast(shade, surface) >= READABLE) return shade;
  }
  return opposite(surface);
}

/** Gives the author's colours, and readable ones for all that the author left out. */
export function paletteOf(theme: Theme): Record<string, string> {
  const usual = theme.layout === "book" ? PAPER : NIGHT;
  const suitingText = theme.text && (opposite(theme.text) === BLACK ? NIGHT : PAPER);
  const panel = theme.panel ?? (theme.text && suitingText ? readableOn(theme.text, suitingText.panel) : usual.panel);
  const defaults = opposite(panel) === WHITE ? NIGHT : PAPER;
  const raised = mix(panel, opposite(panel), 0.07);
  const text = theme.text ?? readableOn(raised, defaults.text);
  const accent = readableOn(raised, theme.accent ?? defaults.accent);
  return {
    background: theme.background ?? usual.background,
    panel,
    raised,
    text,
    accent,
    "on-accent": readableOn(accent, panel),
    muted: readableOn(raised, mix(text, panel, 0.3)),
    rule: mix(panel, text, 0.22),
    gain: readableOn(raised, "#63c98d"),
    loss: readableOn(raised, "#f0796b"),
    scheme: luminance(panel) < luminance(text) ? "dark" : "light",
  };
}

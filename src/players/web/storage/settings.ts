import { clamp } from "../../../core/state.ts";
import type { SaveStore } from "../../../core/store.ts";
import { readVersioned, writeVersioned } from "../../../engine/saves/versioned.ts";

/** Each number is a multiple of the normal. */
export const RANGES = {
  textSpeed: { min: 0.25, max: 4, step: 0.25 },
  autoSpeed: { min: 0.5, max: 3, step: 0.25 },
  textSize: { min: 0.8, max: 2, step: 0.1 },
  musicVolume: { min: 0, max: 1, step: 0.05 },
  voiceVolume: { min: 0, max: 1, step: 0.05 },
  ambientVolume: { min: 0, max: 1, step: 0.05 },
  effectVolume: { min: 0, max: 1, step: 0.05 },
} as const;

/** The top of the text speed's range shows a line at once. */
export const INSTANT = RANGES.textSpeed.max;

export type Amount = keyof typeof RANGES;
export type Switch = "skipUnread" | "timedChoices" | "highContrast" | "reducedMotion";
export type Settings = Readonly<Record<Amount, number> & Record<Switch, boolean> & { language: string }>;

function defaultSettings(): Settings {
  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)").matches;
  return {
    textSpeed: reducedMotion ? INSTANT : 1,
    autoSpeed: 1,
    textSize: 1,
    musicVolume: 0.6,
    voiceVolume: 0.8,
    effectVolume: 0.8,
    ambientVolume: 0.7,
    language: "",
    timedChoices: true,
    skipUnread: false,
    highContrast: matchMedia("(prefers-contrast: more)").matches,
    reducedMotion,
  };
}

/** A field that is missing or damaged takes its default, and the others are kept. */
export function readSettings(store: SaveStore, defaults = defaultSettings()): Settings {
  const stored = readVersioned(store, "settings");
  const fields = Object.entries(defaults).map(([name, usual]) => {
    const value = stored[name];
    if (typeof value !== typeof usual) return [name, usual];
    if (typeof value !== "number") return [name, value];
    const { min, max } = RANGES[name as Amount];
    return [name, clamp(value, min, max)];
  });
  return Object.fromEntries(fields);
}

export const writeSettings = (store: SaveStore, settings: Settings): void =>
  writeVersioned(store, "settings", settings);

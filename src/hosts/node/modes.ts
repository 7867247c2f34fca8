import { createRequire } from "node:module";
import type { Inkjs } from "../../formats/ink/front-end/inkjs.ts";
import { ScriptFormat } from "../../formats/script/read-script.ts";
import { fightMode } from "../../modes/fight/index.ts";
import { inkMode } from "../../modes/ink/index.ts";
import { levelMode } from "../../modes/level/index.ts";
import { novelMode } from "../../modes/novel/index.ts";
import { roomMode } from "../../modes/room/index.ts";
import { survivalMode } from "../../modes/survival/index.ts";
import type { WholeMode } from "../../modes/whole-mode.ts";

const loadInkjs = (): Inkjs => createRequire(import.meta.url)("inkjs/full");

/** A mode comes after any that it is built on. A game's places, and a new game's start, follow this order. */
export const MODES: readonly WholeMode[] = [
  roomMode,
  survivalMode,
  levelMode,
  fightMode,
  inkMode(loadInkjs),
  novelMode,
];

export const SCRIPTS = new ScriptFormat(MODES);

import { platform } from "#platform";
import { ScriptFormat } from "../../formats/script/read-script.ts";
import { fightMode } from "../../modes/fight/index.ts";
import { inkMode } from "../../modes/ink/index.ts";
import { levelMode } from "../../modes/level/index.ts";
import { novelMode } from "../../modes/novel/index.ts";
import { roomMode } from "../../modes/room/index.ts";
import { survivalMode } from "../../modes/survival/index.ts";
import type { WholeMode } from "../../modes/whole-mode.ts";

/** A mode comes after any that it is built on. A game's places, and a new game's start, follow this order. */
export const MODES: readonly WholeMode[] = [
  roomMode,
  survivalMode,
  levelMode,
  fightMode,
  inkMode(platform.inkjs),
  novelMode,
];

export const SCRIPTS = new ScriptFormat(MODES);

import type { Game, GameData } from "../core/game.ts";
import type { Mode, Rules } from "../core/mode.ts";
import { isWaiting, type LineNode, type StoryNode, type WaitingNode } from "../core/nodes.ts";
import { STACK_OPERATIONS } from "../core/operations.ts";
import { dialogue } from "./dialogue/dialogue.ts";

const DIALOGUE: Mode = { name: "dialogue", rules: [dialogue as Rules<LineNode>], operations: STACK_OPERATIONS };

/** Makes a game ready to play, with those of a host's modes that it uses. */
export function withModes(data: GameData, modes: readonly Mode[]): Game {
  const kinds = new Set<string>();
  for (const { kind } of data.nodes) kinds.add(kind);
  const isUsed = ({ name, rules, operations }: Mode): boolean =>
    rules.some(({ kind }) => kinds.has(kind)) || (operations !== undefined && name in data.modeData);
  const used = [DIALOGUE, ...modes.filter(isUsed)];
  return { ...data, modes: used, operations: Object.assign({}, ...used.map(({ operations }) => operations)) };
}

/** This is what a page or another thread is given, and it joins its own modes to it. */
export const dataOf = ({ modes: _, operations: __, source: ___, reword: ____, ...data }: Game): GameData => data;

/** This is asked several times in every step, so it compares: a look-up by a key that varies costs far more. */
export function rulesOf({ modes }: Game, { kind }: WaitingNode): Rules<WaitingNode> {
  if (kind === "line") return dialogue as Rules<LineNode>;
  for (const mode of modes) for (const rules of mode.rules) if (rules.kind === kind) return rules;
  throw new TypeError(`No mode plays a node of the kind "${kind}"`);
}

/** A passing node has none. */
export const rulesAt = (game: Game, node: StoryNode): Rules<WaitingNode> | undefined =>
  isWaiting(node) ? rulesOf(game, node) : undefined;

/** A passing node counts as dialogue. */
export function modeOf({ modes }: Game, { kind }: StoryNode): Mode {
  for (const mode of modes) for (const rules of mode.rules) if (rules.kind === kind) return mode;
  return DIALOGUE;
}

/** The mode that a place, or a whole game, is named as belonging to. */
export const modeCalled = ({ modes }: Game, name: string | undefined): Mode | undefined =>
  modes.find((mode) => mode.name === name);

import { holds } from "../../../core/expression.ts";
import type { Frame } from "../../../core/frame.ts";
import type { Game } from "../../../core/game.ts";
import { nth } from "../../../core/lists.ts";
import type { Exit, Mode, Rules } from "../../../core/mode.ts";
import { renderText } from "../../../core/render-text.ts";
import { applyEffects } from "../../../core/run.ts";
import { NONE } from "../../../core/state.ts";
import { fixedWording, plainPassage } from "../../../core/text.ts";
import { findPlace } from "../../../engine/saves/names.ts";
import { currentNode } from "../../../engine/step.ts";
import { phraseOf } from "../../../engine/typed/phrases.ts";
import { spokenCommand } from "../../../engine/typed/spoken-commands.ts";
import { commandsAbroad, commandsOf, effectsIn, nextAfter, ruleOf, rulesAbout } from "./commands.ts";
import { linesOfRoom, linesWithin } from "./listing.ts";
import { commandSpelled } from "./parser/intents.ts";
import { parseLine } from "./parser/parser.ts";
import { readUse } from "./parser/uses.ts";
import { Scope } from "./scope.ts";
import { spellCommand } from "./spelling.ts";
import { surroundingsOf } from "./surroundings.ts";
import { type Command, IS_BRIEF, type RoomNode, worldOf } from "./world.ts";

/** A search asks about every move of a room many times over. Play never does, so it never pays for this. */
const movesByRoom = new WeakMap<RoomNode, (Command | undefined)[]>();

function movesOf(game: Game, node: RoomNode): readonly (Command | undefined)[] {
  let moves = movesByRoom.get(node);
  if (moves) return moves;
  moves = Array.from({ length: node.moveCount });
  for (const command of commandsOf(game, node, worldOf(game).rules))
    if (command.move !== undefined) moves[command.move] = command;
  movesByRoom.set(node, moves);
  return moves;
}

function exitsAmong(game: Game, { place }: RoomNode, commands: readonly (Command | undefined)[]): Exit[] {
  return commands.flatMap((command) => {
    if (command?.move === undefined) return [];
    const { next, move, condition, effects, origin, carrying, target = NONE } = command;
    const litteredPlace = carrying === "drop" ? (worldOf(game).things[target]?.holds?.place ?? place) : undefined;
    return { to: next, move, condition, effects, origin, litteredPlace };
  });
}

/** A move is one of the rules that change something. Whatever a room says arrives as an aside. */
const rules: Rules<RoomNode> = {
  kind: "room",

  // With no moves it would count as an ending, so a bare room has one that is never allowed.
  moveCount: ({ moveCount }) => Math.max(moveCount, 1),

  allows: (run, node, move) => run.test(movesOf(run.game, node)[move]?.condition ?? 0),

  apply(run, node, move) {
    const rule = ruleOf(run.game, node, move);
    const wasLit = run.report && run.test(node.isLit);
    applyEffects(movesByRoom.get(node)?.[move]?.effects ?? effectsIn(run.game, node, rule), run);
    if (rule.says !== "") run.report?.asides.push({ passage: renderText(rule.says, run) });
    // Lighting a lamp shows the room, and putting it out shows the dark.
    if (run.report && rule.next === undefined && run.test(node.isLit) !== wasLit)
      run.report.asides.push({ passage: renderText(node.description, run) });
    return nextAfter(run.game, node, rule);
  },

  parse: parseLine,

  spell(run, node, move) {
    const rule = ruleOf(run.game, node, move);
    const lines = rule.verbs.map((verb) => spellCommand(run.game, node, rule, verb));
    // An earlier rule may have taken some of its verbs.
    const isItsOwn = (line: string): boolean => commandSpelled(new Scope(run, node), phraseOf(line))?.move === move;
    return (lines.length > 1 && lines.find(isItsOwn)) || nth(lines, 0);
  },

  label: (node, game, move) => (move < node.moveCount ? spellCommand(game, node, ruleOf(game, node, move)) : undefined),

  describe: (run, { isLit, picture }) => ({
    awaiting: "command",
    passage: plainPassage(""),
    choices: [],
    picture: picture !== undefined && holds(isLit, run) ? picture : undefined,
  }),

  recap: (run, node) => renderText(node.description, run).text,

  view(run, node) {
    const surroundings = surroundingsOf(run, node);
    return { heading: surroundings.name, surroundings };
  },

  wording: ({ description }) => fixedWording(description),

  exits: (node, game) => exitsAmong(game, node, movesOf(game, node)),

  outline: (node, game, withShared) =>
    exitsAmong(game, node, [
      ...commandsOf(game, node, rulesAbout(worldOf(game), node.things)),
      ...(withShared ? commandsAbroad(game, node) : []),
    ]),
};

export const room: Mode = {
  name: "room",
  rules: [rules],
  operations: { [IS_BRIEF]: ({ report }) => Number(report?.memory?.descriptions === "brief") },
  tell(run, subject) {
    // A room's own node lists what is there. Any other number is a holder's place.
    const { things } = worldOf(run.game);
    const holder = subject < NONE ? things.find(({ holds }) => holds?.place === subject) : undefined;
    const lines = holder ? linesWithin(run, holder) : linesOfRoom(run, nth(run.game.nodes, subject) as RoomNode);
    return lines.map((line) => `\n${line}`).join("");
  },
  readUse,
  commandIn: (game, frame, input) => spokenCommand(game.words, input, (line) => isRoomsOwn(game, frame, line)),
  savesOnQuit: (run) => currentNode(run).kind === "room",
  missedKinds: ["pile", "lying"],
};

/** A rule for "load", in a room with a cannon, must stay in reach. The form with a colon always works. */
function isRoomsOwn(game: Game, { mode, at }: Frame, line: string): boolean {
  const node = game.nodes[game.places[findPlace(game, at, mode)]?.stops[0] ?? NONE];
  if (node?.kind !== "room") return false;
  const world = worldOf(game);
  return [...node.rules, ...world.rules].some(({ verbs, thing }) => {
    const name = thing === undefined ? "" : ` ${world.things[thing]?.name.toLowerCase()}`;
    return verbs.some((verb) => verb + name === line);
  });
}

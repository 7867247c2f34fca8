import { type Bounds, isNeverTrue } from "../../../../core/bounds.ts";
import { type Expression, not } from "../../../../core/expression.ts";
import type { Game } from "../../../../core/game.ts";
import { groupBy, nth } from "../../../../core/lists.ts";
import { VALUE_LIMIT } from "../../../../core/state.ts";
import type { SharedCommand } from "../../../../tools/map/hints.ts";
import { commandsOf, staysIn } from "../../rules/commands.ts";
import { isHeld, isInView } from "../../rules/positions.ts";
import { jointOf } from "../../rules/verbs.ts";
import type { Command, RoomNode } from "../../rules/world.ts";
import { worldOf } from "../../rules/world.ts";

/** A command as the map speaks of it. */
export interface Deed {
  readonly command: Command;
  /** What the player types, or an exit's name. */
  readonly words: string;
  /** Only an exit has one. */
  readonly direction?: string;
  /** It asks for more than having its things at hand. */
  readonly hasCondition: boolean;
  /** The copies of one rule that works in many rooms, such as a portable item's, share this. */
  readonly roaming?: SharedCommand;
}

const MOST_VERBS_NAMED = 30;
const MOST_ROOMS_WITH_OWN_LINK = 3;
const ROAMING = { panel: "From any room", note: "This command works in many rooms, so it is drawn once." };

/** Gives each place's commands that an author wrote or that lead somewhere, without those meant for other rooms. */
export function deedsByPlace(game: Game, rooms: ReadonlyMap<number, RoomNode>): Deed[][] {
  const roomSlot = game.slots.findIndex(({ kind, owner }) => kind === "where" && owner === "player");
  // Wend's own taking and dropping come last, so leaving them out changes no other command.
  const written = worldOf(game).rules.filter(({ carrying }) => !carrying);
  const deeds = game.places.map((_, place) => {
    const room = rooms.get(place);
    if (!room) return [];
    // Only the player's room is known, so any other slot may hold anything.
    const boundsHere = (slot: number): Bounds =>
      slot === roomSlot ? { min: place, max: place } : { min: -VALUE_LIMIT, max: VALUE_LIMIT };
    return commandsOf(game, room, written).flatMap((command): Deed[] => {
      const isRoutine = command.origin === undefined && staysIn(game, room, command);
      if (isRoutine && command.exit === undefined && command.verbs[0] !== "talk") return [];
      if (isNeverTrue(command.condition, boundsHere)) return [];
      const atHand = testsForHavingAtHand(game, room, command);
      const hasCondition = joinedByAnd(command.condition).some(
        (test) => !isNeverTrue(not(test), boundsHere) && !atHand.has(JSON.stringify(test)),
      );
      const direction = room.exits[command.exit ?? -1]?.direction;
      return [{ command, words: wordsOf(game, room, command), direction, hasCondition }];
    });
  });
  return withRoaming(deeds, rooms.size);
}

function withRoaming(deeds: readonly (readonly Deed[])[], allRooms: number): Deed[][] {
  const ruleOf = ({ command, words }: Deed, place: number): string =>
    `${command.exit === undefined ? (command.origin ?? command.thing) : `exit of ${place}`} ${words}`;
  const copies = deeds.flatMap((own, place) => [...new Set(own.map((deed) => ruleOf(deed, place)))]);
  const roamings = new Map<string, SharedCommand>();
  for (const [rule, { length: roomCount }] of groupBy(copies, (rule) => rule)) {
    if (roomCount > Math.max(1, Math.min(MOST_ROOMS_WITH_OWN_LINK, allRooms / 2)))
      roamings.set(rule, { ...ROAMING, tag: roomCount === allRooms ? "IN ANY ROOM" : `IN ${roomCount} ROOMS` });
  }
  return deeds.map((own, place) => own.map((deed) => ({ ...deed, roaming: roamings.get(ruleOf(deed, place)) })));
}

function wordsOf(game: Game, { exits }: RoomNode, { verbs, thing, target, exit }: Command): string {
  if (exit !== undefined) return nth(exits, exit).name;
  const [first, second] = [thing, target].map((index) => worldOf(game).things[index ?? -1]?.name);
  const said = verbs.length > MOST_VERBS_NAMED ? "any verb" : nth(verbs, 0);
  return [said.replace("ask for", "ask"), said === "talk" && first && "to", first, second && jointOf(said), second]
    .filter(Boolean)
    .join(" ");
}

/** Gives them as JSON, since the compiler builds equal tests afresh. */
function testsForHavingAtHand(game: Game, room: RoomNode, { thing, target }: Command): Set<string> {
  const { things } = worldOf(game);
  const tests = [thing, target].flatMap((each) =>
    each === undefined ? [] : joinedByAnd(isInView(things, each, room)),
  );
  if (thing !== undefined) tests.push(isHeld(nth(things, thing)), room.isLit);
  return new Set(tests.map((test) => JSON.stringify(test)));
}

/** Gives the tests as they were built, so that a generated one can be told by its shape. */
const joinedByAnd = (test: Expression): Expression[] =>
  typeof test === "object" && test.op === "and" ? [...joinedByAnd(test.left), ...joinedByAnd(test.right)] : [test];

import { nth } from "../../../core/lists.ts";
import { NONE } from "../../../core/state.ts";
import type { ReleaseHints } from "../../../tools/publish/drafts/hints.ts";
import { releasedText } from "../../../tools/publish/drafts/nodes.ts";
import type { Reach } from "../../../tools/publish/drafts/reach.ts";
import { isUsualVerb } from "../compile/vocabulary.ts";
import { abroad, commandsAbroad, commandsOf, ruleOf, rulesAbout } from "../rules/commands.ts";
import { isInView } from "../rules/positions.ts";
import type { Command, RoomNode, Rule, World } from "../rules/world.ts";
import { type Thing, worldOf } from "../rules/world.ts";

const isAboutThing = ({ thing, target }: Rule): boolean => thing !== undefined || target !== undefined;

/** Gives the ranks of the rules that may yet apply. No two in a room, or in the world, have the same. */
const ranksKept = (commands: readonly Command[], reach: Reach): number[] =>
  commands.flatMap((command) => (!isAboutThing(command) || reach.mayHold(command.condition) ? command.rank : []));

/** A move that is left out leaves a blank, so that the others keep their numbers. */
const keeping = (rules: readonly Rule[], ranks: ReadonlySet<number>): Rule[] =>
  rules.flatMap((rule) => {
    const { rank, move } = rule;
    if (ranks.has(rank)) return rule;
    return move === undefined ? [] : { rank, move, verbs: [""], condition: 0, effects: [], says: "" };
  });

export const roomRelease: ReleaseHints = {
  // A command about a thing is no link until the thing can be there.
  isAuthorsLink: (game, node: RoomNode, { move = 0 }) => !isAboutThing(ruleOf(game, node, move)),

  node: (room: RoomNode, reach, game) => ({
    ...room,
    description: releasedText(room.description, reach),
    things: room.things.filter((thing) => reach.mayHold(isInView(worldOf(game).things, thing, room))),
    rules: keeping(room.rules, new Set(ranksKept(commandsOf(game, room, []), reach))),
  }),

  data(game, reach) {
    const world = worldOf(game);
    const rooms = game.nodes.filter((node) => node.kind === "room");
    const atHome = rooms.flatMap((room) => commandsOf(game, room, rulesAbout(world, room.things)));
    const rules = keeping(world.rules, new Set(ranksKept([...atHome, ...commandsAbroad(game, nth(rooms, 0))], reach)));
    const [anywhere, holders] = [abroad(game), [...new Set(rooms.flatMap((room) => room.holders))]];
    const wandering = world.roamers.filter(({ thing }) =>
      reach.mayHold(isInView(world.things, thing, { ...anywhere, holders })),
    );
    const kept = [...rules, ...rooms.flatMap((room) => room.rules)];
    const inView = [...wandering.map(({ thing }) => thing), ...rooms.flatMap(({ things }) => things)];
    const carriedBy = ({ carries }: Thing): Thing["carries"] => carries?.filter(({ slot }) => reach.canBeHeld(slot));
    const inSight = new Set([
      ...inView,
      ...inView.flatMap((index) => carriedBy(nth(world.things, index))?.map(({ thing }) => thing) ?? []),
      ...world.things.flatMap(({ heldSlot }, index) =>
        heldSlot !== undefined && reach.canBeHeld(heldSlot) ? index : [],
      ),
      ...kept.flatMap(({ target = NONE }) => (world.things[target]?.kind === "topic" ? target : [])),
    ]);
    const verbs = new Set(kept.flatMap((rule) => rule.verbs));
    const room: World = {
      ...world,
      rules,
      roamers: wandering,
      things: world.things.map((thing, index) =>
        inSight.has(index)
          ? { ...thing, carries: carriedBy(thing) }
          : { id: "", kind: thing.kind, name: "", definite: "", names: [], description: "" },
      ),
      verbs: world.verbs.filter(({ verb }) => verbs.has(verb) || isUsualVerb(verb)),
    };
    return { room };
  },

  hidesSlot({ places, innerPlaces = [] }) {
    const rooms = new Set([...places.flatMap(({ kind, id }) => (kind === "room" ? id : [])), ...innerPlaces]);
    // An action that puts or removes a counted item has an effect on its pile in every room.
    return ({ kind, owner = "" }) => kind === "pile" && !rooms.has(owner);
  },

  assets: (game) => worldOf(game).things.map(({ icon }) => icon),
};

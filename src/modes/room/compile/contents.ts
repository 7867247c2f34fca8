import { TooLarge } from "../../../compiler/too-large.ts";
import { addTo, nth } from "../../../core/lists.ts";
import { NONE } from "../../../core/state.ts";
import type { Compiler } from "../../../formats/script/compiler.ts";
import type { Definition } from "../../../formats/script/script.ts";
import { canHold } from "../rules/positions.ts";
import type { Thing, World } from "../rules/world.ts";
import type { Movable } from "./starting-places.ts";
import type { Placeable, Things } from "./things.ts";
import type { Whereabouts } from "./whereabouts.ts";

type Item = Definition<"item">;

/** Gives each thing its position and each holder its contents, once it is known where everything can be put. */
export function settleThings(
  compiler: Compiler,
  whereabouts: Whereabouts,
  things: Things,
  doorRooms: ReadonlyMap<number, readonly number[]>,
  keptSlots: ReadonlySet<number>,
): void {
  const holderAt = new Map(
    things.movables.flatMap((each) => {
      const place = whereabouts.start.holders.get(each.definition as Item);
      return place === undefined ? [] : [[place, each] as const];
    }),
  );
  for (const [place, { definition }] of holderAt)
    for (const reference of (definition as Item).list("takes")) {
      const item = compiler.script.follow("item", reference);
      if (item) whereabouts.allow(item, place);
    }
  const enclosing = enclosingHolders(compiler, whereabouts, holderAt);
  const contents = new Map<number, number[]>();
  for (const { index, definition } of things.movables)
    for (const place of whereabouts.destinationsOf(definition))
      if (!enclosing(holderAt.get(place)).some((outer) => outer.index === index)) addTo(contents, place, index);
  for (const [place, holder] of holderAt) {
    const item = holder.definition as Item;
    const isAnchored = !enclosing(holder).some(({ travels }) => travels);
    const preposition = item.has("contains") ? "in" : "on";
    things.change(holder.index, {
      holds: { place, preposition, things: contents.get(place) ?? [], takesAny: !item.has("takes"), isAnchored },
    });
  }

  for (const movable of things.movables) {
    const { index, definition } = movable;
    const doorways = doorRooms.get(index);
    const outermost = [
      movable,
      ...whereabouts.destinationsOf(definition).flatMap((place) => enclosing(holderAt.get(place))),
    ];
    const rooms = outermost.flatMap((each) => (each.travels ? NONE : whereabouts.destinationsOf(each.definition)));
    const isCounted = whereabouts.isCounted(definition);
    // A counted item has other slots in each room, so it cannot share its rules among them.
    const everywhere = (): readonly number[] | "anywhere" => (isCounted ? whereabouts.places : "anywhere");
    const places =
      doorways ?? (rooms.includes(NONE) ? everywhere() : [...new Set(rooms.filter((place) => place > NONE))]);
    movable.places = places;
    if (doorways || places.length === 0) continue;
    const thing = nth(things.all, index);
    const inner = isCounted
      ? [...holderAt].filter(([, holder]) => canHold(nth(things.all, holder.index).holds, index, thing))
      : [];
    const position = whereabouts.positionOf(
      definition,
      places === "anywhere" ? [] : [...places, ...inner.map(([place]) => place)],
    );
    const carries = whereabouts.isItem(definition) ? undefined : carriedBy(compiler, things, definition);
    things.change(index, { position, carries, isKept: keptSlots.has(thing.heldSlot ?? NONE) || undefined });
  }
}

/** The function that it gives lists a holder and all that it can be inside. One that can be inside itself is reported. */
function enclosingHolders(
  { script }: Compiler,
  whereabouts: Whereabouts,
  holderAt: ReadonlyMap<number, Placeable>,
): (holder: Placeable | undefined) => readonly Placeable[] {
  const around = ({ definition }: Placeable): Placeable[] =>
    whereabouts.destinationsOf(definition).flatMap((place) => holderAt.get(place) ?? []);
  const enclosing = new Map<Placeable | undefined, Placeable[]>();
  for (const holder of holderAt.values()) {
    const outer = new Set(around(holder));
    for (const each of outer) for (const next of around(each)) outer.add(next);
    script.builder.spend(outer.size);
    const { source, title } = holder.definition;
    if (outer.has(holder))
      script.diagnostics.report(
        "bad-value",
        source,
        `${title} can come to be inside itself`,
        "Let only one of two things hold the other.",
      );
    else if (outer.size > DEEPEST_NESTING)
      throw new TooLarge(`A thing may be inside ${DEEPEST_NESTING} others at most`, "Nest fewer of them.", source);
    enclosing.set(holder, [holder, ...outer]);
  }
  return (holder) => enclosing.get(holder) ?? [];
}

/** Whether a thing is in view depends on each holder around it, so the tests grow with every one. */
export const DEEPEST_NESTING = 8;

function carriedBy({ script, cast }: Compiler, things: Things, character: Definition<"character">): Thing["carries"] {
  const concealed = character.list("conceals").map((reference) => script.follow("item", reference));
  const slots = cast.holderOf(character)?.itemSlots ?? [];
  const carries = [...slots].flatMap(([id, slot]) => {
    const item = script.tables.item.get(id);
    const thing = item && !concealed.includes(item) ? things.indexOf(item) : undefined;
    return thing === undefined ? [] : { thing, slot };
  });
  return carries.length > 0 ? carries : undefined;
}

/** Lists what can be in each room, by place. A roamer counts only in its home. Things with one name are reported. */
export function placeThings(
  things: Things,
  whereabouts: Whereabouts,
): { roamers: World["roamers"]; contents: ReadonlyMap<number, number[]> } {
  const roamers: World["roamers"][number][] = [];
  const contents = new Map<number, number[]>();
  const { homes, holders } = whereabouts.start;
  const holderAt = new Map(Array.from(holders, ([holder, place]) => [place, holder]));
  const homeRoomOf = (thing: Movable, depth = 0): number => {
    const home = homes.get(thing) ?? NONE;
    const holder = depth > DEEPEST_NESTING ? undefined : holderAt.get(home);
    return holder ? homeRoomOf(holder, depth + 1) : home;
  };
  for (const { index, definition, places = [] } of things.movables) {
    const { position, heldSlot } = nth(things.all, index);
    if (places === "anywhere" && position && "whereSlot" in position)
      roamers.push({ thing: index, whereSlot: position.whereSlot, heldSlot });
    for (const place of places === "anywhere" ? [homeRoomOf(definition)] : places) addTo(contents, place, index);
  }
  for (const [place, scenery] of things.scenery) for (const index of scenery) addTo(contents, place, index);

  // Any roamer can meet any other thing. After the first room, only one with the same name need be compared with it.
  const nameOf = (index: number): string | undefined => nth(things.all, index).names[0]?.join(" ");
  const firstCalled = new Map(roamers.toReversed().map(({ thing }) => [nameOf(thing), thing]));
  let unchecked = roamers.map(({ thing }) => thing);
  for (const place of things.scenery.keys()) {
    const here = (contents.get(place) ?? []).flatMap((index) => [index, firstCalled.get(nameOf(index)) ?? index]);
    things.checkNames([...new Set([...unchecked, ...here])].sort((one, other) => one - other));
    unchecked = [];
  }
  return { roamers, contents };
}

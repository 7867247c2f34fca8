import type { Bounds } from "../../core/bounds.ts";
import type { Application, Comparison, Expression } from "../../core/expression.ts";
import type { Game } from "../../core/game.ts";
import { heapOf, isHandle } from "../../core/heap.ts";
import { nth } from "../../core/lists.ts";
import type { Slot } from "../../core/state.ts";
import { innerPlace, NONE } from "../../core/state.ts";
import { playerOf } from "../../engine/saves/names.ts";
import { isComparison, negated, OPPOSITES } from "../static/guards.ts";

const SIGNS: Record<string, string> = { "==": "=", "!=": "≠", "<=": "≤", ">=": "≥" };

/** A test of one slot against a number. */
interface SimpleTest {
  readonly slot: number;
  readonly op: Comparison;
  readonly value: number;
}

function asSimpleTest(test: Expression): SimpleTest | undefined {
  if (typeof test === "number") return undefined;
  if (test.op === "slot") return { slot: test.slot, op: ">", value: 0 };
  if (test.op === "not") {
    const inner = asSimpleTest(test.operand);
    return inner && { ...inner, op: OPPOSITES[inner.op] };
  }
  if (!("left" in test) || !isComparison(test.op) || typeof test.right !== "number") return undefined;
  return typeof test.left !== "number" && test.left.op === "slot"
    ? { slot: test.left.slot, op: test.op, value: test.right }
    : undefined;
}

const isWhereabouts = ({ traits }: Slot): boolean => traits.placeKind !== undefined || traits.valueNames !== undefined;
const subjectOf = ({ owner, id }: Slot): string => (owner === "player" ? "the player" : id);

/** Puts a test into the words that follow "needs", by the author's ids. */
export function needOf(game: Game, test: Expression): string {
  const simple = asSimpleTest(test);
  const wanted = simple && wantedMark(game, simple);
  if (simple && wanted !== undefined) return markOf(game, nth(game.slots, simple.slot), wanted);
  const slot = game.slots[simple?.slot ?? -1];
  const where = simple && slot && whereabouts(game, slot, simple.value);
  if (where) return `${subjectOf(slot)} ${simple.op === "==" ? "to be" : "not to be"} ${where}`;
  if (typeof test === "number") return test === 0 ? "false to be true" : "nothing";
  if (test.op === "not")
    return typeof negated(test.operand) === "object" && !simple
      ? `not (${needOf(game, test.operand)})`
      : formulaOf(game, test);
  if (test.op !== "and" && test.op !== "or") return formulaOf(game, test);
  const side = (part: Expression): string => {
    const isLooser = typeof part !== "number" && (part.op === "and" || part.op === "or") && part.op !== test.op;
    return isLooser ? `(${needOf(game, part)})` : needOf(game, part);
  };
  return `${side(test.left)} ${test.op} ${side(test.right)}`;
}

/** What follows "but", for a test that the bounds of its one slot rule out. */
export function obstacleTo(
  game: Game,
  test: Expression,
  boundsOf: (slot: number) => Bounds,
  where: string,
): string | undefined {
  const simple = asSimpleTest(test);
  if (!simple) return undefined;
  const slot = nth(game.slots, simple.slot);
  const wanted = wantedMark(game, simple);
  if (wanted !== undefined) {
    const state =
      slot.traits.adjective ??
      { inventory: "held", seen: "seen", visits: "visited", used: "used" }[slot.kind] ??
      "true";
    return `it is ${wanted ? "never" : "always"} ${state}${where}`;
  }
  if (isWhereabouts(slot) || isHandle(simple.value)) return undefined;
  const { min, max } = boundsOf(simple.slot);
  const wantsMore = simple.op === ">" || simple.op === ">=" || (simple.op === "==" && simple.value > max);
  if (wantsMore && max === slot.max) return `it never exceeds ${max}, its max`;
  if (!wantsMore && simple.op !== "!=" && min === slot.min) return `it is never below ${min}, its min`;
  if (min === max) return `it is always ${min}${where}`;
  return wantsMore ? `it never exceeds ${max}${where}` : `it is never below ${min}${where}`;
}

/** What follows "when", for bounds that are narrower than the slot's own. Undefined for Wend's own bookkeeping. */
export function factOf(game: Game, index: number, { min, max }: Bounds): string | undefined {
  const slot = nth(game.slots, index);
  const { kind, id, owner, traits } = slot;
  const name = nameOf(game, slot);
  const isMark = max === 0 || (min === 1 && max === slot.max);
  const not = max === 0 ? "not " : "";
  if (kind === "flag") return `${name} is ${max > 0}`;
  if (traits.adjective) return `${id} is ${not}${traits.adjective}`;
  if (kind === "seen") return isMark ? `${owner} "${id}" has ${not}been seen` : undefined;
  if (kind === "visits" && isMark) return `"${id}" has ${not}been visited`;
  if (kind === "inventory" && isMark) return `${name} is ${not}held`;
  if (traits.placeKind && min !== NONE && min === max) return `${subjectOf(slot)} is ${whereabouts(game, slot, min)}`;
  if (traits.holdsValues && kind === "variable" && min === max) return `${name} = ${formulaOf(game, min)}`;
  if (!["status", "inventory", "variable"].includes(kind) || (isHandle(min) && isHandle(max))) return undefined;
  if (min === max) return `${name} = ${min}`;
  if (min === slot.min) return `${name} ≤ ${max}`;
  return max === slot.max ? `${name} ≥ ${min}` : `${name} is from ${min} to ${max}`;
}

/** Says whether a test wants something to be held, seen or set, or not to be. Any other test gives undefined. */
function wantedMark(game: Game, { slot, op, value }: SimpleTest): boolean | undefined {
  const tested = nth(game.slots, slot);
  const { kind, traits } = tested;
  if (kind === "visits" && value === 0 && op !== "<" && op !== ">=") return op === ">" || op === "!=";
  const isNumber =
    kind === "status" || kind === "back" || traits.holdsValues || traits.isAmount || isWhereabouts(tested);
  if (isNumber || (value !== 0 && kind !== "seen")) return undefined;
  if (op === ">" || op === "!=") return true;
  return op === "<=" || op === "==" ? false : undefined;
}

function whereabouts(game: Game, { traits }: Slot, value: number): string | undefined {
  if (!traits.placeKind) return traits.valueNames?.[value];
  return game.innerPlaces?.[innerPlace(value)] ?? `in "${game.places[value]?.id}"`;
}

function markOf(game: Game, slot: Slot, wanted: boolean): string {
  const be = wanted ? "to be" : "not to be";
  if (slot.kind === "inventory") return wanted ? nameOf(game, slot) : `${nameOf(game, slot)} not to be held`;
  if (slot.kind === "seen") return `${slot.owner} "${slot.id}" ${wanted ? "to have been" : "not to have been"} seen`;
  if (slot.kind === "visits") return `"${slot.id}" ${wanted ? "to have been" : "not to have been"} visited`;
  if (slot.traits.adjective) return `${slot.id} ${be} ${slot.traits.adjective}`;
  if (slot.kind === "used") return `this option ${be} used up`;
  return `${nameOf(game, slot)} ${be} true`;
}

/** Names a slot by itself. It gives nothing for one that Wend keeps for its own use. */
export function valueNameOf(game: Game, index: number): string | undefined {
  const slot = nth(game.slots, index);
  if (["position", "scratch", "spent", "back", "stack"].includes(slot.kind) || slot.owner === "player")
    return undefined;
  if (isWhereabouts(slot)) return `where ${slot.id} is`;
  return slot.kind === "seen" || slot.kind === "visits" ? `the visits to ${slot.id}` : nameOf(game, slot);
}

function nameOf(game: Game, { kind, id, owner, label }: Slot): string {
  if (kind === "health") return `the health of ${id}`;
  if (kind === "points") return `the player's points against ${id}`;
  if (kind === "back" || kind === "stack") return "the place to go back to";
  // A gamebook's ids are bare numbers.
  if (/^\d+$/.test(id)) return kind === "inventory" ? `${label?.name ?? "object"} (o${id})` : `e${id}`;
  return owner === undefined || owner === (playerOf(game) ?? "you") ? id : `${owner}.${id}`;
}

function formulaOf(game: Game, expression: Expression, isInner = false): string {
  if (typeof expression === "number") return isHandle(expression) ? constantOf(game, expression) : String(expression);
  if (expression.op === "slot") return nameOf(game, nth(game.slots, expression.slot));
  if (expression.op === "die") return `d${expression.sides}`;
  if (expression.op === "not") return `not ${formulaOf(game, expression.operand, true)}`;
  if (expression.op === "apply") return applicationOf(game, expression, isInner);
  const { op, left, right } = expression;
  if (op === "min" || op === "max") return `${op}(${formulaOf(game, left)}, ${formulaOf(game, right)})`;
  const text = `${formulaOf(game, left, !isComparison(op))} ${SIGNS[op] ?? op} ${formulaOf(game, right, !isComparison(op))}`;
  return isInner ? `(${text})` : text;
}

function constantOf({ constants }: Game, handle: number): string {
  const value = heapOf(constants).get(handle);
  if (!Array.isArray(value)) return JSON.stringify(value);
  const [tag, ...names] = value;
  return tag === "list" ? `(${names.flatMap((name) => name.split(".")[1] ?? []).join(", ")})` : names.join(" ");
}

function applicationOf(game: Game, { name, operands }: Application, isInner: boolean): string {
  const isOperator = !/^[a-z]/i.test(name);
  const [first = "", ...rest] = operands.map((operand) => formulaOf(game, operand, isOperator));
  if (name === "test" || name === "truth") return first;
  if (!isOperator) return `${name}(${[first, ...rest].join(", ")})`;
  if (rest.length === 0) return `${name === "!" ? "not " : "-"}${first}`;
  return isInner ? `(${first} ${name} ${rest})` : `${first} ${name} ${rest}`;
}

/** `"a", "b", "c" and 4 more`. */
export function nameSome(ids: readonly string[], most = 4): string {
  const named = ids.slice(0, most).map((id) => `"${id}"`);
  if (ids.length > most) return `${named.join(", ")} and ${(ids.length - most).toLocaleString("en")} more`;
  return named.length > 1 ? `${named.slice(0, -1).join(", ")} and ${named.at(-1)}` : named.join("");
}

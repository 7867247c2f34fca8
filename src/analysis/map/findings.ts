import type { Game, Origin } from "../../core/game.ts";
import { nth } from "../../core/lists.ts";
import type { Option } from "../../core/nodes.ts";
import type { Sources } from "../../formats/builder.ts";
import type { Position, Proof, TrapCause, Verdict } from "../prove/proof.ts";
import type { Link, WaysOut } from "./links.ts";

export type FindingKind = "cause" | "trap" | "error" | "ending" | "unreachable" | "dead" | "undecided";

/** Something that the proof says, for a list beside the map. */
export interface Finding {
  readonly kind: FindingKind;
  readonly title: string;
  readonly reason: string;
  /** The places that it is about. The first is the one to look at. */
  readonly places: readonly number[];
}

/** A proof, with its ids and positions turned into the parts of the game. */
export interface Marks {
  /** The gravest come first. */
  readonly findings: readonly Finding[];
  readonly unreachable: ReadonlySet<number>;
  readonly stuck: ReadonlySet<number>;
  readonly verdicts: ReadonlyMap<number, Verdict>;
  readonly dead: ReadonlySet<Option>;
  readonly fatal: ReadonlySet<Option | Link>;
}

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** Each once, although every arm of an `if` that closes a dialogue holds the same options. */
export function optionsOf({ places, nodes }: Game, place: number): Option[] {
  const lines = nth(places, place).stops.map((stop) => nth(nodes, stop));
  return [...new Set(lines.flatMap((node) => (node.kind === "line" ? node.options : [])))];
}

export function readProof(game: Game, sources: Sources, ways: readonly WaysOut[], proof: Proof): Marks {
  const indexes = new Map(game.places.map(({ id }, index) => [id, index]));
  const placesCalled = (ids: readonly string[]): number[] => ids.flatMap((id) => indexes.get(id) ?? []);

  const isAt = (origin: Origin | undefined, { file, line, column }: Position): boolean => {
    const span = origin === undefined ? undefined : sources.locate(origin);
    return span?.file === file && span.line === line && span.column === column;
  };
  // A module may ask several questions, so a position says more than a number does.
  const optionMeant = (named: Position & { at: string; option?: number }): Option[] => {
    if (named.option === undefined) return [];
    const options = placesCalled([named.at]).flatMap((place) => optionsOf(game, place));
    const numbered = options[named.option - 1];
    if (numbered && isAt(numbered.origin, named)) return [numbered];
    const option = options.find(({ origin }) => isAt(origin, named)) ?? numbered;
    return option ? [option] : [];
  };
  const blamed = (cause: TrapCause): readonly (Option | Link)[] => {
    const [option] = optionMeant(cause);
    if (option) return [option];
    const links = placesCalled([cause.at]).flatMap((place) => nth(ways, place).links);
    return links.length === 1 ? links : links.filter(({ turn }) => isAt(turn?.origin, cause));
  };

  return {
    findings: listFindings(proof).map(({ ids, ...rest }) => ({ ...rest, places: placesCalled(ids) })),
    unreachable: new Set(placesCalled(proof.unreachable)),
    stuck: new Set(proof.traps.flatMap(({ stuckAt }) => placesCalled(stuckAt))),
    verdicts: new Map(proof.endings.flatMap(({ id, verdict }) => placesCalled([id]).map((place) => [place, verdict]))),
    dead: new Set(proof.deadOptions.flatMap(optionMeant)),
    fatal: new Set(proof.traps.flatMap(({ causes }) => causes.flatMap(blamed))),
  };
}

type Listed = Omit<Finding, "places"> & { readonly ids: readonly string[] };

function listFindings({ traps, errors, endings, blockers, unreachable, deadOptions }: Proof): Listed[] {
  const found: Listed[] = [];
  const add = (kind: FindingKind, title: string, reason: string | undefined, ids: readonly string[]): void => {
    found.push({ kind, title, reason: reason ?? "", ids });
  };
  for (const { at, reason, stuckAt, causes } of traps) {
    add("trap", `Stuck at ${someOf(stuckAt.length > 0 ? stuckAt : [at])}`, reason, stuckAt.length > 0 ? stuckAt : [at]);
    for (const cause of causes) add("cause", causeTitle(cause), "No ending can be reached after it.", [cause.at]);
  }
  for (const { at, message } of errors) add("error", `Play fails at ${at}`, message, [at]);
  for (const { id, title, verdict, reason } of endings) {
    if (verdict !== "reachable") add(verdict === "unknown" ? "undecided" : "ending", title || id, reason, [id]);
  }
  for (const { what, reason, places } of blockers) add("unreachable", someOf(places), `${what}: ${reason}`, places);
  const explained = new Set(blockers.flatMap(({ places }) => places));
  const others = unreachable.filter((id) => !explained.has(id));
  if (others.length > 0) add("unreachable", someOf(others), "No play arrives here.", others);
  for (const { at, option, text, reason } of deadOptions) {
    add("dead", `${text ? `“${text}”` : `Option ${option}`} at ${at}`, reason, [at]);
  }
  return found;
}

function causeTitle({ at, text, option, luck }: TrapCause): string {
  if (option === undefined) return `${luck ? "Bad luck" : "Going on"} at ${at}`;
  return `${luck ? "Bad luck after " : ""}${text ? `“${text}”` : `option ${option}`} at ${at}`;
}

const someOf = (ids: readonly string[]): string =>
  ids.slice(0, 3).join(", ") + (ids.length > 3 ? ` and ${ids.length - 3} more` : "");

/** The proof in a sentence or two. */
export function summarise({ complete, traps, errors, unreachable, deadOptions }: Proof): string {
  const counts = [
    [traps.length, "trap"],
    [errors.length, "error"],
    [unreachable.length, "unreachable place"],
    [deadOptions.length, "dead option"],
  ] as const;
  const found = counts.flatMap(([count, noun]) => (count > 0 ? counted(count, noun) : [])).join(", ");
  if (complete) return found ? `Found ${found}.` : "Everything can be reached, and there are no traps.";
  return `The search did not finish, so what is not marked may still be unreachable or a trap.${found && ` Found ${found}.`}`;
}

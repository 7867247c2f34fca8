import { countOf } from "../../core/count-of.ts";
import { type Game, isDialogueOrModule, type Origin, type Sources } from "../../core/game.ts";
import { groupBy, nth } from "../../core/lists.ts";
import type { Option } from "../../core/nodes.ts";
import type { PlaceKind, Proof, SourcePosition, TrapCause, Verdict, Witness } from "../../prover/proof.ts";
import type { Finding, FindingKind } from "./findings.ts";
import type { OptionMark, Vertex } from "./graph.ts";
import type { Link, PlaceFacts } from "./hints.ts";
import { optionsOf } from "./lines.ts";

/** These are a proof's claims, with its ids and positions turned into the parts of the game. */
export interface ProofMarks {
  /** The gravest come first. */
  readonly findings: readonly Finding[];
  readonly verdicts: ReadonlyMap<number, Verdict>;
  readonly ofPlace: ReadonlyMap<number, Vertex["mark"]>;
  readonly ofWay: ReadonlyMap<Option | Link | undefined, OptionMark>;
}

export function readProof(game: Game, sources: Sources, facts: readonly PlaceFacts[], proof: Proof): ProofMarks {
  const byId = groupBy(game.places.keys(), (place) => nth(game.places, place).id);
  const placesCalled = (ids: readonly string[], kinds: readonly (PlaceKind | undefined)[] = []): number[] => [
    ...new Set(
      ids.flatMap((id, index) =>
        (byId.get(id) ?? []).filter((place) => [undefined, nth(game.places, place).kind].includes(kinds[index])),
      ),
    ),
  ];
  const unreachable = new Set(placesCalled(proof.unreachable, proof.unreachableKinds));
  const lostCalled = (ids: readonly string[]): number[] => placesCalled(ids).filter((place) => unreachable.has(place));
  // In a game that is one mode alone, a verdict can be that of any place.
  const judgedCalled = (id: string): number[] =>
    placesCalled([id]).filter((place) => game.soleMode || nth(game.places, place).ending !== undefined);

  const isAt = (origin: Origin | undefined, { file, line, column }: SourcePosition): boolean => {
    const span = origin === undefined ? undefined : sources.locate(origin);
    return span?.file === file && span.line === line && span.column === column;
  };
  // A module may ask several questions, so a position says more than a number does.
  const optionMeant = (named: SourcePosition & { at: string; option?: number }): Option[] => {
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
    const places = placesCalled([cause.at], [cause.kind]);
    const links = places.flatMap((place) => nth(facts, place).links);
    // A mode's place has moves that are no links, so its only link need not be the one meant.
    if (links.length === 1 && places.every((place) => isDialogueOrModule(nth(game.places, place)))) return links;
    return links.filter(({ origin }) => isAt(origin, cause));
  };

  const findings: Finding[] = [];
  const ofPlace = new Map(Array.from(unreachable, (place): [number, Vertex["mark"]] => [place, "unreachable"]));
  const ofWay = new Map<Option | Link, OptionMark>();
  const add = (
    kind: FindingKind,
    title: string,
    reason: string,
    places: number[],
    source?: SourcePosition & { witness?: Witness },
  ): void => {
    findings.push({
      kind,
      title,
      reason,
      places,
      witness: source?.witness,
      where: source && `${source.file}:${source.line}`,
    });
  };
  const mark = (places: readonly number[], kind: Vertex["mark"]): void => {
    for (const place of places) if (!ofPlace.has(place)) ofPlace.set(place, kind);
  };
  for (const trap of proof.traps) {
    const { at, kind, reason, stuckAt, stuckKinds, causes } = trap;
    const stuck = placesCalled(stuckAt, stuckKinds);
    const [ids, places] = stuckAt.length > 0 ? [stuckAt, stuck] : [[at], placesCalled([at], [kind])];
    add("trap", `Stuck at ${someOf(ids)}`, reason, places, trap);
    mark(stuck, "trap");
    // Before a prison, a roll or a meal only rules out some other ending.
    const isPrison = stuckAt.length === 1 && stuck.some((place) => nth(facts, place).isPrison);
    for (const cause of causes.filter((each) => !isPrison || blamed(each).length > 0)) {
      add("cause", causeTitle(cause), causeReason(cause), placesCalled([cause.at], [cause.kind]), cause);
      for (const way of blamed(cause)) ofWay.set(way, "fatal");
    }
  }
  for (const error of proof.errors) {
    const { at, kind, message } = error;
    add("error", `Play fails at ${at}`, message, placesCalled([at], [kind]), error);
    mark(placesCalled([at], [kind]), "error");
  }
  // A place keeps its gravest mark, so these come after the traps and the errors.
  for (const { kind, places } of findings) if (kind === "cause") mark(places, kind);
  for (const { id, title, verdict, reason = "" } of proof.endings) {
    if (verdict !== "reachable")
      add(verdict === "unknown" ? "undecided" : "ending", title || id, reason, judgedCalled(id));
  }
  for (const blocker of proof.blockers)
    add(
      "unreachable",
      someOf(blocker.places),
      `${blocker.what}: ${blocker.reason}`,
      lostCalled(blocker.places),
      blocker,
    );
  const explained = new Set(proof.blockers.flatMap(({ places }) => places));
  const others = proof.unreachable.filter((id) => !explained.has(id));
  if (others.length > 0) add("unreachable", someOf(others), "No play arrives here.", lostCalled(others));
  for (const dead of proof.deadOptions) {
    const { at, option, text, reason } = dead;
    const places = placesCalled([at]).filter((place) => optionsOf(game, place).length > 0);
    add("dead", `${text ? `“${text}”` : `Option ${option}`} at ${at}`, reason, places, dead);
    for (const way of optionMeant(dead)) ofWay.set(way, "dead");
  }
  const verdicts = proof.endings.flatMap(({ id, verdict }) =>
    judgedCalled(id).map((place) => [place, verdict] as const),
  );
  return { findings, verdicts: new Map(verdicts), ofPlace, ofWay };
}

function causeTitle({ at, text, option, luck }: TrapCause): string {
  if (option === undefined && !text) return `${luck ? "A turn of luck" : "Going on"} at ${at}`;
  return `${luck ? "A turn of luck after " : ""}${text ? `“${text}”` : `option ${option}`} at ${at}`;
}

function causeReason({ always, when }: TrapCause): string {
  if (when !== undefined) return `It is fatal when ${when}: no ending can be reached after it then.`;
  if (always === false)
    return "It is fatal in some plays, such as the one that is replayed, and may be safe in others.";
  return "No ending can be reached after it.";
}

const someOf = (ids: readonly string[]): string =>
  ids.slice(0, 3).join(", ") + (ids.length > 3 ? ` and ${ids.length - 3} more` : "");

export function summariseProof({ complete, traps, errors, unreachable, deadOptions }: Proof): string {
  const counts = [
    [traps.length, "trap"],
    [errors.length, "error"],
    [unreachable.length, "unreachable place"],
    [deadOptions.length, "dead option"],
  ] as const;
  const found = counts.flatMap(([count, noun]) => (count > 0 ? countOf(count, noun) : [])).join(", ");
  if (complete) return found ? `Found ${found}.` : "Everything can be reached, and there are no traps.";
  return `The search did not finish, so what is not marked may still be unreachable or a trap.${found && ` Found ${found}.`}`;
}

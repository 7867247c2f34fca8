import type { Knowledge } from "./knowledge.ts";
import type { Finder } from "./problem.ts";
import type { Flow } from "./static/flow.ts";
import { type Route, Visited } from "./stepper.ts";
/** This is what real play has found on another core. It is plain data, and says nothing of what cannot happen. */
export interface Findings {
  readonly met: Pick<Visited, "nodes" | "moves" | "hasFault">;
  /** Each of these holds only the routes that are new since the last findings. */
  readonly endings: readonly (readonly [node: number, route: Route])[];
  readonly faults: readonly Route[];
  readonly loops: readonly Route[];
  readonly losses: readonly (readonly [cause: string, route: Route])[];
}

/** A host that has more cores offers this. Each helper proves the same game, with `ProveOptions.helping`. */
export interface Helpers {
  /** It is called once, when the game has turned out to be hard. */
  start(): void;
  /** Gives what has come in since the last call, without waiting. */
  receive(): Findings[];
  stop(): void;
}

export interface Helping {
  /** Helpers count from 0, and each steers its play differently. */
  readonly index: number;
  post(findings: Findings): void;
}

/** Holds what the helpers have found. */
export class HelpersFinder implements Finder {
  readonly met: Visited;
  readonly #received: Findings[] = [];

  constructor(flow: Flow) {
    this.met = new Visited(flow);
  }

  add(findings: Findings, knowledge: Knowledge): void {
    this.#received.push(findings);
    Object.assign(this.met, findings.met);
    knowledge.addFindings(this);
    // A cause that this core finds too keeps its own entry, which can say when it is fatal.
    for (const [cause, route] of findings.losses) knowledge.helpersLosses.set(cause, { route });
  }

  routeToEnding(node: number): Route | undefined {
    return this.#received.flatMap(({ endings }) => endings).find(([ending]) => ending === node)?.[1];
  }

  routesToFaults(): Route[] {
    return this.#received.flatMap(({ faults }) => faults);
  }

  routesIntoLoops(): Route[] {
    return this.#received.flatMap(({ loops }) => loops);
  }
}

/** Gives a function that posts what a finder has found since its last call. */
export function reporterFor(finder: Finder, knowledge: Knowledge, { post }: Helping): () => void {
  const sent = new Set<number | string>();
  const isNew = (key: number | string): boolean => sent.size < sent.add(key).size;
  let faultsSent = 0;
  return () => {
    const { nodes, moves, hasFault } = finder.met;
    const newlyMet = (some: Iterable<number>): [number, Route][] =>
      [...some].filter((node) => nodes[node] && isNew(node)).map((node) => [node, finder.routeToEnding(node) ?? []]);
    const faults = [...finder.routesToFaults()].slice(faultsSent);
    faultsSent += faults.length;
    post({
      met: { nodes, moves, hasFault },
      endings: newlyMet([...knowledge.endings.values()].flat()),
      faults,
      loops: newlyMet(knowledge.flow.luckyLoops).map(([, route]) => route),
      losses: [...knowledge.someLosses].filter(([cause]) => isNew(cause)).map(([cause, { route }]) => [cause, route]),
    });
  };
}

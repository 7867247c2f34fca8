/** Gives the starts and all that they lead to, the nearest first. */
export function reachableFrom<T>(starts: Iterable<T>, successors: (vertex: T) => Iterable<T> | undefined): Set<T> {
  const found = new Set(starts);
  for (const vertex of found) for (const next of successors(vertex) ?? []) found.add(next);
  return found;
}

export interface Components {
  /** Each holds the vertices first reached from one root, in topological order. A cycle's stand together. */
  readonly trees: number[][];
  /** These are by vertex: a number that its component shares, the time at which the search left it, and a flag. */
  readonly componentOf: Int32Array;
  readonly finished: Int32Array;
  readonly isOnCycle: Uint8Array;
}

/** Tarjan's strongly connected components, without recursion, since a story can be 100,000 lines deep. */
export function findComponents(
  size: number,
  roots: Iterable<number>,
  successors: (vertex: number) => readonly number[],
): Components {
  const [entered, lowest, finished] = [new Int32Array(size), new Int32Array(size), new Int32Array(size)];
  const isOnCycle = new Uint8Array(size);
  const componentOf = new Int32Array(size);
  const trees: number[][] = [];
  const order: number[] = [];
  const unplaced: number[] = [];
  const path: { vertex: number; next: readonly number[]; tried: number }[] = [];
  let clock = 0;

  const enter = (vertex: number): void => {
    entered[vertex] = lowest[vertex] = ++clock;
    unplaced.push(vertex);
    path.push({ vertex, next: successors(vertex), tried: 0 });
  };
  const lower = (vertex: number, to: number | undefined): void => {
    lowest[vertex] = Math.min(lowest[vertex] as number, to as number);
  };
  const place = (head: number): void => {
    // Most vertices are on no cycle.
    if (unplaced.at(-1) === head) {
      componentOf[head] = clock;
      order.push(unplaced.pop() as number);
      return;
    }
    const members = unplaced.splice(unplaced.lastIndexOf(head));
    for (const member of members.sort((a, b) => (finished[a] as number) - (finished[b] as number))) {
      componentOf[member] = clock;
      isOnCycle[member] = 1;
      order.push(member);
    }
  };

  for (const root of roots) {
    if (!entered[root]) enter(root);
    for (let top = path.at(-1); top; top = path.at(-1)) {
      const { vertex } = top;
      // The last successor is tried first, so that the first comes first in the order.
      const next = top.next[top.next.length - ++top.tried];
      if (next === undefined) {
        path.pop();
        finished[vertex] = ++clock;
        if (lowest[vertex] === entered[vertex]) place(vertex);
        else lower(path.at(-1)?.vertex ?? vertex, lowest[vertex]);
      } else if (next === vertex) isOnCycle[vertex] = 1;
      else if (!entered[next]) enter(next);
      else if (!componentOf[next]) lower(vertex, entered[next]);
    }
    if (order.length > 0) trees.push(order.splice(0).reverse());
  }
  return { trees, componentOf, finished, isOnCycle };
}

import type { Container } from "../story.ts";

/** A function of up to this many instructions, with those of the functions that it calls, is copied to each call. */
const LARGEST_INLINED = 120;

const sizes = new WeakMap<Container, number>();

/**
 * Says whether a function is small, says nothing and does not call itself. A copy of such a one at each call shows the
 * tools which variable a `ref` stands for there, and where play goes on.
 */
export const isInlined = (callee: Container): boolean => callee.flow === callee && sizeOf(callee) <= LARGEST_INLINED;

function sizeOf(callee: Container): number {
  if (!sizes.has(callee)) {
    // A function that is asked about again before the answer is known calls itself.
    sizes.set(callee, Number.POSITIVE_INFINITY);
    sizes.set(callee, sizeOfContent(callee, 0));
  }
  return sizes.get(callee) as number;
}

function sizeOfContent({ content, named }: Container, outerDepth: number): number {
  let [size, depth] = [0, outerDepth];
  for (const each of content) {
    size++;
    if (each.kind === "command") depth += Number(each.name === "ev") - Number(each.name === "/ev");
    if (each.kind === "container") size += sizeOfContent(each.container, depth);
    const isOutput =
      each.kind === "command"
        ? each.name === "#" || (each.name === "out" && depth < 2)
        : each.kind === "value" && depth === 0 && each.value !== "\n";
    if (isOutput || each.kind === "external" || each.kind === "choice") return Number.POSITIVE_INFINITY;
    if (each.kind === "divert" && each.call)
      size += typeof each.to === "string" ? Number.POSITIVE_INFINITY : sizeOf(each.to.container);
  }
  for (const inner of named.values()) if (inner.index === undefined) size += sizeOfContent(inner, outerDepth);
  return size;
}

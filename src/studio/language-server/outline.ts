import { type DocumentSymbol, SymbolKind } from "vscode-languageserver";
import { summaryOf } from "./describe.ts";
import type { Member } from "./workspace.ts";

const KINDS = new Map<string, SymbolKind>([
  ["dialogue", SymbolKind.Function],
  ["module", SymbolKind.Function],
  ["knot", SymbolKind.Function],
  ["function", SymbolKind.Function],
  ["variable", SymbolKind.Variable],
  ["text", SymbolKind.String],
  ["event", SymbolKind.Event],
  ["trigger", SymbolKind.Event],
  ["character", SymbolKind.Class],
  ["status", SymbolKind.Number],
  ["flag", SymbolKind.Boolean],
  ["condition", SymbolKind.Boolean],
  ["passage", SymbolKind.String],
]);

/** Lists definitions. An entry with a header reaches to the next, so that an editor knows which holds the cursor. */
export function outlineOf({ project, file, path }: Member): DocumentSymbol[] {
  const placed = project.mentions.defined
    .flatMap((defined) => {
      const span = defined.owner === undefined ? defined.spot?.span() : undefined;
      return span?.file === path ? { defined, offsets: file.offsetsOf(span) } : [];
    })
    .sort((one, other) => one.offsets[0] - other.offsets[0]);
  const { format, shape } = project.found;
  const linked = new Set<string>(shape.linked);
  return placed.map(({ defined, offsets: [start, end] }, index) => {
    const next = placed[index + 1]?.offsets[0] ?? file.text.length;
    const hasHeader = "[:".includes(file.text.charAt(start));
    const last = hasHeader ? Math.max(end, start + file.text.slice(start, next).trimEnd().length) : end;
    const summary = summaryOf(defined);
    const isScript = format !== "gamebook";
    return {
      name: isScript ? defined.id.trim() || '""' : `${defined.id} ${summary}`.trim(),
      detail: isScript && summary ? `${defined.kind}: ${summary}` : defined.kind,
      kind: KINDS.get(defined.kind) ?? (linked.has(defined.kind) ? SymbolKind.Namespace : SymbolKind.Object),
      range: file.rangeOf([start, last]),
      selectionRange: file.rangeOf([start, end]),
    };
  });
}

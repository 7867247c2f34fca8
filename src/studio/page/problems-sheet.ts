import type { Diagnostic } from "../../compiler/diagnostics/diagnostics.ts";
import { countOf } from "../../core/count-of.ts";
import { button, type Child, element, pagedList } from "../map-viewer/dom.ts";
import type { Status } from "../protocol.ts";

export function problemsSheet(
  { diagnostics, errors, warnings, failure, draft }: Status,
  show: (where: string) => void,
): Child[] {
  const unlisted = errors + warnings - diagnostics.length;
  return [
    failure !== undefined && element("p", "item problem is-error", failure),
    errors > 0 &&
      draft !== undefined &&
      element("p", "summary", "The game and the map show the last version without errors."),
    errors + warnings === 0 && failure === undefined && element("p", "summary", "No problems found."),
    pagedList(diagnostics, (each) => problemOf(each, show)),
    failure === undefined &&
      unlisted > 0 &&
      element("p", "summary", `${countOf(unlisted, "more problem")} will be listed once these are mended.`),
  ];
}

function problemOf(diagnostic: Diagnostic, show: (where: string) => void): Node {
  const { severity, code, message, suggestion, file, line, column, length, source, sourceColumn } = diagnostic;
  const characters = [...source];
  const [start, end] = [column - sourceColumn, column - sourceColumn + length];
  const part = (from: number, to?: number): string => characters.slice(from, to).join("");
  const where = `${file}:${line}:${column}`;
  return button(
    `item problem is-${severity}`,
    () => show(where),
    element("small", "kind", `${severity} · ${code}`),
    element("b", "", message),
    element("code", "where", where),
    source !== "" && element("pre", "", part(0, start), element("mark", "", part(start, end) || " "), part(end)),
    element("span", "", suggestion),
  );
}

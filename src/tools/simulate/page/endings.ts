import { sum } from "d3-array";
import { countOf } from "../../../core/count-of.ts";
import { nth } from "../../../core/lists.ts";
import { escapeMarkup } from "../../../core/markup.ts";
import { byOutcome } from "../causes.ts";
import type { Cause, SimulationResult } from "../result.ts";
import { percent } from "./numbers.ts";
import { barKeys, code, diamond, folded, type LegendKey, legend, section, table, whisker } from "./parts.ts";
import { type Series, sideBySide } from "./series.ts";
import { type ShareRow, shareBars } from "./share-bars.ts";

const MOST_TABLE_ROWS = 20;
const MOST_CAUSES = 6;
const MOST_CAUSE_ROWS = 30;

const STOPS: Record<Cause["kind"], string> = {
  ending: "An ending",
  stuck: "Stuck",
  fault: "A fault in the game",
  "too-long": "Given up as too long",
};

export const endingName = ({ endings }: SimulationResult, id: string): string =>
  escapeMarkup(endings.find((ending) => ending.id === id)?.title || id);

const randomOdds = ({ exact }: SimulationResult, id: string): number | undefined =>
  exact?.random.find((ending) => ending.id === id)?.probability;

const endingsOf = (all: readonly Series[]) =>
  sideBySide(
    all,
    ({ endings }) => endings,
    ({ id }) => id,
  );

export function endingsSection(all: readonly Series[], { goal, bot }: SimulationResult): string {
  // Beside another bot's bar, the odds of random play would look like an error in the sample.
  const marksOdds = bot === "random" && all.some(({ result }) => result.exact);
  const rows = endingsOf(all).map(
    ({ first: { id, title }, each }): ShareRow => ({
      label: `${escapeMarkup(title || id)}${id === goal ? ' <span class="tag">goal</span>' : ""}`,
      bars: all.map((series, index) => ({
        series,
        share: each[index]?.share ?? 0,
        interval: each[index]?.interval,
        exact: marksOdds ? randomOdds(series.result, id) : undefined,
      })),
    }),
  );
  if (all.some(({ result }) => result.unfinished > 0 || (marksOdds && result.exact?.unfinished))) {
    const bars = all.map((series) => {
      const { unfinished, runs, exact } = series.result;
      return { series, share: unfinished / Math.max(runs, 1), exact: marksOdds ? exact?.unfinished : undefined };
    });
    rows.push({ label: "<i>Unfinished</i>", bars });
  }
  const keys: LegendKey[] = [...barKeys(all), [whisker(5, 95, 7), "95% confidence interval"]];
  if (marksOdds) keys.push([diamond(50, 7), "Exact odds"]);
  return section("Endings", "How often play came to each ending.", legend(keys) + shareBars(rows));
}

export function exactSection(all: readonly Series[]): string {
  const solved = all.find(({ result }) => result.exact)?.result;
  if (!solved?.exact) return "";
  const row = (label: string, oddsOf: (result: SimulationResult) => number | undefined): string[] => [
    label,
    ...all.map(({ result }) => oddsOf(result)).map((odds) => (odds === undefined ? "not known" : percent(odds, 3))),
  ];
  const headings = (play: string): string[] => [play, ...all.map(({ name }) => (all.length > 1 ? name : "Chance"))];
  const rows = endingsOf(all).map(({ first: { id, title } }) =>
    row(escapeMarkup(title || id), (result) => randomOdds(result, id)),
  );
  if (all.some(({ result }) => result.exact?.unfinished))
    rows.push(row("<i>Unfinished</i>", ({ exact }) => exact?.unfinished));
  const { best, states } = solved.exact;
  const bestRow = best && row(endingName(solved, best.goal), ({ exact }) => exact?.best?.probability);
  return section(
    "Exact odds",
    `Worked out over the game's ${countOf(states, "state")}, with no sampling.`,
    (bestRow ? table(headings("Under best play"), [bestRow]) : "") +
      folded(rows, MOST_TABLE_ROWS, (some) => table(headings("Under random play"), some)),
  );
}

/** `nameOf` gives the heading of a cause's group, and `labelOf` the cause itself. Both are markup. */
export function causesSection(
  all: readonly Series[],
  title: string,
  nameOf: (cause: Cause) => string,
  labelOf: (cause: Cause) => string,
): string {
  // A changed number can be part of a cause's words, so the same line of the script counts as the same cause.
  const keyOf = ({ kind, ending, at, source, detail, after }: Cause): string =>
    JSON.stringify([
      kind,
      ending,
      at,
      source,
      source === undefined ? detail : detail.replace(/\d+/g, ""),
      after?.source,
    ]);
  const causes = sideBySide(all, (result) => result.causes, keyOf);
  if (causes.length === 0) return section(title, "No play was lost.", "");
  const weightOf = ({ each }: (typeof causes)[number]): number => sum(each, (cause) => cause?.share ?? 0);
  const rowOf = (label: string, some: typeof causes, role: ShareRow["role"]): ShareRow => ({
    label,
    role,
    bars: all.map((series, index) => ({ series, share: sum(some, ({ each }) => each[index]?.share ?? 0) })),
  });
  const rows = byOutcome(causes, ({ first }) => first, weightOf).flatMap((group) => {
    const [shown, rest] = [
      group.sort((a, b) => weightOf(b) - weightOf(a)).slice(0, MOST_CAUSES),
      group.slice(MOST_CAUSES),
    ];
    return [
      rowOf(nameOf(nth(group, 0).first), group, "total"),
      ...shown.map((cause) => rowOf(labelOf(cause.first), [cause], "part")),
      ...(rest.length > 0 ? [rowOf(`<i>${countOf(rest.length, "other cause")}</i>`, rest, "part")] : []),
    ];
  });
  return section(
    title,
    "Each outcome, commonest first, and what led to it.",
    legend(barKeys(all)) + shareBars(rows, MOST_CAUSE_ROWS),
  );
}

export const outcomeName = ({ kind, ending }: Cause, baseline: SimulationResult): string =>
  ending === undefined ? STOPS[kind] : endingName(baseline, ending);

export function causeLabel({ after, ...cause }: Cause): string {
  const steps = after ? [after, cause] : [cause];
  const what = steps
    .map(({ detail }) => escapeMarkup(detail))
    .filter(Boolean)
    .join(", then ");
  const where = steps.map(({ at, source }) => [at && code(at), source && code(source)].filter(Boolean).join(" · "));
  return `${what || "The story leads there"} <small>${where.join(" → ")}</small>`;
}

import { nth } from "../../../../core/lists.ts";
import { escapeMarkup } from "../../../../core/markup.ts";
import type { PageContent } from "../../../../tools/simulate/hints.ts";
import { causesSection } from "../../../../tools/simulate/page/endings.ts";
import { figure, percent } from "../../../../tools/simulate/page/numbers.ts";
import { code, legend, section, table, whisker } from "../../../../tools/simulate/page/parts.ts";
import { seriesOf } from "../../../../tools/simulate/page/series.ts";
import { type ShareRow, shareBars } from "../../../../tools/simulate/page/share-bars.ts";
import type { Cause, SimulationResult } from "../../../../tools/simulate/result.ts";
import { NO_ROUTE } from "./print-levels.ts";

/** Every loss has the same ending, so the level and the death are what tell the rows apart. */
const causeLabel = ({ at, detail, source }: Cause): string =>
  `${escapeMarkup(`Level ${at}: ${detail}`)} <small>${source ? code(source) : ""}</small>`;

export function levelsPage(result: SimulationResult): PageContent {
  const { levels = [], endings } = result;
  const series = nth(seriesOf(result), 0);
  const bars = levels
    .filter(({ runs }) => runs > 0)
    .map(({ id, caption, runs, wins, interval, route }): ShareRow => {
      const note = route === undefined || route === "found" ? caption : `It ${NO_ROUTE[route]}.`;
      const label = `Level ${escapeMarkup(id)} <small>${escapeMarkup(note)}</small>`;
      return { label, bars: [{ series, share: wins / runs, interval }] };
    });
  // The share won has its bar, and one more column would not fit a phone.
  const rows = levels.map(({ id, runs, wins, losses, unfinished, ticks }) => [
    escapeMarkup(id),
    figure(runs),
    ...[losses, unfinished].map((count) => (runs === 0 ? "–" : percent(count / runs))),
    wins === 0 ? "–" : figure(ticks.median),
  ]);
  const key = legend([[whisker(5, 95, 7), "95% confidence interval"]]);
  const sections = [
    section("Wins", "How often each level was won.", key + shareBars(bars)),
    section(
      "Levels",
      "Open plays were still going at the limit on ticks. Ticks are those of the median win, at 20 a second.",
      table(["Level", "Plays", "Lost", "Open", "Ticks"], rows),
    ),
    causesSection([series], "Causes of loss", ({ kind }) => (kind === "ending" ? "Lost" : "Out of time"), causeLabel),
  ];
  const headlines = [
    ["Plays won", percent(nth(endings, 0).share)],
    ["Levels won at least once", `${levels.filter(({ wins }) => wins > 0).length} of ${levels.length}`],
  ] as const;
  return { headlines, sections };
}

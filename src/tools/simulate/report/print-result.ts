import { sum } from "d3-array";
import type { Colours } from "../../../core/colour.ts";
import { countOf } from "../../../core/count-of.ts";
import { nth } from "../../../core/lists.ts";
import { byOutcome } from "../causes.ts";
import type { SoleSimulation } from "../hints.ts";
import type { Cause, RarePart, SimulationResult, StatusOverTime } from "../result.ts";
import { cell, clipped, columnWidth, figure, more, percent, sparkline, WIDTH } from "./charts.ts";
import { comparisonSection, endingsSection } from "./print-endings.ts";

const MOST_CAUSES = 4;
const MOST_ROWS = 8;
const CHART_WIDTH = 50;
/** What is left of a row between its share and its source. */
const TEXT_WIDTH = 47;
/** A mean of fewer plays than this share is mostly noise. */
const FEWEST_PLAYS = 0.02;
const UNFINISHED: Record<Cause["kind"], string> = {
  ending: "",
  stuck: "(stuck)",
  fault: "(fault)",
  "too-long": "(too long)",
};

export function formatResult(result: SimulationResult, name: string, colours: Colours, sole?: SoleSimulation): string {
  const { changed } = result;
  // Beside a baseline, the details are those of the changed game.
  const latest = changed?.result ?? result;
  const suffix = changed ? " in the changed game" : "";
  const titled = (title: string, rows: string[]): string[] => (rows.length > 0 ? [colours.bold(title), ...rows] : []);
  const { places, options, cards, threshold } = latest.rare;
  const rarely = `in under ${100 * threshold}% of plays${suffix}`;
  const sections = sole
    ? [
        heading({ ...result, goal: undefined }, name, colours),
        sole.report(result, colours),
        titled("Causes of loss", causeRows(result, colours)),
      ]
    : [
        heading(result, name, colours),
        changed ? comparisonSection(result, latest, colours) : endingsSection(result, colours),
        titled(`Length in ${result.length.unit}`, [
          ...lengthRows(result, changed ? "baseline: " : "", colours),
          ...(changed ? lengthRows(latest, "changed: ", colours) : []),
        ]),
        titled(
          `${result.goal === undefined ? "What ended the plays" : "Causes of loss"}${suffix}`,
          causeRows(latest, colours),
        ),
        titled(`Statuses over time${suffix}`, statusRows(latest, colours)),
        titled(`Places seen ${rarely}`, rareRows(places, colours)),
        titled(`Options chosen ${rarely}`, rareRows(options, colours)),
        titled(`Cards drawn ${rarely}`, rareRows(cards, colours)),
      ];
  return `${sections.flatMap((rows) => (rows.length > 0 ? rows.join("\n") : [])).join("\n\n")}\n`;
}

function heading(
  { runs, bot, seed, goal, interrupted, changed }: SimulationResult,
  name: string,
  { bold }: Colours,
): string[] {
  const plays = `: ${countOf(runs, "play")} by ${bot}, seed ${seed}`;
  return [
    bold(clipped(name, WIDTH - plays.length)) + plays,
    ...(interrupted ? ["Interrupted: these are the plays made so far."] : []),
    ...(bot === "careful" && goal !== undefined
      ? [`It aims for "${clipped(goal, 36)}". --goal picks another ending.`]
      : []),
    ...(changed?.settings ?? []).map(({ key, from, to }) => clipped(`${key}: ${from ?? "default"} → ${to}`, WIDTH)),
  ];
}

function lengthRows({ length }: SimulationResult, label: string, { cyan, dim }: Colours): string[] {
  const { mean, standardDeviation, median, min, max, histogram } = length;
  if (histogram.length === 0) return [];
  if (min === max) return [`  ${label}always ${figure(min)}`];
  const counts = histogram.map(({ count }) => count || undefined);
  const chart = sparkline(counts, 0, Math.max(...histogram.map(({ count }) => count)));
  return [
    `  ${label}mean ${figure(mean)}, standard deviation ${figure(standardDeviation)}, median ${figure(median)}`,
    `  ${dim(figure(min))} ${cyan(chart)} ${dim(figure(max))}`,
  ];
}

function causeRows({ causes, goal }: SimulationResult, colours: Colours): string[] {
  const losses = causes.filter(({ ending }) => goal === undefined || ending !== goal);
  const groups = byOutcome(
    losses,
    (cause) => cause,
    ({ count }) => count,
  );
  // A play that could not be finished matters however rare it is.
  const shown = groups.filter(
    ([first], rank) => rank < MOST_ROWS || first?.kind === "fault" || first?.kind === "stuck",
  );
  const said = ({ at, detail }: NonNullable<Cause["after"]>): string => [at, detail].filter(Boolean).join(": ");
  const rows = shown.flatMap((group) => {
    const { kind, ending } = nth(group, 0);
    const total = { share: sum(group, ({ share }) => share) };
    const parts = group.slice(0, MOST_CAUSES).flatMap((cause) => {
      const { source } = cause.after ?? cause;
      const words = cause.after ? [said(cause.after), `then ${said(cause)}`] : [said(cause)];
      // Long words get a line of their own, so that the position does not cut them short.
      const beside =
        columnWidth(words.slice(0, 1), WIDTH) <= TEXT_WIDTH - 2 ? words.shift() : (cause.after ?? cause).at;
      const below = words.map((text) => `${" ".repeat(14)}${clipped(text, WIDTH - 14)}`);
      return [sourcedRow({ share: cause.share, source }, `  ${beside}`, colours), ...below];
    });
    return [
      colours.bold(sourcedRow(total, ending ?? UNFINISHED[kind], colours)),
      ...parts,
      ...more(group.length - MOST_CAUSES, colours).map((line) => `          ${line}`),
    ];
  });
  return [...rows, ...more(groups.length - shown.length, colours)];
}

function rareRows(parts: readonly RarePart[], colours: Colours): string[] {
  const rows = parts.slice(0, MOST_ROWS).map((part) => {
    const { at, position, text } = part;
    return sourcedRow(part, `${at}${position === undefined ? "" : ` #${position}`}${text && `: ${text}`}`, colours);
  });
  return [...rows, ...more(parts.length - rows.length, colours)];
}

function sourcedRow({ share, source = "" }: Pick<Cause, "share" | "source">, text: string, { dim }: Colours): string {
  const position = source.slice(source.lastIndexOf("/") + 1);
  const space = Math.max(columnWidth([position], 34), 22);
  const amount = share === 0 ? "never" : percent(share);
  return `  ${amount.padStart(6)}  ${cell(text, WIDTH - 11 - space)} ${dim(clipped(position, space))}`.trimEnd();
}

function statusRows({ statuses, runs, length }: SimulationResult, colours: Colours): string[] {
  const changing = statuses
    .map((status) => ({ ...status, points: status.points.filter(({ plays }) => plays >= FEWEST_PLAYS * runs) }))
    .filter(({ points }) => points.some(({ mean }) => mean !== points[0]?.mean));
  const shown = changing.slice(0, MOST_ROWS);
  const times = shown[0]?.points.map(({ time }) => time);
  if (!times) return [];
  const names = shown.map(({ name }) => name);
  const width = columnWidth(names, 12);
  return [
    colours.dim(`  The mean of the plays still going, over ${length.unit} ${times[0]} to ${times.at(-1)}`),
    ...shown.map((status) => `  ${cell(status.name, width)} ${statusChart(status, colours)}`),
    ...more(changing.length - shown.length, colours),
  ];
}

function statusChart({ points }: StatusOverTime, { cyan }: Colours): string {
  const [start, end] = [points[0]?.time ?? 0, points.at(-1)?.time ?? 0];
  const columns = Math.min(CHART_WIDTH, end - start + 1);
  const means = Array.from({ length: columns }, (_, column) => {
    const time = start + (column * (end - start)) / (columns - 1);
    return points.findLast((point) => point.time <= time)?.mean ?? 0;
  });
  const round = (mean = 0): string => mean.toLocaleString("en", { notation: "compact", maximumSignificantDigits: 3 });
  const chart = sparkline(means, Math.min(0, ...means), Math.max(...means));
  return `${round(means[0]).padStart(5)} ${cyan(chart)} ${round(means.at(-1))}`;
}

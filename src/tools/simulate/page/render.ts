import { countOf } from "../../../core/count-of.ts";
import { escapeMarkup } from "../../../core/markup.ts";
import { htmlPage } from "../../html-page.ts";
import type { PageContent, SoleSimulation } from "../hints.ts";
import type { SimulationResult } from "../result.ts";
import { causeLabel, causesSection, endingName, endingsSection, exactSection, outcomeName } from "./endings.ts";
import { lengthSection } from "./length.ts";
import { figure, percent } from "./numbers.ts";
import { code, HATCHING } from "./parts.ts";
import { rareSection } from "./rare.ts";
import { seriesOf } from "./series.ts";
import { statusesSection } from "./statuses.ts";
import { STYLE } from "./style.ts";

/** A simulation's plots as one page, which needs no other file and runs no script. */
export function renderSimulationPage(result: SimulationResult, gameName: string, sole?: SoleSimulation): string {
  const { headlines, sections } = sole?.page(result) ?? storyContent(result);
  return htmlPage(
    `${gameName}: simulation`,
    `<style>${STYLE}</style>`,
    `${HATCHING}
<header>
<h1>${escapeMarkup(gameName)}</h1>
${circumstances(result)}
<dl>${headlines.map(([label, value]) => `<div><dt>${label}</dt><dd>${value}</dd></div>`).join("")}</dl>
</header>
<main>
${sections.filter(Boolean).join("\n")}
</main>`,
  );
}

const playsMade = ({ runs, interrupted }: SimulationResult): string =>
  `${countOf(runs, "play")}${interrupted ? " (<b>interrupted</b>)" : ""}`;

function circumstances(result: SimulationResult): string {
  const { bot, seed, changed, runs } = result;
  const played = `<p>${playsMade(result)} by the ${code(bot)} bot, with seed ${seed}.</p>`;
  if (!changed) return played;
  const settings = changed.settings.map(
    ({ key, from, to }) => `${code(key)} from ${from === undefined ? "its default" : code(from)} to ${code(to)}`,
  );
  const ownPlays = changed.result.runs === runs ? "" : `, in ${playsMade(changed.result)}`;
  return `${played}\n<p><b>Changed:</b> ${settings.join("; ")}${ownPlays}.</p>`;
}

function storyContent(baseline: SimulationResult): PageContent {
  const all = seriesOf(baseline);
  const { goal, length, rare } = baseline;
  // With a change, each headline reads "baseline → changed".
  const each = (read: (result: SimulationResult) => string): string =>
    all.map(({ result }) => read(result)).join(" → ");
  const shareOf = ({ endings }: SimulationResult, id: string | undefined): string =>
    percent(endings.find((ending) => ending.id === id)?.share ?? 0);
  const commonest = all.map(({ result }) => result.endings.toSorted((a, b) => b.count - a.count)[0]?.id);
  // A change may make another ending the commonest, and then each has a headline.
  const shown = goal === undefined ? [...new Set(commonest)].filter((id) => id !== undefined) : [goal];
  const roles =
    goal !== undefined ? ["Goal"] : shown.length > 1 ? ["Commonest before", "Commonest after"] : ["Commonest"];
  return {
    headlines: [
      ...shown.map(
        (id, index) => [`${roles[index]}: ${endingName(baseline, id)}`, each((result) => shareOf(result, id))] as const,
      ),
      [
        `Mean length in ${length.unit}`,
        each(({ length }) => (length.histogram.length > 0 ? figure(length.mean) : "none")),
      ],
      [
        "Endings reached",
        each(({ endings }) => `${endings.filter(({ count }) => count > 0).length} of ${endings.length}`),
      ],
    ],
    sections: [
      endingsSection(all, baseline),
      exactSection(all),
      lengthSection(all, length.unit),
      causesSection(
        all,
        goal === undefined ? "How play stopped" : "Causes of loss",
        (cause) => outcomeName(cause, baseline),
        causeLabel,
      ),
      statusesSection(all, length.unit),
      rareSection(all, rare),
    ],
  };
}

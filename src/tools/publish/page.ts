import type { Game, GameData } from "../../core/game.ts";
import { escapeMarkup, jsonForScript } from "../../core/markup.ts";
import { patchBetween } from "../../core/patch.ts";
import { RELEASE_ELEMENT, type Release, ROOT_ELEMENT } from "../../core/release.ts";
import { fill } from "../../core/words/words.ts";
import { dataOf } from "../../engine/modes.ts";

export const SCRIPT_FILE = "player.js";
export const STYLE_FILE = "player.css";

interface PageContent extends Release {
  readonly game: Game;
  /** These are the same game in other languages. */
  readonly translated?: readonly Game[];
}

/** Gives what the page holds of a game and its translations. */
export function releasedData(game: Game, translated: readonly Game[]): Pick<Release, "game" | "translations"> {
  if (translated.length === 0) return { game: dataOf(game) };
  const asJson = (each: Game): GameData => JSON.parse(JSON.stringify(dataOf(each)));
  const source = asJson(game);
  return {
    game: source,
    translations: translated.map((each) => [each.language, patchBetween(source, asJson(each)) ?? {}]),
  };
}

/** Writes the player's page. The runtime lies in two files beside it, unless `inline` gives their contents. */
export function renderPage({ translated = [], ...release }: PageContent, inline?: (file: string) => string): string {
  const { name, author, wordsLanguage, words } = release.game;
  const byline = author ? fill(words.byAuthor, { author }) : "";
  return `<!doctype html>
<html lang="${escapeMarkup(wordsLanguage)}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover, interactive-widget=resizes-content">
<meta name="generator" content="Wend">
<meta name="description" content="${escapeMarkup(`${name} ${byline}`.trim())}">
<title>${escapeMarkup(name)}</title>
<link rel="icon" href="data:,">
${inline ? `<style>${inline(STYLE_FILE)}</style>` : `<link rel="stylesheet" href="${STYLE_FILE}">`}
</head>
<body>
<div id="${ROOT_ELEMENT}"></div>
<noscript>${escapeMarkup(words.needsScript)}</noscript>
<script type="application/json" id="${RELEASE_ELEMENT}">${jsonForScript({ ...release, ...releasedData(release.game, translated) })}</script>
${inline ? `<script>${inline(SCRIPT_FILE)}</script>` : `<script src="${SCRIPT_FILE}"></script>`}
</body>
</html>
`;
}

import { readFileSync } from "node:fs";
import type { Game } from "../../core/game.ts";
import { escapeMarkup, jsonForScript } from "../../core/markup.ts";
import { SCENE_SLOT } from "../../core/state.ts";
import { fill } from "../../core/words/words.ts";
import { packagePath } from "../../node/package-files.ts";
import { RELEASE_ELEMENT, type Release, ROOT_ELEMENT } from "../../players/web/release.ts";

export const SCRIPT_FILE = "player.js";
export const STYLE_FILE = "player.css";

export const runtimeFile = (name: string): Buffer => readFileSync(packagePath("dist", "web", name));

/** Every picture, sound and font that play can ask for. */
export function assetsInUse({ nodes, scenes, tracks, characters, slots, theme }: Game): string[] {
  const paths = new Set<string | undefined>([theme.fontFile, ...tracks]);
  for (const { label } of slots) paths.add(label?.icon);
  for (const node of nodes) {
    for (const { slot, value } of node.kind === "effects" ? node.effects : []) {
      if (slot === SCENE_SLOT && typeof value === "number") paths.add(scenes[value]?.background);
    }
    if (node.kind === "line")
      paths
        .add(node.portrait)
        .add(node.sound)
        .add(characters[node.speaker ?? -1]?.voice);
  }
  return [...paths].filter((path) => path !== undefined);
}

/** The player's page. The runtime is either inside it, or in two files beside it. */
export function renderPage(release: Release, runtime: "inline" | "linked"): string {
  const { name, author, wordsLanguage, words } = release.game;
  const isInline = runtime === "inline";
  const byline = author ? fill(words.byAuthor, { author }) : "";
  return `<!doctype html>
<html lang="${escapeMarkup(wordsLanguage)}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
<meta name="generator" content="Wend">
<meta name="description" content="${escapeMarkup(`${name} ${byline}`.trim())}">
<title>${escapeMarkup(name)}</title>
<link rel="icon" href="data:,">
${isInline ? `<style>${runtimeFile(STYLE_FILE)}</style>` : `<link rel="stylesheet" href="${STYLE_FILE}">`}
</head>
<body>
<div id="${ROOT_ELEMENT}"></div>
<noscript>${escapeMarkup(words.needsScript)}</noscript>
<script type="application/json" id="${RELEASE_ELEMENT}">${jsonForScript(release)}</script>
${isInline ? `<script>${runtimeFile(SCRIPT_FILE)}</script>` : `<script src="${SCRIPT_FILE}"></script>`}
</body>
</html>
`;
}

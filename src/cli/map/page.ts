import { readFileSync } from "node:fs";
import type { Atlas } from "../../analysis/map/atlas.ts";
import { KEY_CELL, keyHeight, keyMarkup } from "../../analysis/map/key.ts";
import { ARROWHEADS } from "../../analysis/map/svg-parts.ts";
import { SVG_STYLE } from "../../analysis/map/svg-style.ts";
import { oneLine } from "../../analysis/map/text-fit.ts";
import { escapeMarkup, jsonForScript } from "../../core/markup.ts";
import { packagePath } from "../../node/package-files.ts";

const viewerFile = (name: string): string => readFileSync(packagePath("dist", "web", name), "utf8");

/** The map as one page that needs no other file. src/studio/map-viewer finds its elements by these ids. */
export function mapAsPage(atlas: Atlas): string {
  const name = escapeMarkup(oneLine(atlas.name));
  const count = atlas.findings.length > 0 ? ` <b>${atlas.findings.length}</b>` : "";
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="generator" content="Wend">
<title>${name}: story map</title>
<link rel="icon" href="data:,">
<style>${SVG_STYLE}${viewerFile("map-viewer.css")}</style>
</head>
<body>
<header>
<div class="name"><h1>${name}</h1><p>${atlas.size}${atlas.isComplete ? "" : " · <strong>search not finished</strong>"}</p></div>
<input id="search" type="search" placeholder="Search ids and text" aria-label="Search ids and text" autocomplete="off">
<button id="overview" type="button">Findings${count}</button>
</header>
<main>
<div id="stage" tabindex="0" role="application" aria-label="Story map. Arrow keys move it, plus and minus zoom, and 0 fits it.">
<svg aria-hidden="true" lang="${escapeMarkup(atlas.language)}">${ARROWHEADS}<g id="world"></g></svg>
<div id="signs" aria-hidden="true"></div>
</div>
<div class="zoom">
<button id="zoom-in" type="button" aria-label="Zoom in">+</button>
<button id="zoom-out" type="button" aria-label="Zoom out">−</button>
<button id="fit" type="button">Fit</button>
<button id="start" type="button">Start</button>
</div>
<aside id="sheet" hidden><button id="close" type="button" aria-label="Close">×</button><div id="content" tabindex="0"></div></aside>
</main>
<template id="key"><svg class="key" role="img" aria-label="Key to the map" width="${2 * KEY_CELL.width}" height="${keyHeight(2, atlas.entries)}">${keyMarkup(2, atlas.entries)}</svg></template>
<noscript>This map needs JavaScript. An .svg map does not.</noscript>
<script type="application/json" id="atlas">${jsonForScript(atlas)}</script>
<script>${viewerFile("map-viewer.js")}</script>
</body>
</html>
`;
}

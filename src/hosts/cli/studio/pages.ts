import { readdirSync } from "node:fs";
import { sep } from "node:path";
import { ROOT_ELEMENT } from "../../../core/release.ts";
import { CONTENT_POLICY, htmlPage } from "../../../tools/html-page.ts";
import { MAP_STAGE, SEARCH_FIELD } from "../../../tools/map/page.ts";
import { SVG_STYLE } from "../../../tools/map/svg-style.ts";
import { packagePath } from "../../node/package-files.ts";
import { webFile } from "../publish/web-files.ts";

const HEAD = `<meta http-equiv="Content-Security-Policy" content="${CONTENT_POLICY}">`;

/** src/studio/page and src/hosts/tab find their elements by these ids. */
const STUDIO = `<template id="studio"><header class="row">
<a id="home" href="./" hidden>‹ Games</a>
<div class="name"><h1 id="title" class="truncated">Wend studio</h1><p id="size" class="truncated"></p></div>
<a id="manual" href="manual/index.html" target="_blank">Manual</a>
<button id="verdict" type="button"></button>
${SEARCH_FIELD}
<div id="panes" class="row" role="group" aria-label="What is shown">
<button id="show-write" type="button">Write</button><button id="show-game" type="button">Play</button><button id="show-atlas" type="button">Map</button>
</div>
</header>
<div id="alarm" role="alert"></div>
<main>
<section id="write" aria-label="Files and editor">
<nav id="shelf" class="column" aria-label="Files">
<div id="files"></div>
<button id="new-file" type="button">New file</button>
<button id="add-files" type="button" title="Or drag pictures and sounds onto the page">Add files</button>
<button id="to-folder" type="button" hidden>Keep in a folder</button>
<h2>Download</h2>
<button id="export-zip" class="act" type="button">Zip for itch.io</button>
<button id="export-html" type="button">One HTML file</button>
<button id="export-project" type="button">Project as a zip</button>
</nav>
<div id="desk" class="column">
<div class="tools">
<button id="show-files" type="button" aria-pressed="false">Files</button>
<b id="path" class="truncated"></b><small id="saved" role="status"></small>
<button id="versions" type="button" aria-pressed="false">Versions</button>
<button id="rename-file" type="button">Rename</button>
<button id="delete-file" type="button">Delete</button>
</div>
<div id="editor"></div><div id="aside" tabindex="0" hidden></div>
<div id="remark" role="status"></div>
</div>
</section>
<section id="game" class="column" aria-label="Game">
<div class="tools">
<button id="restart" type="button">Restart</button>
<button id="undo" type="button">Undo</button>
<button id="here" class="truncated" type="button" title="Show this place on the map"></button>
<button id="phone" type="button" aria-pressed="false">Phone</button>
</div>
<div id="screen"><iframe id="preview" title="The game" src="preview.html" allow="autoplay; fullscreen"></iframe><p id="no-game" hidden>The game starts here as soon as it has no errors.</p></div>
<div id="replay" hidden>
<span id="replay-name" class="truncated"></span>
<button id="replay-back" type="button" aria-label="One step back">‹</button>
<input id="replay-step" type="range" min="0" aria-label="Step of the replay">
<button id="replay-on" type="button" aria-label="One step on">›</button>
<span id="replay-count" class="tabular"></span>
</div>
<div id="note" role="status"></div>
</section>
<section id="atlas" aria-label="Story map">
${MAP_STAGE}
<div id="sheet" class="column"><nav id="tabs" aria-label="Panels"></nav><div id="content" tabindex="0"></div></div>
</section>
</main></template>`;

/** Gives the studio's pages, scripts and runtimes by path. Only the script that starts it differs between its hosts. */
export function pageFiles(host: "dev" | "site"): Map<string, string> {
  const built = readdirSync(packagePath("dist", "web"), { recursive: true, encoding: "utf8" })
    .map((path) => path.replaceAll(sep, "/"))
    .filter((path) => /\.(js|css|json|html)$/.test(path) && !path.startsWith("map-viewer"));
  const head = `${HEAD}<style>${SVG_STYLE}</style><link rel="stylesheet" href="studio.css">`;
  const body = `${STUDIO}\n<noscript>The studio needs JavaScript.</noscript>\n<script type="module" src="${host}.js"></script>`;
  const preview = `<div id="${ROOT_ELEMENT}"></div>\n<script src="preview.js"></script>`;
  return new Map([
    ["index.html", htmlPage("Wend studio", head, body)],
    ["preview.html", htmlPage("The game", `${HEAD}<link rel="stylesheet" href="preview.css">`, preview)],
    ...built.sort().map((path) => [path, webFile(path)] as const),
  ]);
}

// Writes the manual as pages of the studio, since a writer who has only a tab has no other copy of it.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { posix } from "node:path";
import { Marked } from "marked";

const pageFor = (path) => path.replace("README.md", "index.html").replace(/\.md\b/, ".html");

/** This is the anchor that GitHub gives a heading. */
export const anchorOf = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, "")
    .replaceAll(" ", "-");

/** Pictures, and links that leave the manual, have nothing to lead to here. */
function rendererFor(path) {
  return {
    image: () => "",
    html: () => "",
    heading({ tokens, depth, text }) {
      return `<h${depth} id="${anchorOf(text)}">${this.parser.parseInline(tokens)}</h${depth}>\n`;
    },
    link({ href, tokens }) {
      const [words, isOutside] = [this.parser.parseInline(tokens), posix.join(path, "..", href).startsWith("..")];
      return isOutside ? words : `<a href="${href.includes(":") ? href : pageFor(href)}">${words}</a>`;
    },
  };
}

export function buildManual(folder) {
  for (const name of readdirSync("docs", { recursive: true }).filter((each) => each.endsWith(".md"))) {
    const path = name.replaceAll("\\", "/");
    const [text, top] = [readFileSync(`docs/${path}`, "utf8"), "../".repeat(path.split("/").length - 1)];
    const page = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${/^# (.*)/.exec(text)[1]} · Wend</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="${top}../manual.css">
<nav><a href="${top}index.html">Wend manual</a></nav>
<main>${new Marked({ renderer: rendererFor(path) }).parse(text)}</main>
`;
    mkdirSync(posix.join(folder, path, ".."), { recursive: true });
    writeFileSync(posix.join(folder, pageFor(path)), page);
  }
}

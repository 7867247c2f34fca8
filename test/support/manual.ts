// Reads the manual's examples, and follows a page from top to bottom as its reader would.
import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { Readable, Writable } from "node:stream";
import { anchorOf } from "../../scripts/manual.mjs";
import { playPlain } from "../../src/players/plain/plain.ts";
import { gameFolder, playFolder, ROOT, tempFolder } from "./games.ts";
import { runHere } from "./in-process.ts";

const manual = readdirSync(join(ROOT, "docs"), { recursive: true }).filter((name) => name.endsWith(".md"));
export const pages = [
  "README.md",
  "CONTRIBUTING.md",
  ...manual.sort().map((name) => `docs/${name.replace("\\", "/")}`),
];
export const read = (page) => readFileSync(join(ROOT, page), "utf8");

const FENCE = /^```([\w+]*)\n([\s\S]*?)^```/gm;

export const blocks = pages.flatMap((page) =>
  [...read(page).matchAll(FENCE)].map(({ 1: language, 2: code, index, input }) => {
    const before = input.slice(0, index);
    const heading = before
      .match(/^#{2,3} .*/gm)
      ?.at(-1)
      .replace(/^#+ /, "");
    const [, folder, file] = /\sas\s`([^`/]+)\/([^`]+)`:\n\n$/.exec(before) ?? [];
    return { page, language, code, heading, folder, file, where: `${page}:${before.split("\n").length}` };
  }),
);

const proseOf = (page) => read(page).replace(FENCE, "");

/** A page's relative links and pictures, each with its path from the root of the repository. */
export function linksIn(page) {
  const links = proseOf(page)
    .replace(/`[^`\n]*`/g, "")
    .matchAll(/(?:\]\(|src=")([^)#":]*)(?:#([^)"]+))?[)"]/g);
  return Array.from(links, ([, path, anchor]) => ({
    path: path ? posix.join(posix.dirname(page), path) : page,
    anchor,
  }));
}

/** The anchors that GitHub gives a page's headings. */
export const anchorsIn = (page) => Array.from(proseOf(page).matchAll(/^#+ (.*)/gm), ([, heading]) => anchorOf(heading));

/** The files that a script names, apart from those that the examples of missing ones rely on being absent. */
export const assetsOf = (code) => ({
  "bell.mp3": "",
  "levels/tower.txt": "#|",
  ...Object.fromEntries([...code.matchAll(/\b(?:art|sound|fonts)\/[\w.-]+/g)].map(([path]) => [path, ""])),
});

/** Yields each `diff`, `play` and `console` block of a page, with the game's folder and what the product prints there. */
export async function* follow(page) {
  const root = tempFolder();
  let folder = join(root, "lighthouse");
  for (const block of blocks.filter((each) => each.page === page)) {
    const { language, code, file } = block;
    if (file) folder = gameFolder({ [file]: code }, join(root, block.folder));
    else if (language === "toml") gameFolder(code, folder);
    else if (language === "diff") yield { ...block, folder: gameFolder(edited(folder, block), folder) };
    else if (language === "play") yield { ...block, folder, printed: await transcript(folder, code) };
    else if (language === "console") yield { ...block, folder, printed: await commandOutput(root, code) };
  }
}

function edited(folder, { code, where }) {
  const without = (sign) => code.replace(new RegExp(`^[${sign}].*\n`, "gm"), "").replace(/^./gm, "");
  const parts = readFileSync(join(folder, "script.toml"), "utf8").split(without("+"));
  if (parts.length !== 2) throw new Error(`The edit at ${where} fits ${parts.length - 1} places in the script.`);
  return parts.join(without("-"));
}

/** Plain play of the lines after `>`, without its title, and with Enter pressed wherever there is more to read. */
async function transcript(folder, code) {
  const typed = Array.from(code.matchAll(/^> (.*)/gm), ([, line]) => line);
  const rehearsal = await playFolder(folder);
  const inputs = [];
  for (const line of [undefined, ...typed]) {
    for (let next = line; next !== undefined || rehearsal.frame.awaiting === "continue"; next = undefined) {
      inputs.push(`${next ?? ""}\n`);
      rehearsal.send(next ?? "");
    }
  }

  let printed = "";
  const output = new Writable({
    write(text, _, done) {
      printed += text;
      done();
    },
  });
  const play = await playFolder(folder);
  await playPlain(play, { input: Readable.from(inputs), output, errors: output, isInteractive: true });
  const story = printed.split(`${play.game.words.plainHelp}\n\n`)[1].replaceAll("[Enter] ", "");
  return story.replace(/^> /gm, () => (typed.length > 0 ? `> ${typed.shift()}\n` : ""));
}

async function commandOutput(root, code) {
  const [command] = code.split("\n");
  const before = process.cwd();
  process.chdir(root);
  try {
    const { output } = await runHere(...command.split(" ").slice(2));
    return `${command}\n${output}`;
  } finally {
    process.chdir(before);
  }
}

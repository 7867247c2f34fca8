import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { PassThrough, Readable } from "node:stream";
import { describe, expect, test } from "vitest";
import { webFile } from "../src/hosts/cli/publish/web-files.ts";
import { SCREENS } from "../src/hosts/cli/screens.ts";
import { load } from "../src/hosts/node/load.ts";
import { playAsJson } from "../src/players/plain/json.ts";
import { playPlain } from "../src/players/plain/plain.ts";
import { playInTerminal } from "../src/players/terminal/play.ts";
import { prove } from "../src/prover/prove.ts";
import { hoverAt } from "../src/studio/language-server/navigation.ts";
import { atlasOf } from "../src/tools/map/atlas.ts";
import { mapAsDot } from "../src/tools/map/dot.ts";
import { mapAsPage } from "../src/tools/map/page.ts";
import { storyGraph } from "../src/tools/map/story-graph.ts";
import { mapAsSvg } from "../src/tools/map/svg.ts";
import { awkwardGame, FORMATS, MARKED } from "./support/awkward-games.ts";
import { open } from "./support/editor.ts";
import { FakeHost } from "./support/fake-host.ts";
import { CLI, diagnosticsOf, gameFolder, playFolder, tempFolder } from "./support/games.ts";
import { runHere } from "./support/in-process.ts";
import { isThorough } from "./support/thorough.ts";

const STEERING = /.{0,40}(?!\n)[\p{Cc}\u202e]/u;

/** The marks must arrive, or nothing has been tried. */
function expectOnlyText(output) {
  expect(output).toContain("x-mark");
  expect(STEERING.exec(output)?.[0]).toBeUndefined();
}

function expectNoMarkup(page) {
  expect(page).toContain("x-mark");
  expect(/.{0,60}(<x-mark|x-mark=")/.exec(page)?.[0]).toBeUndefined();
  expect(page.match(/<style>.*?<\/style>|style="[^"]*"/gs)?.join() ?? "").not.toContain("x-mark");
}

const PAGES = [["build"], ["simulate", "--runs", "20", "--jobs", "1"], ["map"]];

describe.each(Object.keys(FORMATS))("marks in every string of a %s stay text", (format) => {
  const game = awkwardGame(format, MARKED);
  const { inputs } = FORMATS[format];
  const slowTest = test.runIf(isThorough || format === "script");
  const written = (name) => join(game, `out.${name}`);

  test.each([playPlain, playAsJson])("in play by lines (%#)", async (player) => {
    const [play, output] = [await playFolder(game, { saves: tempFolder() }), new PassThrough()];
    const lines = [":load 1", ":load auto", ":restart", ...inputs.flatMap((line) => [":status", "?", line])];
    const chunks = output.toArray();
    await player(play, { input: Readable.from(lines.join("\n")), output, errors: output, isInteractive: true });
    output.end();
    expectOnlyText((await chunks).join(""));
  });

  slowTest("on each screen of the terminal player", async () => {
    const play = await playFolder(game, { saves: tempFolder() });
    const host = new FakeHost({ NO_COLOR: "1" });
    const done = playInTerminal(play, SCREENS, () => undefined, host);
    await host.press("\r");
    for (const line of inputs) {
      play.send(line);
      await host.press("\x0c");
    }
    for (const key of "btisl?") await host.press(key, "\x1b[27u");
    await host.press("\x03");
    await done;
    // The player's own escapes move the cursor, switch modes and set styles, and never blink.
    expect(host.output).not.toContain("\x1b[5m");
    // biome-ignore lint/suspicious/noControlCharactersInRegex: escapes are the subject
    expectOnlyText(host.output.replace(/\x1b\[[\d;?<>]*[a-zA-Z]/g, "") + host.errors);
  });

  test.each([
    ["test"],
    ["test", "--json"],
    ["build", "--out", written("zip")],
    ...(format === "script" ? [["check"], ["check", "--json"]] : []),
  ])("in what `%s` prints (%#)", async (command, ...flags) => {
    expectOnlyText((await runHere(command, game, ...flags)).output);
  });

  slowTest("in a proof and its witnesses, which pass as walkthroughs", async () => {
    const out = written("witnesses");
    expectOnlyText((await runHere("prove", game, "--out", out)).output);
    const files = readdirSync(out);
    expect(files.join(" ")).toMatch(/^([\w-]+\.walk ?)+$/);
    expectOnlyText(files.map((name) => readFileSync(join(out, name), "utf8")).join(""));
    expect(await runHere("test", game, ...files.map((name) => join(out, name)))).toMatchObject({ status: 0 });
  });

  test("in each form of its map", () => {
    const { reading } = load(game);
    const graph = storyGraph(reading, prove(reading, {}), new Map());
    expectNoMarkup(mapAsPage(atlasOf(graph, reading.sources), webFile));
    const [picture, dot] = [mapAsSvg(graph), mapAsDot(graph)];
    expectNoMarkup(picture);
    expect(picture).not.toMatch(/(?!\n)[\p{Cc}\uffff]|\]\]>|&(?!#\d+;)/u);
    expectOnlyText(dot);
    expect(dot.replace(/"([^"\\]|\\["\\n])*"/g, "")).not.toMatch(/mark|["<\\]/);
  });

  test.each(isThorough ? PAGES : PAGES.slice(0, format === "gamebook" ? 2 : 1))(
    "in the page that `%s` writes",
    async (command, ...flags) => {
      const out = written(`${command}.html`);
      const { status, output } = await runHere(command, game, "--out", out, ...flags);
      expect(status).toBe(0);
      expectOnlyText(output);
      expectNoMarkup(readFileSync(out, "utf8"));
    },
  );
});

test.runIf(isThorough)("marks stay text in the errors that `dev` prints", async () => {
  const game = awkwardGame("script", MARKED);
  appendFileSync(
    join(game, "script.toml"),
    `[dialogue.broken]\ntext = "A"\nnext = ${JSON.stringify(MARKED.text(""))}\n`,
  );
  const studio = spawn(process.execPath, [CLI, "dev", game, "--port", "0"]);
  const [errors] = await once(studio.stderr, "data");
  studio.kill();
  expectOnlyText(errors.toString());
});

test.each(["novel", "gamebook", "levels"])("a marked folder's name stays text in a new %s", async (template) => {
  const folder = join(tempFolder(), MARKED.id("\nname = 1"));
  expectOnlyText((await runHere("new", folder, "--template", template)).output);
  expect(await runHere("check", folder, "--strict")).toMatchObject({ status: 0 });
});

test.each([
  "id",
  "language",
  "theme.layout",
  "theme.font",
  "theme.background",
  "theme.panel",
  "theme.text",
  "theme.accent",
])("marks are refused as the value of %s", async (key) => {
  const script = `${key} = ${JSON.stringify(MARKED.text(""))}\ndialogue.start = { text = "Hello.", end = true }`;
  expect(await diagnosticsOf(script)).toMatchObject([{ severity: "error", code: "bad-value", line: 1 }]);
});

describe("an editor's hover shows an author's words as they are written", () => {
  const prose = (markdown) =>
    markdown.replace(/^(`{3,})text\n.*?\n\1$/gms, "").replace(/(?<!`)(`+)(?!`).*?[^`]\1(?!`)/g, "");
  const key = JSON.stringify(MARKED.id("\n\n# x-mark"));
  const text = JSON.stringify(MARKED.text("\n```\n![x-mark](x)"));

  test.each([
    ["an id", `[dialogue.‸${key}]\ntext = ${text}`],
    ["an owner", `[character.${key}.tachie]\ndefa‸ult = "a.png"`],
    ["a range", `[status.co‸ins]\nmin = ${text}\nmax = ${text}`],
    ["a title", `[status.co‸ins]\ntitle = ${text}`],
  ])("%s", (_, script) => {
    const { member, offset } = open(gameFolder(""), "script.toml", script);
    const value = hoverAt(member, offset).contents.markdown;
    expect(prose(value).replace(/\\./g, "")).not.toMatch(/[<[`#]/);
  });
});

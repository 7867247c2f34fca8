import { expect, test } from "vitest";
import { diagnosticsOf, gameFolder, playFolder, tempFolder } from "../../../test/support/games.ts";
import { assetsOf, blocks } from "../../../test/support/manual.ts";
import { load } from "../../hosts/node/load.ts";
import { assetsInUse } from "../../tools/publish/assets-in-use.ts";
import { withoutDrafts } from "../../tools/publish/drafts/without-drafts.ts";

const CAST = `name = "Stage"
texts = { name = "Robin" }
scene.hall = { background = "art/hall.png", ambient = "sound/hum.mp3" }
scene."back yard".background = "art/yard.png"
illustration.kiss.picture = "art/kiss.png"
${["ann", "bo", "cy", "di"].map((id) => `character.${id}.tachie = { default = "art/${id}.png", sad = "art/${id}-sad.png" }`).join("\n")}
`;
const filesOf = (script, more = {}) => ({ "script.toml": script, ...assetsOf(script + Object.values(more)), ...more });
const scriptOf = (lines, rest = 'end = ""') => `${CAST}[dialogue.start]\nlines = """\n${lines}\n"""\n${rest}`;
const playLines = (lines, rest) => playFolder(gameFolder(filesOf(scriptOf(lines, rest))));
const playInk = (ink) => playFolder(gameFolder(filesOf(`include = "story.ink"\n${CAST}`, { "story.ink": ink })));

/** Writes each figure as its picture and position, in brackets if it is dimmed. */
const stageOf = ({ view: { stage } }) =>
  stage.illustration?.id ??
  stage.figures
    .map(({ portrait, x, isDimmed }) =>
      `${portrait.slice(4, -4)}@${Math.round(x * 100)}`.replace(/.*/, isDimmed ? "($&)" : "$&"),
    )
    .join(" ");

function readAll(play, look = stageOf) {
  const seen = [look(play)];
  while (play.frame.ending === null) {
    expect(play.send("").error).toBeUndefined();
    seen.push(look(play));
  }
  return seen;
}

test("with no directions, speakers gather, three at most, and leave with their conversation", async () => {
  const rest = 'next = "b"\n[dialogue.b]\nlines = "Quiet.\\ncy: Still here."\nend = ""';
  expect(readAll(await playLines("ann: A\nbo (sad): B\nWind.\ncy: C\ndi: D", rest))).toEqual([
    "ann@50",
    "(ann@25) bo-sad@75",
    "ann@25 bo-sad@75",
    "(ann@17) (bo-sad@50) cy@83",
    "(bo-sad@17) (cy@50) di@83",
    "cy@50",
    "cy@50",
  ]);
});

const DIRECTED = [
  ["scene hall", "show ann sad at right", "bo: One"],
  ["ann: Two"],
  ["show ann far-left", "hide bo", "bo: Three"],
  ["illustration kiss fade", "Four"],
  ["illustration", "show bo", "shake", "voice sound/five.mp3", "bo: Five"],
  ["scene back yard cut", "Six"],
];
const STAGES = ["bo@25 (ann-sad@74)", "(bo@25) ann-sad@74", "ann-sad@10", "kiss", "(ann-sad@10) bo@75", ""];
const inLines = DIRECTED.map((row) =>
  row.map((each, index) => (index < row.length - 1 ? `{{${each}}}` : each)).join(" "),
);
const inInk = DIRECTED.map((row) => [row.at(-1), ...row.slice(0, -1)].join(" # "));
const aboveInk = DIRECTED.flatMap((row) =>
  row.map((each, index) => (index < row.length - 1 ? `# ${each.replace(" ", ": ")}` : each)),
);

test.each([
  ["lines", () => playLines(inLines.join("\n"))],
  ["ink", () => playInk(`${inInk.join("\n")}\n-> END`)],
  ["ink, above their lines", () => playInk(`${aboveInk.join("\n")}\n-> END`)],
])("directions in %s set the stage, and undo and saves bring it back", async (_, start) => {
  const play = await start();
  const seen = readAll(play, ({ view }) => [stageOf(play), view.stage, view.voice, play.save()]);
  expect(seen.map(([stage]) => stage)).toEqual(STAGES);
  expect(seen.map(([, { cues }]) => cues.filter((cue) => /fade|cut|shake/.test(cue)).join())).toEqual([
    "",
    "",
    "",
    "fade",
    "shake",
    "cut",
  ]);
  expect(seen.map(([, { ambient }]) => ambient)).toEqual([...Array(5).fill("sound/hum.mp3"), undefined]);
  expect(seen.map(([, , voice]) => voice).join("")).toBe("sound/five.mp3");
  for (const stage of STAGES.slice(0, -1).reverse()) {
    play.undo();
    expect(stageOf(play)).toBe(stage);
  }
  for (const [stage, , , save] of seen)
    for (const history of [save.history, undefined]) {
      const other = await start();
      expect(other.restore({ ...save, history }).notices).toEqual([]);
      expect(stageOf(other)).toBe(stage);
    }
});

test("a release has what the directions show, and nothing that only a draft does", () => {
  const script = scriptOf(
    "{{show ann}} {{voice sound/hi.mp3}} Hi.",
    'end = ""\n[dialogue.draft]\nlines = "{{illustration kiss}} {{show bo}} No."\nend = ""',
  );
  const release = withoutDrafts(load(gameFolder(filesOf(script))).reading.game);
  expect(assetsInUse(release).sort()).toEqual(["art/ann.png", "sound/hi.mp3"]);
  expect(JSON.stringify(release.modeData)).not.toMatch(/kiss|"bo"/);
});

test.each([
  ["{{show anne}} Hi.", "unknown-character", 'There is no character "anne"'],
  ["{{show ann sad lefft}} Hi.", "bad-tag", '"lefft" is not a position'],
  ["{{show ann glad}} Hi.", "unknown-tachie", 'Character "ann" has no expression "glad"'],
  ["{{scene hall wipe}} Hi.", "bad-tag", '"wipe" is not a transition'],
  ["{{illustration hug}} Hi.", "unknown-illustration", 'There is no illustration "hug"'],
  ["Hi {{shake}} there.", "bad-tag", "{{shake}} cannot stand inside text"],
  ["{{ask nam}} Hi.", "unknown-name", 'There is no status, flag or item "nam"'],
  ["Hi.\n{{ask name}}", "bad-tag", "No line asks this question"],
])("%j is reported", async (lines, code, message) => {
  const found = (await diagnosticsOf(filesOf(scriptOf(lines)))).filter((each) => each.code !== "unused");
  expect(found).toMatchObject([{ code, message }]);
});

test("a status may still have the name of a direction", async () => {
  const script = 'status.flash = { max = 9, start = 3 }\ndialogue.start = { lines = "{{flash + 1}} left", end = "" }';
  expect((await playFolder(gameFolder(script))).frame.text).toBe("4 left");
});

test.each([
  ["lines", () => playLines('{{ask name}} ann: Who?\n{{if name == "Ann"}}Mine!{{else}}Hi, {{name}}.{{end}}')],
  ["ink", () => playInk('ann: Who? # ask name\n{name == "Ann":Mine!|Hi, {name}.}\n-> END')],
])("a question in %s takes any answer as text", async (_, start) => {
  const play = await start();
  expect(play.frame).toMatchObject({
    mode: "dialogue",
    awaiting: "text",
    text: "Who?",
    speaker: "ann",
    answer: "Robin",
    choices: [],
  });
  const answers = {
    "": "Hi, Robin.",
    2: "Hi, 2.",
    " aNN ": "Mine!",
    "Jo\t {{x}}": "Hi, Jo {{x}}.",
    "<b>\ufdd1Jo": "Hi, <b>\ufffdJo.",
  };
  for (const [typed, text] of Object.entries(answers)) {
    expect(play.send(typed).text.replace("\u2060", "")).toBe(text);
    expect((await start()).restore(JSON.stringify(play.save())).text.replace("\u2060", "")).toBe(text);
    expect(play.undo().answer).toBe("Robin");
  }
  expect(play.send("x".repeat(101)).error).toBe("That is too long. The limit is 100 characters.");
});

test("ink has timeouts and ruby in its own spelling", async () => {
  const { frame, view } = await playInk("<ruby>川<rt>かわ</rt></ruby>だ\n* [Go]\n* [Wait # timeout 5]\n- -> END");
  expect(frame.choices.map(({ timeout }) => timeout)).toEqual([undefined, 5]);
  expect(view.passage).toEqual({
    text: "川だ",
    cues: [
      { at: 0, ruby: "かわ" },
      { at: 1, ruby: "" },
    ],
  });
  expect((await playLines("{{ruby かわ}}川{{/ruby}}だ")).view.passage).toEqual(view.passage);
});

test("the manual's scene plays the same in lines and in ink, and is no longer than in Ren'Py", async () => {
  const [{ code: script }, { code: ink }, { code: renpy }] = ["toml", "text", "renpy"].map((wanted) =>
    blocks.find(({ page, language }) => page === "docs/staging.md" && language === wanted),
  );
  const tables = `include = "story.ink"\n${script.split("[dialogue.")[0]}`;
  const plays = await Promise.all(
    [filesOf(script), filesOf(tables, { "story.ink": ink })].map((files) => playFolder(gameFolder(files))),
  );
  const [one, other] = plays.map((play) =>
    readAll(play, ({ view }) => [view.frame.text, view.stage, view.voice, view.colour]),
  );
  expect(other).toEqual(one);
  const scenes = [script.slice(script.indexOf("[dialogue.")), ink, renpy];
  expect(scenes.map((scene) => scene.trim().split("\n").length)).toEqual([13, 8, 13]);
});

const ROUTES = `name = "Routes"
flags = ["a", "b"]
status.plays = { max = 9, start = 0 }
persistent = ["a", "b", "plays"]
dialogue.start = { text = "{{if a}}A{{end}}{{if b}}B{{end}}{{plays}}", option = [
  { text = "A", do = "a = true", next = "late" }, { text = "B", do = "b = true", next = "late" } ] }
dialogue.late = { text = "…", next = "over" }
dialogue.over = { do = "plays += 1", text = "Over.", end = "" }`;

test.each([
  ["a play that is given up leaves nothing", ["1"], "0"],
  ["an ending leaves its values", ["1", ""], "A1"],
  ["plays add up", ["1", "", ":restart", "2", ""], "AB2"],
  ["an ending that is undone and reached again counts once", ["1", "", ":undo", ""], "A1"],
  ["an old save's ending keeps what a later one earned", [":save 1", "1", "", ":load 1", "2", ""], "AB1"],
])("%s", async (_, lines, text) => {
  const [folder, saves] = [gameFolder(ROUTES), tempFolder()];
  const play = await playFolder(folder, { saves });
  for (const line of lines) expect(play.send(line).error).toBeUndefined();
  expect((await playFolder(folder, { saves })).frame.text).toBe(text);
});

test("a player can name any number of slots, and no name leaves the game's folder", async () => {
  const [folder, saves] = [gameFolder(ROUTES), tempFolder()];
  const play = await playFolder(folder, { saves });
  const names = ["Harbour", "harbour", "../../x.png", "港 1", "1", "settings"];
  for (const name of names) {
    expect(play.send(`:save "${name}"`).notices).toEqual([`Saved: ${name}`]);
    if (name === "Harbour") play.send("1");
  }
  const later = await playFolder(folder, { saves });
  expect(
    later.slots
      .list()
      .flatMap(({ name, save }) => (save ? name : []))
      .sort(),
  ).toEqual(names.toSorted());
  expect([later.send(':load "harbour"').at, later.send(":load “Harbour”").at]).toEqual(["late", "start"]);
  expect(later.send(`:save "${"x".repeat(41)}"`).error).toContain("40 characters");
});

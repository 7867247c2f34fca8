import { join } from "node:path";
import { stringify } from "smol-toml";
import { SCRIPTS } from "../../src/hosts/common/modes.ts";
import { gameFolder, tempFolder } from "./games.ts";

/** Harmless pieces of HTML, SVG, CSS, DOT, Markdown and terminal escapes. Each shows if it is ever obeyed. */
const IN_ID = '"><x-mark x-mark="\x1b[5m\x9b5m\u202e`[x-mark](x)&lt';
const IN_TEXT = `${IN_ID}'</script></style></title><x-mark>]]><!--&lt;\\"];x_mark[x="\\N;}*{--x-mark:1}\x07\r\uffff`;

/** Games in which every id, text and file name is marked. */
export const MARKED = {
  id: (number) => `${IN_ID}${number}`,
  text: (words) => `${IN_TEXT}${words}`,
  // In a path, the character that TOML writes as \e is read as Windows's separator and an e.
  file: (name) => `${IN_ID.replaceAll('"', "'").replace("\x1b", "\x07")}${name}`,
};

export const INHERITED = ["__proto__", "constructor", "toString", "hasOwnProperty"];

/** Games whose ids, texts and file names come from a list of four. `turn` changes which goes where. */
export const namedFrom = (names, turn = 0) => ({
  id: (number) => names[(number + turn) % names.length],
  text: (words) => names[(words.length + turn) % names.length],
  file: (name) => `${names[turn]}${name}`,
});

const SCRIPTED_PICTURE = `<svg xmlns="http://www.w3.org/2000/svg" width="40" height="20" onload="window.marked = 1">
<script>window.marked = 1</script><rect width="40" height="20" fill="#0a0"/></svg>`;

const MAP = "0 0 0\n# # |\n";

/** The first passes, and each of the others fails in its own way. */
const walkthroughs = ({ id, text, file }) => ({
  [`tests/${file("a")}.walk`]: `# ${id(0)}\n? not at nowhere\n`,
  [`tests/${file("b")}.walk`]: `? text not ${text("shown")}\n`,
  [`tests/${file("c")}.walk`]: `? ${id(0)}\n:${id(1)}\n:from ${id(2)}\n`,
  [`tests/${file("d")}.walk`]: `? status ${id(0)} == 77\n`,
  [`tests/${file("e")}.walk`]: `> not ${id(1)}\n`,
});

/** All five modes, with a trap, an ending out of reach, a dead option and some warnings, so that reports have much to say. */
function script(style) {
  const { id, text, file } = style;
  const [a, b, c, d] = [0, 1, 2, 3].map(id);
  const [status, item, flag, weapon] = [a, b, c, d].map((each) => `'${each}'`);
  const picture = file("picture.svg");
  const say = (words, more) => ({ text: text(words), ...more });
  const main = {
    name: text("name"),
    author: text("author"),
    text_speed: 0,
    include: [`${file("parts")}/*.toml`],
    flags: [c],
    [d]: "a key that means nothing",
    player: { character: a, start_event: a },
    theme: { font: file("font.woff2") },
    words: Object.fromEntries(Object.entries(SCRIPTS.shape.words).map(([key, words]) => [key, `${words} ${text("")}`])),
    verbs: { [d]: [c] },
    duel: { blow: "3" },
    status: { [a]: { name: text("status"), desc: text("desc"), start: 0, max: 3 } },
    item: {
      [b]: { name: text("item"), desc: text("desc"), icon: picture, category: a, effect: `${status} += 1`, start: 1 },
      [d]: { name: text("sword"), aliases: [a], attack: 2, category: b },
    },
    character: {
      [a]: { name: text("player"), voice: file("gone.wav") },
      [b]: {
        name: text("foe"),
        alt: text("portrait"),
        tachie: { default: picture, [a]: picture },
        fight: { health: 9, attack: 1, win: c, lose: "lost" },
      },
    },
    scene: { [a]: { name: text("scene"), background: picture, alt: text("alt") } },
    title_screen: { background: picture, alt: text("title") },
    picture: { [a]: { art: text("art") } },
    event: {
      [a]: { dialogue: a, scene: a },
      [b]: { fight: b },
      [c]: { level: file("map.txt"), caption: text("caption"), win: d },
      [d]: { survival: a },
    },
  };
  const part = {
    dialogue: {
      [a]: say("first", {
        character: b,
        tachie: a,
        picture: a,
        option: [
          say("on", { room: a, once: true, id: a, do: `${flag} = true` }),
          say("trap", { next: c }),
          say("dead", { if: `${status} > 2 and has ${item} and has ${weapon}`, next: d }),
        ],
      }),
      [b]: say("won", { end: text("ending") }),
      [c]: say("stuck", { option: [say("again", { next: c, if: `not ${flag}` })] }),
      [d]: say("never", { end: text("never") }),
      lost: say("lost", { end: text("lost") }),
    },
    room: {
      [a]: {
        name: text("room"),
        desc: text("desc"),
        items: [d],
        scenery: { [c]: text("scenery") },
        exits: { north: b, [c]: b },
        on: [say("rule", { verb: d })],
      },
      [b]: { name: text("far room"), exits: { south: a, north: { event: b } } },
    },
    survival: { [a]: say("day", { days: 3, night: [{ if: "day >= 3", next: b }, { draw: a }] }) },
    deck: { [a]: { cards: [{ item: b }, say("card")] } },
  };
  return {
    "script.toml": stringify(main),
    [`${file("parts")}/${file("part.toml")}`]: stringify(part),
    [file("map.txt")]: MAP,
    [file("font.woff2")]: "no font",
    [picture]: SCRIPTED_PICTURE,
    "save0.json": JSON.stringify({
      event: a,
      dialogue: a,
      datetime: text("time"),
      characters: [{ id: c, status: [{ status_name: d, value: 1 }], inventory: [a] }],
    }),
    "game_status.txt": text("damaged"),
    ...walkthroughs(style),
  };
}

function gamebook(style) {
  const { id, text } = style;
  const line = (words) => text(words).replace("\r", "");
  const label = (number) => `[${id(number).replace(/[[\]]/g, "")}]`;
  return {
    "modules.txt": `# title: ${line("title")}\n# author: ${line("author")}
:0: ${line("first")}\nO o0 v1\nK\nY p1 i1 ${label(0)} ${label(1)} ${label(2)} m1 m2 m3\n$
:1: Ending: ${line("won")}\nP 1\n$\n:2: ${line("stuck")}\nZ i1 p1\nM 2\n$\n:3: ${line("debate")}\nF c0 d1 v1\n$
:4: Ending: ${line("never")}\nP 1\n$\n`,
    "script.txt": `:1: ${line("heading")}\n${text("passage")}\n~\n`,
    "images.txt": `:1: ${line("heading")}\n${text("art")}\n$\n`,
    "objets.txt": `:0:${id(0)};${line("object")}$\n`,
    "combats.txt": `:0: ${line("debate")}\nP i1 p1\n${[0, 1, 2, 3].map((each) => `${label(each)}[i1][p1][d60]`).join("\n")}\nr1\n$\n`,
    "save.txt": text("damaged"),
    ...walkthroughs(style),
  };
}

const pack = (style) => ({
  "maps/1.txt": MAP,
  "maps/2.txt": "0 0 0\n# i |\n",
  "maps/description.txt": `${style.text("one").replace("\r", "")}\n${style.id(0)}\n`,
  "maps/pass.txt": style.text("damaged"),
  ...walkthroughs(style),
});

/** For each format: its files, and inputs that go through every mode to a win. */
export const FORMATS = {
  script: {
    files: script,
    inputs: ["1", "take all", "north", "north", "attack", "attack", "attack", "d".repeat(30), "1", "1"],
  },
  gamebook: { files: gamebook, inputs: ["", "3", "2", "", "1", ""] },
  pack: { files: pack, inputs: ["1", "d".repeat(30), ""] },
};

export const awkwardGame = (format, style) =>
  gameFolder(FORMATS[format].files(style), join(tempFolder(), style.file("game")));

import { describe, expect, test } from "vitest";
import { gameFolder } from "../../../test/support/games.ts";
import { detailsOf } from "../../hosts/common/library.ts";
import { loadGame } from "../../hosts/node/library.ts";
import { collapseChains } from "./chains.ts";
import { mapAsDot } from "./dot.ts";
import { draw } from "./draw.ts";
import { noteOf } from "./findings.ts";
import { layOutInLayers } from "./layout/in-layers.ts";
import { storyGraph } from "./story-graph.ts";
import { mapAsSvg } from "./svg.ts";
import { fitText, textWidth } from "./text-fit.ts";

const NOTHING_FOUND = {
  complete: true,
  endings: [],
  unreachable: [],
  deadOptions: [],
  traps: [],
  errors: [],
  blockers: [],
};

async function graphOf(files, proof = {}) {
  const { game, diagnostics } = await loadGame(gameFolder(files));
  if (!game) throw new Error(diagnostics.map(({ message }) => message).join("\n"));
  return storyGraph(detailsOf(game), { ...NOTHING_FOUND, ...proof });
}

/** Each dialogue says its own id, and has the fields given. */
const script = (dialogues, rest = "") =>
  Object.entries(dialogues)
    .map(([id, fields]) => `[dialogue.${id}]\ntext = "${id}"\n${fields}\n`)
    .join("") + rest;

const optionsTo = (...ids) => `option = [${ids.map((id) => `{ text = "To ${id}", next = "${id}" }`)}]`;
const END = 'end = ""';

const arrowsOf = ({ vertices }) =>
  vertices.flatMap(({ id, arrows }) =>
    arrows.map(({ to, label, hasCondition, mark }) =>
      [`${id}>${vertices[to].id}`, label, hasCondition && "?", mark].filter(Boolean).join(" "),
    ),
  );
const chainsOf = (graph) =>
  collapseChains(graph).chains.map(({ vertices }) => vertices.map((index) => graph.vertices[index].id).join(" "));
const groupsOf = ({ vertices, groups }) => vertices.map(({ id, group }) => `${id}: ${groups[group]}`);
const wordsIn = ({ boxes }) => boxes.map(({ rows }) => rows.map(([, text]) => text).join(" | "));

describe("links", () => {
  test("options, chances and conditions label their links", async () => {
    const graph = await graphOf(
      script({
        a: 'option = [{ text = "Roll", next = "b" }, { text = "Ask", if = "seen b", next = "c" }]',
        b: 'branch = [{ chance = 30, next = "a" }, { next = "c" }]',
        c: 'branch = [{ if = "seen b", next = "d" }, { next = "a" }]',
        d: END,
      }),
    );
    expect(arrowsOf(graph)).toEqual(["a>b Roll", "a>c Ask ?", "b>a 30%", "b>c 70%", "c>d if ?", "c>a else"]);
  });

  test("a roll that adds up to 100 has no remainder, and a branch with one outcome has no label", async () => {
    const graph = await graphOf(
      script({
        a: 'branch = [{ chance = 40, next = "b" }, { chance = 60, next = "c" }]',
        b: 'branch = [{ if = "seen a", next = "c" }, { next = "c" }]',
        c: END,
      }),
    );
    expect(arrowsOf(graph)).toEqual(["a>b 40%", "a>c 60%", "b>c"]);
  });

  test("a call is a link, a return is none, and the caller goes on", async () => {
    const graph = await graphOf(script({ a: 'call = "aside"\nnext = "b"', aside: "return = true", b: END }));
    expect(arrowsOf(graph)).toEqual(["a>aside call", "a>b"]);
    expect(graph.vertices.map(({ returns }) => returns)).toEqual([false, true, false]);
  });

  test("links pass through events, which group the places and the triggers that lead to them", async () => {
    const graph = await graphOf(
      script(
        {
          a: 'call = "help"\nevent = "night"',
          b: 'call = "help"\nnext = "c"',
          c: END,
          help: "return = true",
          lost: END,
        },
        '[event.start]\ndialogue = "a"\n[event.night]\ndialogue = "b"\n[trigger.dusk]\nif = "seen a"\nevent = "night"\n',
      ),
    );
    expect(arrowsOf(graph)).toEqual(["a>help call", "a>b", "b>help call", "b>c", "dusk>b when ?"]);
    expect(groupsOf(graph)).toEqual([
      "a: start",
      "b: night",
      "c: night",
      "help: Shared dialogues",
      "lost: Outside any event",
      "dusk: night",
    ]);
  });
});

describe("chains", () => {
  const LINE = { a: 'next = "b"', b: 'next = "c"', c: 'next = "d"', d: 'next = "e"', e: END };

  test("places that can only follow one another share a box, and an ending has its own", async () => {
    const [panel] = draw(await graphOf(script(LINE))).panels;
    expect(wordsIn(panel)).toEqual(["► START | a | a | + 3 more, to d", "? ENDING, UNDECIDED | e | e"]);
  });

  test("a chain stops at a change of mark", async () => {
    expect(chainsOf(await graphOf(script(LINE), { unreachable: ["c", "d", "e"] }))).toEqual(["a b", "c d", "e"]);
  });

  test("a chain stops at a change of event", async () => {
    const graph = await graphOf(script(LINE, '[event.later]\ndialogue = "d"\n'));
    expect(chainsOf(graph)).toEqual(["a b c", "d", "e"]);
  });

  test("a ring is one box, with a door back to itself", async () => {
    const [panel] = draw(await graphOf(script({ a: 'next = "b"', b: 'next = "a"' }))).panels;
    expect(wordsIn(panel)).toEqual(["► START | a | a | + 1 more, to b", "↑ a"]);
  });
});

describe("marks", () => {
  const DOORS = script({ hall: optionsTo("pit", "vault", "home"), pit: 'next = "pit"', vault: END, home: END });
  const FOUND = {
    endings: [
      { id: "vault", verdict: "unreachable", reason: "It is locked." },
      { id: "home", verdict: "reachable" },
    ],
    unreachable: ["vault"],
    blockers: [{ what: "Option 2 of hall", reason: "No key.", places: ["vault"] }],
    deadOptions: [{ at: "hall", option: 2, text: "To vault", reason: "No key." }],
    traps: [{ at: "pit", reason: "It loops.", stuckAt: ["pit"], causes: [{ at: "hall", option: 1, text: "To pit" }] }],
  };

  test("every mark is there in words, and on the edge that it blames", async () => {
    const graph = await graphOf(DOORS, FOUND);
    expect(arrowsOf(graph)).toEqual([
      "hall>pit To pit fatal",
      "hall>vault To vault dead",
      "hall>home To home",
      "pit>pit",
    ]);
    expect(wordsIn(draw(graph).panels[0])).toEqual([
      "► START | ▲ POINT OF NO RETURN | × 1 DEAD OPTION | hall | hall",
      "▲ TRAP | pit | pit",
      "■ ENDING | × UNREACHABLE | vault | vault",
      "■ ENDING | home | home",
      "↑ pit",
    ]);
  });

  test("findings give their reasons, the gravest first", async () => {
    const { findings, summary } = await graphOf(DOORS, FOUND);
    expect(summary).toBe("Found 1 trap, 1 unreachable place, 1 dead option.");
    expect(findings.map(noteOf)).toEqual([
      "▲ Trap: Stuck at pit – It loops.",
      "▲ Point of no return: “To pit” at hall – No ending can be reached after it.",
      "× Unreachable ending: vault – It is locked.",
      "× Unreachable: vault – Option 2 of hall: No key.",
      "× Dead option: “To vault” at hall – No key.",
    ]);
  });

  test("a search that did not finish is never taken for a clean bill", async () => {
    const graph = await graphOf(DOORS, { complete: false });
    for (const form of [mapAsSvg, mapAsDot]) expect(form(graph)).toContain("The search did not finish");
  });
});

describe("layout", () => {
  const overlap = (a, b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
  const clashes = (rects) => rects.filter((one, index) => rects.slice(0, index).some((other) => overlap(one, other)));
  const tangle = (size) =>
    script(
      Object.fromEntries(
        Array.from({ length: size }, (_, at) => [
          `d${at}`,
          at === size - 1 ? END : optionsTo(`d${at + 1}`, `d${(at * at + 7) % size}`, `d${Math.max(at - 2, 0)}`),
        ]),
      ),
    );

  test.each([25, 1500])(
    "each of %i tangled dialogues is drawn once, in its panel and clear of the rest",
    async (size) => {
      const { panels } = draw(await graphOf(tangle(size)));
      const drawn = panels.flatMap(({ boxes }) =>
        boxes.flatMap(({ shape, vertices }) => (shape === "door" ? [] : vertices)),
      );
      expect(drawn.sort((a, b) => a - b)).toEqual([...Array(size).keys()]);
      expect(clashes(panels)).toEqual([]);
      for (const { boxes, edges, width, height } of panels) {
        const rects = [...boxes, ...edges.map(({ label }) => label)];
        expect(clashes(rects)).toEqual([]);
        expect(rects.filter((r) => !(r.x > 0 && r.y > 0 && r.x + r.width < width && r.y + r.height < height))).toEqual(
          [],
        );
      }
    },
  );

  test("a box that nothing leads to stands above its target, however late it comes", () => {
    const sizes = Array(3).fill({ width: 10, height: 10 });
    const joins = [0, 2].map((from) => ({ from, to: 1 }));
    const [first, target, late] = layOutInLayers(sizes, joins).boxes;
    expect(late.y).toBe(first.y);
    expect(late.y).toBeLessThan(target.y);
  });

  test("a link to another event ends in a door, and a road joins the panels", async () => {
    const { panels, roads } = draw(
      await graphOf(script({ a: 'event = "night"', b: END }, '[event.night]\ndialogue = "b"')),
    );
    expect(wordsIn(panels[0])).toEqual(["► START | a | a", "→ night"]);
    expect(roads.map(({ from, to }) => [from, to])).toEqual([[0, 1]]);
  });

  test("Chinese is measured a full em wide and breaks anywhere, and English breaks at spaces", () => {
    expect(textWidth("失落的旋律", { size: 12 })).toBe(62);
    expect(fitText("失落的旋律失落的旋律失落", { size: 12 }, 62, 2)).toEqual(["失落的旋律", "失落的旋…"]);
    expect(fitText("one two three", { size: 12 }, 62, 2)).toEqual(["one two", "three"]);
  });
});

describe("an author's text", () => {
  const AWKWARD = `[dialogue.__proto__]\ntext = "<b>&lt;\\"\\\\N\\u001b\\uffff"\n${END}`;

  test("stays text in SVG", async () => {
    expect(mapAsSvg(await graphOf(AWKWARD))).toContain(">&#60;b&#62;&#38;lt;&#34;\\N\ufffd\ufffd</text>");
  });

  test("stays text in DOT", async () => {
    expect(mapAsDot(await graphOf(AWKWARD))).toContain('\\n__proto__\\n<b>&amp;lt;\\"\\\\N\ufffd\ufffd"');
  });
});

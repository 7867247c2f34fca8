import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { gameFolder } from "../../../../test/support/games.ts";
import { detailsOf } from "../../../hosts/common/library.ts";
import { loadGame } from "../../../hosts/node/library.ts";
import type { Proof } from "../../../prover/proof.ts";
import { prove } from "../../../prover/prove.ts";
import { searchOf } from "../../../studio/map-viewer/search.ts";
import { atlasOf } from "../../../tools/map/atlas.ts";
import { mapAsDot } from "../../../tools/map/dot.ts";
import { draw } from "../../../tools/map/draw.ts";
import type { Panel, TextRow } from "../../../tools/map/drawing.ts";
import type { StoryGraph } from "../../../tools/map/graph.ts";
import { storyGraph } from "../../../tools/map/story-graph.ts";

const NOTHING_FOUND: Proof = {
  complete: true,
  states: 0,
  endings: [],
  unreachable: [],
  deadOptions: [],
  traps: [],
  errors: [],
  blockers: [],
};

const CELLAR = /```toml\n(.*?)```/s.exec(readFileSync("docs/adventures.md", "utf8"))?.[1] ?? "";

const HOUSE = `flags = ["open"]
[room.hall]
items = ["whistle"]
exits = { north = "study", east = { to = "shed", if = "open" }, west = "maze" }
[room.study]
exits = { south = "hall", southeast = "shed", down = "pit" }
[room.shed]
exits.out = "hall"
[room.pit]
enter = [{ if = "open", next = "fall" }]
[room.maze]
mapped = false
exits = { north = "maze", east = "hall" }
[item.whistle]
on = [{ verb = "blow", next = "dog" }, { verb = "bury", if = "in shed", next = "fall" }]
[dialogue.dog]
text = "Woof."
return = true
[dialogue.fall]
text = "Down."
end = ""
`;

async function detailsFor(script: string): Promise<ReturnType<typeof detailsOf>> {
  const { game, diagnostics } = await loadGame(gameFolder(script));
  if (!game) throw new Error(diagnostics.map(({ message }) => message).join("\n"));
  return detailsOf(game);
}

const graphOf = async (script: string, proof: Partial<Proof> = {}): Promise<StoryGraph> =>
  storyGraph(await detailsFor(script), { ...NOTHING_FOUND, ...proof });

function panelOf(graph: StoryGraph, title: string): Panel {
  const panel = draw(graph).panels.find((each) => each.title === title);
  if (!panel) throw new Error(`There is no panel "${title}".`);
  return panel;
}

const wordsOf = ({ rows }: { readonly rows: readonly TextRow[] }): string => rows.map(([, text]) => text).join(" | ");
const boxesIn = (graph: StoryGraph, title: string): string[] => panelOf(graph, title).boxes.map(wordsOf);
const arrowsOf = ({ vertices }: StoryGraph): string[] =>
  vertices.flatMap(({ id, arrows }) =>
    arrows.map(({ to, label, hasCondition }) => `${id}>${vertices[to]?.id} ${label}${hasCondition ? " ?" : ""}`),
  );

describe("rooms", () => {
  test("a room names who and what starts there, even in the dark, and has doors for stairs and commands", async () => {
    const graph = await graphOf(CELLAR);
    expect(graph.size).toBe("2 dialogues, 2 rooms, 1 duel, 2 endings");
    expect(boxesIn(graph, "Ground floor")).toEqual([
      "► START | Kitchen | Cook | brass lamp, iron key, poker",
      "◊ down | ↓ Cellar",
      "give cheese to Cook | → supper",
    ]);
    expect(boxesIn(graph, "1 floor down")).toEqual([
      "● DARK | Cellar | giant rat",
      "up | ↑ Kitchen",
      "attack giant rat | → Giant rat",
    ]);
  });

  test("rooms lie on their compass grid, and a higher floor lies above a lower one", async () => {
    const graph = await graphOf(HOUSE);
    const ground = panelOf(graph, "Ground floor");
    const middles = ground.boxes.flatMap(({ foot, vertices: [vertex = 0], x, y, height }) =>
      foot === undefined ? [] : `${graph.vertices[vertex]?.id} ${x} ${Math.floor(y + height / 2)}`,
    );
    expect(middles.sort()).toEqual(["hall 28 233", "shed 311 233", "study 28 95"]);
    expect(panelOf(graph, "1 floor down").y).toBe(ground.y + ground.height + 90);
  });

  test("an exit is labelled only if it has a condition or its line does not show its direction", async () => {
    const graph = await graphOf(HOUSE);
    const { boxes, edges } = panelOf(graph, "Ground floor");
    const idOf = (box: number): string | undefined => graph.vertices[boxes[box]?.vertices[0] ?? 0]?.id;
    expect(edges.map((edge) => [idOf(edge.from), idOf(edge.to), edge.isTwoWay, edge.dashed, wordsOf(edge)])).toEqual([
      ["hall", "study", true, false, ""],
      ["hall", "shed", true, true, "◊ east → | out ←"],
      ["study", "shed", false, false, ""],
    ]);
    expect(boxes.map(wordsOf)).toContain("down, one way | ↓ pit");
  });

  test("rooms off the player's map have a panel of their own", async () => {
    expect(boxesIn(await graphOf(HOUSE), "Off the player’s map")).toEqual(["maze", "↑ maze", "→ hall | Ground floor"]);
  });

  test("a portable item's command is drawn once, or from the one room that it is meant for", async () => {
    const graph = await graphOf(HOUSE);
    expect(arrowsOf(graph).filter((arrow) => />(dog|fall)/.test(arrow))).toEqual([
      "shed>fall bury whistle",
      "pit>fall on entering ?",
      "blow whistle>dog blow whistle",
    ]);
    expect(boxesIn(graph, "From any room")).toEqual(["IN ANY ROOM", "dog | Woof. | ↑ back to the player’s room"]);
  });

  test("a trigger that starts a room stays off the grid", async () => {
    const graph = await graphOf(`${HOUSE}[event.drop]\nroom = "pit"\n[trigger.opened]\nif = "open"\nevent = "drop"\n`);
    expect(boxesIn(graph, "Triggers")).toEqual(["TRIGGER | opened", "→ pit | 1 floor down"]);
  });

  test("a search finds a room by its name, its things and its text", async () => {
    const details = await detailsFor(CELLAR.replace('name = "Kitchen"', 'name = "Scullery"'));
    const { entries } = atlasOf(storyGraph(details, NOTHING_FOUND), details.sources);
    const found = (query: string): unknown[] => searchOf(entries)(query).map(({ vertex }) => entries[vertex]?.id);
    expect(["scullery", "poker", "since sunday", "gnawed"].map(found)).toEqual([
      ["kitchen"],
      ["kitchen"],
      ["kitchen"],
      ["cellar"],
    ]);
  });

  test.skipIf(spawnSync("dot", ["-V"]).error)("Graphviz keeps the rooms on their grid", async () => {
    const { stdout } = spawnSync("dot", ["-Tplain"], { input: mapAsDot(await graphOf(HOUSE)), encoding: "utf8" });
    const [hall, study, shed] = ["hall", "study", "shed"].map((id) => {
      const [, x, y] = new RegExp(`^node n\\d+ (\\S+) (\\S+) \\S+ \\S+ "(► START\\\\n)?${id}`, "m").exec(stdout) ?? [];
      return [Number(x), Number(y)];
    });
    const fromHall = (room: number[] = []): number[] => room.map((at, axis) => Math.sign(at - (hall?.[axis] ?? 0)));
    expect([study, shed].map(fromHall)).toEqual([
      [0, 1],
      [1, 0],
    ]);
  });
});

describe("duels", () => {
  test("a duel links to what follows each outcome", async () => {
    const graph = await graphOf(CELLAR.replace('lose = "bitten"', 'lose = "bitten", win = "supper", run = "bitten"'));
    expect(arrowsOf(graph).slice(-3)).toEqual(["rat>supper win", "rat>bitten lose", "rat>bitten run"]);
  });

  test("going back to the room is no link", async () => {
    const graph = await graphOf(CELLAR);
    expect(arrowsOf(graph).filter((arrow) => arrow.startsWith("rat"))).toEqual(["rat>bitten lose"]);
    expect(boxesIn(graph, "From Cellar")[0]).toBe("DUEL | Giant rat | Health 8 | win, run: back to the room");
  });
});

describe("marks", () => {
  const marksOf = ({ vertices }: StoryGraph): string[] =>
    vertices.flatMap(({ kind, id, mark }) => (mark ? `${kind} ${id} ${mark}` : []));

  test("of places that share an id, only the one that is meant is marked", async () => {
    const script = `${HOUSE}[dialogue.pit]\ntext = "Pit."\nreturn = true\n`;
    expect(marksOf(await graphOf(script, { unreachable: ["pit"], unreachableKinds: ["dialogue"] }))).toEqual([
      "dialogue pit unreachable",
    ]);
    const details = await detailsFor(`[room.hall]
      exits = { down = "pit", out = { next = "pit" } }
      [room.pit]
      [dialogue]
      pit = { text = "You step over it.", next = "home" }
      home = { text = "Home.", end = "" }`);
    expect(marksOf(storyGraph(details, prove(details))).sort()).toEqual(["room hall cause", "room pit trap"]);
  });

  test("an exit that is a point of no return is marked, and the room's others are not", async () => {
    const details = await detailsFor(HOUSE);
    const exits = details.game.nodes.flatMap((node) =>
      node.kind === "room" && node.name === "study" ? node.rules : [],
    );
    const { file, line, column } = details.sources.locate(exits.find(({ exit }) => exit === 2)?.origin ?? 0);
    const causes = [{ at: "study", text: "down", luck: false, witness: [], file, line, column }];
    const graph = storyGraph(details, {
      ...NOTHING_FOUND,
      traps: [{ at: "pit", witness: [], reason: "", stuckAt: ["pit"], causes }],
    });
    expect(marksOf(graph)).toEqual(["room study cause", "room pit trap"]);
    expect(graph.findings.map(({ title }) => title)).toEqual(["Stuck at pit", "“down” at study"]);
    expect(boxesIn(graph, "Ground floor").filter((words) => words.startsWith("▲"))).toEqual([
      "▲ POINT OF NO RETURN | study",
      "▲ down, one way | ↓ pit",
    ]);
  });

  test("a kind of place that the map does not know is a plain box", async () => {
    const graph = await graphOf(
      '[dialogue.start]\ntext = "Go."\nnext = "b"\n[dialogue.b]\ntext = "Jump."\nnext = "c"\n[dialogue.c]\ntext = "."\nend = ""',
    );
    const vertices = graph.vertices.map((vertex) =>
      vertex.id === "b" ? { ...vertex, kind: "level" as never } : vertex,
    );
    expect(draw({ ...graph, vertices }).panels[0]?.boxes.map(({ shape }) => shape)).toEqual([
      "start",
      "place",
      "ending",
    ]);
  });
});

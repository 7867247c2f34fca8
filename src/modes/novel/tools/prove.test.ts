import fc from "fast-check";
import { stringify } from "smol-toml";
import { expect, test } from "vitest";
import { gameFolder, playFolder } from "../../../../test/support/games.ts";
import { loadGame, startPlaythrough } from "../../../hosts/node/library.ts";
import { load } from "../../../hosts/node/load.ts";
import { prove } from "../../../prover/prove.ts";

const readingOf = (files) => load(gameFolder(files)).reading;
const verdictsOf = ({ endings }) => Object.fromEntries(endings.map(({ id, verdict }) => [id, verdict]));
const inInk = (story, script = "") => ({ "script.toml": `include = "story.ink"\n${script}`, "story.ink": story });
const ENDS = (...ids) => ids.map((id) => `dialogue.${id} = { text = "${id}", end = "" }`).join("\n");

async function proved(files, options) {
  const proof = prove(readingOf(files), options);
  for (const { id, witness = [], verdict } of proof.endings) {
    const play = await playFolder(gameFolder(files));
    for (const line of witness) expect(play.send(line).error).toBeUndefined();
    if (verdict === "reachable") expect(play.frame.ending).toBe(id);
  }
  return proof;
}

test("an answer is each text that it is compared with, or any other", async () => {
  const proof = await proved(`texts = { word = "none", copy = "" }
dialogue.start = { lines = "{{ask word}} Password?\\n{{do copy = word}}", branch = [
  { if = 'copy == "sesame"', next = "open" }, { if = 'word == "none"', next = "silent" },
  { if = 'word == " x"', next = "never" }, { next = "wrong" } ] }
${ENDS("open", "silent", "never", "wrong")}`);
  expect(proof.complete).toBe(true);
  expect(proof.endings.map(({ witness }) => witness)).toEqual([["sesame"], [""], undefined, ["Anything"]]);
});

test("two answers can be the same or differ", async () => {
  const proof = await proved(`texts = { one = "a", two = "a", secret = "Rumpel" }
dialogue.start = { lines = "{{ask one}} One?\\n{{ask two}} Two?", branch = [
  { if = 'one == "a" or two == "a"', next = "plain" }, { if = "one == secret", next = "guessed" },
  { if = "one == two", next = "same" }, { if = "two != secret", next = "differ" }, { next = "plain" } ] }
${ENDS("plain", "guessed", "same", "differ")}`);
  expect([proof.complete, ...new Set(Object.values(verdictsOf(proof)))]).toEqual([true, "reachable"]);
});

const asking = (test) =>
  inInk(
    `VAR name = "Al"\nWho? # ask name\nHi, {name}.\n* [I am {name}]\n- {${test}: -> yes | -> no}\n== yes\n-> END\n== no\n-> END`,
  );

test("in ink, a whole answer is proved, and a look inside one is unknown", async () => {
  expect(await proved(asking('name == "Bo"'))).toMatchObject({ complete: true, traps: [] });
  for (const test of ['name ? "son"', 'name + "!" == "Bo!"']) {
    const proof = await proved(asking(test));
    expect([proof.undecided.cause, verdictsOf(proof)]).toEqual(["answer", { yes: "unknown", no: "reachable" }]);
  }
});

const routes = (third, persistent = '["a", "b"]') => `id = "routes"
flags = ["a", "b", "c"]
persistent = ${persistent}
dialogue.start = { text = "Go.", option = [
  { text = "A", if = "not a", do = "a = true; c = true", next = "first" },
  { text = "B", if = "not b", do = "b = true", next = "second" },
  { text = "C", if = "${third}", next = "third" } ] }
${ENDS("first", "second", "third")}`;

test("a true ending is reached across plays", async () => {
  const proof = await proved(routes("a and b"));
  expect(proof).toMatchObject({ complete: true, traps: [], deadOptions: [] });
  expect(proof.endings[2].witness.filter((line) => line === ":restart")).toHaveLength(2);
});

test("a value that is not persistent is forgotten, and a later play can be a trap", async () => {
  const proof = await proved(routes("c"));
  expect([proof.complete, verdictsOf(proof).third]).toEqual([true, "unreachable"]);
  const play = await playFolder(gameFolder(routes("c")));
  for (const line of proof.traps[0].witness) play.send(line);
  expect(play.view.stuck).toBeDefined();
});

test("ink's variables outlast a play, with luck on both sides of the restart", async () => {
  const story = `VAR wins = 0\n~ temp roll = RANDOM(1, 6)\nYou roll.\n* [Look]\n- {roll + RANDOM(1, 6) == 12: -> lucky}\n-> END
== lucky\n{wins == 1: -> twice}\n~ wins = 1\nOnce.\n-> END\n== twice\nTwice.\n-> END`;
  const proof = await proved(inInk(story, 'persistent = ["wins"]'));
  expect([proof.complete, verdictsOf(proof).twice]).toEqual([true, "reachable"]);
});

test("--since tries the saves of later plays", () => {
  const since = readingOf(routes("a and b")).game;
  expect(prove(readingOf(routes("a and b")), { since }).since.verdict).toBe("safe");
  const { stranded } = prove(readingOf(routes("c")), { since }).since;
  expect(stranded[0].witness).toContain(":restart");
});

const TESTS = ["a", "not a", "b", "not b", "a and b", 'word == "x"', 'word != "y"', "word == kept", "word != kept"];
const ACTIONS = ["a = true", "a = false", "b = true", "kept = word", 'kept = "y"'];
const PLACES = ["p0", "p1", "p2", "p3", "e0", "e1", "e2"];
const option = fc.record(
  {
    text: fc.constant("Go"),
    next: fc.constantFrom(...PLACES),
    if: fc.constantFrom(...TESTS),
    do: fc.constantFrom(...ACTIONS),
  },
  { requiredKeys: ["text", "next"], noNullPrototype: true },
);
const dialogue = fc.record({
  lines: fc.constantFrom("Well?", "Well?", "{{ask word}} Say it.\nWell?"),
  option: fc.array(option, { minLength: 2, maxLength: 3 }),
});
const story = fc
  .tuple(fc.array(dialogue, { minLength: 4, maxLength: 4 }), fc.subarray(["a", "b", "kept"]))
  .map(([dialogues, persistent]) =>
    stringify({
      flags: ["a", "b"],
      texts: { word: "", kept: "k" },
      persistent,
      dialogue: Object.fromEntries(PLACES.map((id, index) => [id, dialogues[index] ?? { text: "Over.", end: "" }])),
    }),
  );

/** Types everything in turn, and starts again at each ending. */
function playEveryWay(game) {
  const inputsAt = ({ awaiting, choices }) =>
    ({ none: [":restart"], text: ["", "x", "y", "k", "one", "two"] })[awaiting] ??
    choices.map((_, index) => `${index + 1}`);
  const states = new Map();
  const visit = (play) => {
    const { at, line, state } = play.save();
    const key = JSON.stringify([at, line.index, state.flag, state.variable]);
    if (!states.has(key))
      states.set(key, { save: { ...play.save(), history: undefined }, frame: play.frame, next: [] });
    return states.get(key);
  };
  visit(startPlaythrough(game));
  for (const state of states.values()) {
    for (const input of inputsAt(state.frame)) {
      const play = startPlaythrough(game);
      // An ending stores its values as it is reached, so play comes to it again from the state before.
      const [save, ...lines] = input === ":restart" ? [...state.way, input] : [state.save, input];
      play.restore(save);
      if (lines.some((line) => play.send(line).error)) continue;
      state.next.push(Object.assign(visit(play), { way: [save, ...lines] }));
    }
  }
  const all = [...states.values()];
  const safe = new Set(all.filter(({ frame }) => frame.ending));
  for (const _ of all) for (const state of all) if (state.next.some((each) => safe.has(each))) safe.add(state);
  return {
    endings: [...new Set(all.flatMap(({ frame }) => frame.ending ?? []))].sort(),
    hasTrap: safe.size < all.length,
  };
}

test("in random stories with answers and later plays, the proof agrees with a player who tries everything", async () => {
  const property = fc.asyncProperty(story, async (script) => {
    const folder = gameFolder(script);
    const { complete, endings, traps } = prove(load(folder).reading);
    const reached = endings.flatMap(({ id, verdict }) => (verdict === "reachable" ? id : []));
    expect({ complete, endings: reached, hasTrap: traps.length > 0 }).toEqual({
      complete: true,
      ...playEveryWay((await loadGame(folder)).game),
    });
  });
  await fc.assert(property, {
    seed: Number(process.env.PROOF_SEED ?? 1),
    numRuns: Number(process.env.PROOF_RUNS ?? 15),
  });
}, 600_000);

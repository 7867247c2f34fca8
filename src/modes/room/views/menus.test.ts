import { expect, test } from "vitest";
import { MANOR } from "../../../../test/support/adventure.ts";
import { COTTAGE } from "../../../../test/support/furnished-world.ts";
import { gameFolder, sendAll } from "../../../../test/support/games.ts";
import { sampleOf } from "../../../../test/support/thorough.ts";
import { Refusal } from "../../../core/run.ts";
import { Playthrough } from "../../../engine/playthrough.ts";
import { currentNode } from "../../../engine/step.ts";
import { load } from "../../../hosts/node/load.ts";
import { room } from "../rules/mode.ts";
import { findMentions } from "../web/mentions.ts";
import { Menus } from "./menus.ts";

const playOf = (script) => new Playthrough(load(gameFolder(script)).reading.game, { seed: 1 });

function tappable(play, read = play.backlog.map(({ text }) => text)) {
  const { surroundings } = play.view;
  const menus = new Menus(surroundings, play.game.words, read);
  const within = ({ entries }) => entries.flatMap((entry) => (entry.opens ? within(entry.opens()) : entry.command));
  const all = [menus.general, ...surroundings.things.map((thing) => menus.of(thing))];
  return [...surroundings.exits.map(({ command }) => command), ...all.flatMap(within)];
}

test.each(
  sampleOf([
    ["a cottage", COTTAGE.replace('"nail", ', '"nail", "nail", '), ["take key and 2 nails", "unlock door. n"]],
    ["a manor", MANOR, ["take all", "n"]],
  ]),
)("in %s, every allowed move can be tapped by a player who has read its word", (_, script, lines) => {
  const play = playOf(script);
  const [rules] = room.rules;
  for (const line of lines) {
    sendAll(play, line);
    const { run } = play.timeline;
    const node = currentNode(run);
    const allowed = Array.from({ length: rules.moveCount(node) }, (_, move) => move).filter((move) =>
      rules.allows(run, node, move),
    );
    const missed = new Set(allowed);
    const commands = [...new Set(tappable(play, ["xyzzy swordfish"]))];
    // There are thousands, so those that look like a move's own spelling are tried first.
    const spelled = allowed.map((move) => rules.spell(run, node, move).split(" ")[0]);
    const isLikely = (command) => Number(spelled.includes(command.split(" ")[0]));
    for (const command of commands.sort((one, other) => isLikely(other) - isLikely(one))) {
      if (missed.size === 0) break;
      try {
        missed.delete(rules.parse(run, node, command, {}).move);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
      }
    }
    expect([...missed].map((move) => rules.spell(run, node, move))).toEqual([]);
  }
});

test("an author's word is in no menu until the player has read it", () => {
  const play =
    playOf(`room.a = { items = ["book"], characters = ["troll"], on = { verb = "say plugh", text = "Poof." } }
item.book.desc = "Trolls hate being tickled. The password is plugh, or else swordfish."
character.troll = { on = { verb = "tickle", do = "remove troll" }, topics.swordfish = { secret = true, text = "Pass." } }`);
  const secrets = () => [
    ...new Set(tappable(play).flatMap((command) => command.match(/tickle|plugh|swordfish/) ?? [])),
  ];
  expect(secrets()).toEqual([]);
  sendAll(play, "read book");
  expect(secrets().sort()).toEqual(["plugh", "swordfish", "tickle"]);
});

test.each([
  ["en", "A chute drops away to the north-east, and you can go in.", ["chute", "north-east"]],
  ["fr", "La porte est au nord-est, et la cour est à l'est.", ["nord-est", "est"]],
  ["es", "Este pasillo sigue al este.", ["este"]],
  ["zh-TW", "東邊有一扇門。", ["東邊"]],
])("in %s, the exits in %j can be tapped", (language, line, words) => {
  const play = playOf(
    `language = "${language}"\nroom.a.exits = { east = "a", northeast = "a", in = "a", chute = "a" }`,
  );
  const parts = findMentions(line, play.view.surroundings, false);
  expect(parts.flatMap(({ text, target }) => (target ? text : []))).toEqual(words);
});

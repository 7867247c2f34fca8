import { holds } from "../../../../core/expression.ts";
import { renderText } from "../../../../core/render-text.ts";
import { fill } from "../../../../core/words/words.ts";
import { automapOf } from "../automap.ts";
import { inventoryOf } from "../listing.ts";
import type { Scope } from "../scope.ts";
import { STANDING_ALONE, usualVerbs } from "../verbs.ts";
import type { Rule } from "../world.ts";
import { listedExits } from "./going.ts";
import { topicList } from "./speech.ts";

/** Gives what a verb says by itself, or undefined if it needs a thing. */
export function answerAlone(scope: Scope, verb: string): string | undefined {
  const { run, node, words } = scope;
  switch (verb) {
    case "look":
      return renderText(node.description, run).text;
    case "inventory":
      return inventoryOf(run);
    case "exits": {
      const list = listedExits(scope)
        .map(({ name }) => name)
        .join(words.listSeparator);
      return list ? fill(words.exitList, { list }) : words.noExits;
    }
    case "topics":
      return scope.people.flatMap((person) => topicList(scope, person) ?? []).join("\n") || words.noTopics;
    case "score": {
      const lines = run.game.statuses
        .filter(({ shownIf }) => holds(shownIf, run))
        .map(({ name, slot }) => fill(words.ownedThing, { who: name, thing: run.get(slot) }));
      return lines.join("\n") || words.noScore;
    }
    case "map":
      return mapInWords(scope);
    case "help":
      return words.helpCommands;
    case "verbose":
    case "brief":
      scope.memory.descriptions = verb;
      return verb === "brief" ? words.nowBrief : words.nowVerbose;
    case "wait":
      return words.timePasses;
    case "listen":
      return words.nothingHeard;
    case "smell":
      return words.nothingSmelt;
    default:
      return STANDING_ALONE.has(verb) || standsAloneSomewhere(scope, verb) ? words.nothingHappens : undefined;
  }
}

/** The verb may be a magic word, said in the wrong room, and then asking "what?" would be nonsense. */
function standsAloneSomewhere({ run, world, words }: Scope, verb: string): boolean {
  if (usualVerbs(words).includes(verb)) return false;
  const standsAlone = ({ verbs, thing, spares }: Rule): boolean =>
    thing === undefined && !spares && verbs.includes(verb);
  return (
    world.rules.some(standsAlone) || run.game.nodes.some((node) => node.kind === "room" && node.rules.some(standsAlone))
  );
}

function mapInWords({ run, node }: Scope): string {
  const { words } = run.game;
  const { rooms, links } = automapOf(run, node);
  const lines = rooms.map(({ name, isHere }, index) => {
    const ways = links
      .filter(({ from }) => from === index)
      .map(({ direction, to }) => `${direction} → ${rooms[to ?? -1]?.name ?? "?"}`);
    return fill(words.ownedThing, {
      who: isHere ? `${name} (${words.youAreHere})` : name,
      thing: ways.join(words.listSeparator),
    });
  });
  return [words.roomsSeen, ...lines].join("\n");
}

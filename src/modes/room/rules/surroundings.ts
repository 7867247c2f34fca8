import { capitalised } from "../../../core/capitalised.ts";
import type { Run } from "../../../core/run.ts";
import { NONE } from "../../../core/state.ts";
import { fill } from "../../../core/words/words.ts";
import { textOf } from "../../../engine/typed/phrases.ts";
import { automapOf } from "./automap.ts";
import { COMPASS } from "./compass.ts";
import { listedExits } from "./parser/going.ts";
import { topicRules } from "./parser/speech.ts";
import { Scope } from "./scope.ts";
import { spellCommand } from "./spelling.ts";
import { jointOf, REPORTS, SPEAKING, STANDING_ALONE, usualVerbs, wordForJoint, wordForVerb } from "./verbs.ts";
import type { Action, Command, ExitView, RoomExit, RoomNode, Surroundings, ThingView } from "./world.ts";

/** These have buttons of their own, or mend and repeat what was typed. */
const UNTAPPED = new Set(["go", "say", "oops", "look", "map", ...SPEAKING]);

export function surroundingsOf(run: Run, node: RoomNode): Surroundings {
  const scope = new Scope(run, node);
  const usual = usualVerbs(scope.words).filter((verb) => !UNTAPPED.has(verb));
  const isAlone = (verb: string): boolean => REPORTS.has(verb) || STANDING_ALONE.has(verb);
  const standsAlone = (verb: string): boolean =>
    scope.commands.some(
      ({ verbs, thing, exit, spares }) => verbs.includes(verb) && (thing ?? exit ?? spares) === undefined,
    );
  const own = ownVerbs(scope);
  return {
    name: scope.isLit ? node.name : scope.words.darkness,
    isDark: !scope.isLit,
    // In the dark too, since a player without a keyboard must be able to feel their way out.
    exits: listedExits(scope).map((exit) => exitView(scope, exit)),
    things: scope.inSight.map((index): ThingView => {
      const { id, kind, name, names, icon } = scope.thing(index);
      return {
        id,
        kind,
        name,
        icon,
        names: [...new Set([name, ...names.map(textOf)])],
        isHeld: scope.isHeld(index),
        isCarried: !scope.inView.includes(index) && !scope.felt.includes(index),
        actions: actionsOn(scope, index),
      };
    }),
    verbs: [...usual.filter((verb) => !REPORTS.has(verb) && verb !== "yes" && verb !== "no"), "go", ...own].map(
      (verb) => ({ ...verbAction(scope, verb, own), joint: wordForJoint(scope.words, jointOf(verb), verb) }),
    ),
    commands: [...new Set([...usual.filter(isAlone), ...[...usual, ...own].filter(standsAlone)])].map((verb) =>
      verbAction(scope, verb, own),
    ),
    map: automapOf(run, node),
  };
}

/** Words such as "in" and "up" seldom mean an exit in prose, as a compass point or an author's own word does. */
function exitView({ world }: Scope, { name, direction, names }: RoomExit): ExitView {
  const usual = world.directions.filter((each) => each.direction === direction).map(({ phrase }) => textOf(phrase));
  const isWhole = (word: string): boolean => !/^\p{sc=Latn}{1,2}$/u.test(word);
  const inProse =
    COMPASS.has(direction) || usual.length === 0 ? [name, ...usual, ...names.slice(0, 1).map(textOf)] : [];
  return { label: name, command: name, names: [...new Set(inProse.filter(isWhole))] };
}

/** Gives the verbs of the author's rules here that are none of Wend's own. */
function ownVerbs({ commands, words }: Scope): string[] {
  const usual = usualVerbs(words);
  const isOwn = ({ verbs }: Command): boolean => !verbs.some((verb) => usual.includes(verb));
  return [...new Set(commands.flatMap((command) => (isOwn(command) ? command.verbs : [])))];
}

function verbAction({ world, words, commands }: Scope, verb: string, own: readonly string[]): Action {
  const word = wordForVerb(words, verb);
  const spellings = world.verbs.filter((each) => each.verb === verb);
  // In "say friend", only the second word needs a clue. A narrower word for one of Wend's verbs seldom does.
  const isUsual = (part: string): boolean =>
    world.verbs.some((each) => textOf(each.phrase) === part && !own.includes(each.verb));
  const isMarked = commands.some(({ verbs, isSecret }) => isSecret && verbs.includes(verb));
  const isSecret = own.includes(verb) && (isMarked || spellings.every(({ broader }) => !broader));
  const clues = isSecret ? spellings.map(({ phrase }) => phrase.filter((part) => !isUsual(part))) : undefined;
  return { label: capitalised(word), command: word, clues };
}

/** Everything that looks alike has the same few actions, so that the menu solves no puzzle. */
function actionsOn(scope: Scope, index: number): Action[] {
  const { words } = scope;
  const { kind, name, heldSlot, position } = scope.thing(index);
  const labelled = (label: string, count = ""): Action => ({
    label: [label, count].join(" ").trim(),
    command: [label.toLowerCase(), count, name].filter(Boolean).join(" "),
  });
  const verb = (id: string, count?: string): Action => labelled(capitalised(wordForVerb(words, id)), count);
  const joined = (id: string, joint = jointOf(id), count?: string): Action => {
    const [action, word] = [verb(id, count), wordForJoint(words, joint, id)];
    return { ...action, label: `${action.label} ${word}…`, joint: word };
  };
  const [isOpen, isLocked, isOn, isWorn] = (["open", "locked", "on", "worn"] as const).map((state) =>
    scope.isInState(index, state),
  );
  const carrier = scope.people.find((person) => !scope.inView.includes(index) && scope.within(person).includes(index));
  if (carrier !== undefined)
    return [labelled(words.actExamine), speaking(scope, { verbs: ["ask for"], thing: carrier, target: index })];

  const [isHeld, isPerson, isPile] = [
    scope.isHeld(index),
    kind === "character",
    position !== undefined && "piles" in position,
  ];
  const canTake =
    heldSlot !== undefined && (!isHeld || scope.find(({ thing, carrying }) => thing === index && carrying === "get"));
  const isOpponent = scope.find(
    ({ thing, verbs, origin }) => thing === index && verbs[0] === "attack" && origin === undefined,
  );
  const holders = scope.inView.flatMap((each) => (each === index ? [] : (scope.thing(each).holds?.preposition ?? [])));
  const topics = topicRules(scope, index).filter(
    (rule, at, all) =>
      at === all.findIndex(({ verbs, target }) => target === rule.target && verbs[0] === rule.verbs[0]),
  );
  return [
    labelled(words.actExamine),
    canTake && labelled(words.actGet),
    canTake && isPile && labelled(words.actGet, "1"),
    isPerson && labelled(words.actTalk),
    ...topics.map((rule) => speaking(scope, rule)),
    isOpponent && labelled(words.actAttack),
    isOpen !== undefined && verb(isOpen ? "close" : "open"),
    isLocked !== undefined && verb(isLocked ? "unlock" : "lock"),
    isOn !== undefined && verb(isOn ? "turn off" : "switch on"),
    isHeld && isWorn !== undefined && verb(isWorn ? "remove" : "wear"),
    (isHeld || (heldSlot === undefined && !isPerson)) && labelled(words.actUse),
    isHeld && joined("use"),
    ...(isHeld ? [...new Set(holders)] : []).flatMap((joint) => [
      joined("put", joint),
      isPile && joined("put", joint, "1"),
    ]),
    isHeld && scope.people.length > 0 && (scope.people.length > 1 ? joined("give") : labelled(words.actGive)),
    isHeld && labelled(words.actDrop),
    isHeld && isPile && labelled(words.actDrop, "1"),
  ].filter((action) => typeof action === "object");
}

function speaking(
  { run, node, words, world }: Scope,
  rule: Pick<Command, "verbs" | "thing" | "target" | "isSecret">,
): Action {
  const [verb = "ask"] = rule.verbs;
  const { name = "", names } = world.things[rule.target ?? NONE] ?? {};
  const wording = verb === "ask for" ? words.actAskFor : verb === "tell" ? words.actTellAbout : words.actAskAbout;
  const command = spellCommand(run.game, node, rule, undefined, true);
  return { label: fill(wording, { thing: name }), command, clues: rule.isSecret ? names : undefined };
}

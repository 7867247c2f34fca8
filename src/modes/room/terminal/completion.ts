import type { Surroundings } from "../rules/world.ts";

/** One way to finish what is being typed. */
export interface CommandCompletion {
  readonly label: string;
  /** This is all the text before the cursor, once it is taken. */
  readonly line: string;
}

/** This matches up to the last full stop, after which a new command starts. */
const EARLIER_COMMANDS = /^.*(?:[.;。]|\bthen )\s*/iu;
/** This matches after a space, or after any letter of a script that has no spaces. */
const WORD_START = /(?<=^|[\s\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}])/gu;

const SPOKEN = ["ask", "get", "look", "map", "quit", "restore", "save", "tell", "undo"];

const beginsWith = (text: string, start: string): boolean => text.toLowerCase().startsWith(start.toLowerCase());

/** Gives the ways to finish `typed`. They come from the surroundings alone, so none gives away anything unseen. */
export function completionsOf(typed: string, { verbs, commands, exits, things }: Surroundings): CommandCompletion[] {
  const command = typed.replace(EARLIER_COMMANDS, "").trimStart();
  const finish = (part: string, label: string): CommandCompletion => ({
    label,
    line: `${typed.slice(0, typed.length - part.length)}${label} `,
  });
  const ways = exits.map(({ label }) => label);
  // An author's own verb may be a puzzle's answer.
  const usual = [...verbs, ...commands].flatMap(({ command, clues }) => (clues ? [] : command));
  const openers = [...new Set([...ways, ...[...usual, ...SPOKEN].sort()])].filter((word) => beginsWith(word, command));
  if (openers.length > 0) return openers.map((word) => finish(command, word));

  // The longest tail goes first, so that "brass l" is finished as one name.
  for (const { index } of command.matchAll(WORD_START)) {
    if (index === 0) continue;
    const part = command.slice(index);
    const fitting = things.flatMap(({ name, names, actions }) => {
      const label = [name, ...names, ...name.split(" ")].find((each) => beginsWith(each, part));
      const suitsVerb = actions.some((action) => beginsWith(action.command, command.slice(0, index)));
      return label === undefined ? [] : [{ label: name.split(" ").includes(label) ? name : label, suitsVerb }];
    });
    const labels = [
      ...fitting.filter(({ suitsVerb }) => suitsVerb).map(({ label }) => label),
      ...fitting.map(({ label }) => label),
      ...ways.filter((way) => beginsWith(way, part)),
    ];
    if (labels.length > 0) return [...new Set(labels)].map((label) => finish(part, label));
  }
  return [];
}

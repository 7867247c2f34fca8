import { type Container, type Instruction, isCommand } from "../story.ts";

const LONGEST_NAME = 60;

/** Takes the marks of tags and emphasis out of some words, to name them by. */
export const plainWording = (text: string): string =>
  text
    .replace(/\ufdd1[^\ufdd2]*\ufdd2?|[\ufdd0-\ufdd7]|<\/?(i|em|b|strong)>/gi, "")
    .replace(/(\s|<br ?\/?>)+/gi, " ")
    .replace(/…( ?…)+/g, "…")
    .trim();

/** Gives the words that some instructions always say, with an ellipsis for whatever varies. */
function wordsIn(instructions: readonly Instruction[]): string {
  let depth = 0;
  const pieces = instructions.map((each) => {
    if (isCommand(each, "ev") || isCommand(each, "#")) depth++;
    if (isCommand(each, "/ev") || isCommand(each, "/#")) return --depth === 0 && isCommand(each, "/ev") ? "…" : "";
    if (depth > 0) return "";
    if (each.kind === "container" && !each.container.name) return "…";
    return each.kind === "value" ? `${each.value}` : "";
  });
  return pieces.join("");
}

/** Reads back from a choice point to the start of the expression that makes its strings. */
export function choiceWording({ content, named }: Container, strings: number): string {
  if (strings === 0) return "";
  let start = content.length;
  for (let depth = 0; --start > 0; ) {
    depth += Number(isCommand(content[start], "/ev")) - Number(isCommand(content[start], "ev"));
    if (depth === 0) break;
  }
  let [words, depth, left] = [wordsIn(named.get("s")?.content ?? []), 0, strings];
  for (let index = start, from = start; index < content.length && left > 0; index++) {
    if (isCommand(content[index], "str") && depth++ === 0) from = index;
    if (isCommand(content[index], "/str") && --depth === 0 && left-- > 0) words += wordsIn(content.slice(from, index));
  }
  return plainWording(words);
}

/** A sequence, or a gather with no label, is known by what it first says. */
export function firstWords(container: Container): string {
  const wordings = [...container.named.values()].filter(({ name }) => /^s\d/.test(name));
  const words = (wordings.length > 0 ? wordings : [container])
    .map(({ content }) => plainWording(wordsIn(content)))
    .join("|");
  return [...words].slice(0, LONGEST_NAME).join("");
}

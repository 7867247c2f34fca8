import { isRecord } from "../../../core/save-data.ts";
import type { Field } from "../../../formats/script/fields.ts";
import type { Shape } from "../../../formats/script/shape.ts";
import { asWord } from "../spelling.ts";
import type { Member } from "../workspace.ts";
import { idsOf, keywords, type Offer, type Offers, pathsOf } from "./offers.ts";

const LAST_WORD = /[\p{L}\p{N}\p{M}\p{So}_][\p{L}\p{N}\p{M}\p{So}_-]*$/u;
const VALUES = ["status", "flag", "text", "variable", "item", "condition", "character"];
const TEST_WORDS = ["not", "and", "or", "has", "seen", "true", "false", "min", "max"];
const TAG_WORDS = ["if", "else", "end", "br", "pause", "speed", "i", "b", "ruby"];

/** Gives the kinds of id that alone can follow the start of an expression or an action, if its last word decides. */
function kindsAfter(start: string, { visited, testWords, actionWords }: Shape): readonly string[] | undefined {
  const said = visited.find((table) => table === /\bseen\s+(\w+)\.$/.exec(start)?.[1]);
  if (start.endsWith(".")) return said ? [said] : ["status", "item"];
  if (/(^|[^\w-])(has|(gets?|loses?)(\s+\d*d?\d+)?)\s+$/.test(start)) return ["item"];
  const word = /(?:^|[^\w-])(\w+)\s+$/.exec(start)?.[1] ?? "";
  const followers = { seen: visited, ...testWords, ...(start.trim() === word && actionWords) };
  return new Map(Object.entries(followers)).get(word);
}

/** `typed` is the string up to the cursor, which stands at `end`. */
export function offersInText(
  member: Member,
  syntax: NonNullable<Field["syntax"]>,
  typed: string,
  end: number,
  quote: string,
): Offers {
  const { shape } = member.project.found;
  const line = typed.split(quote.startsWith('"') ? /\n|\\n/ : "\n").at(-1) ?? "";
  const word = LAST_WORD.exec(line.slice(-200))?.[0] ?? "";
  const before = line.slice(0, line.length - word.length);
  const found = (offers: readonly Offer[]): Offers => ({ start: end - word.length, offers });
  const names = (kinds: readonly string[]): Offer[] =>
    idsOf(member, kinds).map((offer) => ({ ...offer, text: asWord(offer.label, quote, shape) }));
  const inExpression = (start: string): Offer[] => {
    const kinds = kindsAfter(start, shape);
    return kinds ? names(kinds) : [...names(VALUES), ...keywords([...TEST_WORDS, ...Object.keys(shape.testWords)])];
  };
  const inActions = (start: string): Offer[] => {
    const action = start.split(/[;；]/).at(-1) ?? "";
    if (action.trim() !== "") return inExpression(action);
    const verbs = keywords(["get", "lose", ...Object.keys(shape.actionWords)]);
    return [
      ...names(["status", "flag", "text", "variable", "item", "character"]),
      ...idsOf(member, ["update"]),
      ...verbs,
    ];
  };
  if (syntax === "expression") return found(inExpression(before));
  if (syntax === "actions") return found(inActions(before));

  const opening = before.lastIndexOf("{{");
  if (opening < 0 || before.includes("}}", opening)) return found(syntax === "lines" ? inSpeech(member, before) : []);
  const inside = before.slice(opening + 2).trimStart();
  if (inside === "")
    return found([
      ...names(["status", "item", "character"]),
      ...keywords([...TAG_WORDS, ...(syntax === "lines" ? Object.keys(shape.lineTags) : [])]),
    ]);
  const [, tag = "", rest = ""] = /^(#|[a-z]+(?=\s))?(.*)/.exec(inside) ?? [];
  const { file, ids, values = [] } = new Map(Object.entries(shape.lineTags)).get(tag) ?? {};
  if (file) return pathsOf(member, file, rest + word, end);
  if (ids && rest.trim() === "") return found(idsOf(member, ids));
  if (ids) return found([...idsOf(member, ["expression"], rest.trim().split(/\s/)[0]), ...keywords(values)]);
  if (tag === "speed") return found(keywords(["slow", "normal", "fast", "instant"]));
  if (tag === "#" || tag === "pause" || tag === "ruby") return found([]);
  return found(tag === "do" ? inActions(rest) : inExpression(inside));
}

/** Offers a speaker at the start of a line, and their expression after a bracket. */
function inSpeech(member: Member, before: string): Offer[] {
  const start = before.replace(/^(\s*\{\{[^{}]*\}\})*/, "").trim();
  const characters = idsOf(member, ["character"]);
  if (start === "") return characters;
  const speaker = /^([^:：(（]+?)\s*[(（]$/.exec(start)?.[1]?.toLowerCase();
  const owner = characters.find(({ label, defined }) =>
    [label, isRecord(defined?.content) && defined.content.name].some((name) => String(name).toLowerCase() === speaker),
  );
  return owner ? idsOf(member, ["expression"], owner.label) : [];
}

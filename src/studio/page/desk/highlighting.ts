import { HighlightStyle, StreamLanguage, type StringStream, syntaxHighlighting } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { tags } from "@lezer/highlight";
import { extensionOf } from "../../../compiler/assets.ts";

interface Rule {
  readonly pattern: RegExp;
  readonly style: string;
  /** The reader goes on in this state. */
  readonly next?: string;
  readonly startsLine?: boolean;
}

/** Holds the rules of each state. Reading begins in `start`. */
type Grammar = Readonly<Record<string, readonly Rule[]>>;

const anywhere = (pattern: RegExp, style: string, next?: string): Rule => ({ pattern, style, next });
const first = (pattern: RegExp, style: string): Rule => ({ pattern, style, startsLine: true });

const TAG = anywhere(/^\{\{.*?\}\}/, "keyword");
const ESCAPE = anywhere(/^\\./, "escape");
const SPEAKER = first(/^[\p{L}\p{N}_-]+(?: ?[(（][^)）]*[)）])?(?::(?= )|：)/u, "typeName");

const TOML: Grammar = {
  start: [
    anywhere(/^#.*/, "comment"),
    first(/^\[\[?[^\],=]+\]\]?(?=\s*(#|$))/, "heading"),
    anywhere(/^"""/, "string", "lines"),
    anywhere(/^'''/, "string", "rawLines"),
    anywhere(/^"(?=.)/, "string", "text"),
    anywhere(/^'[^']*'?/, "string"),
    anywhere(/^[\p{L}\p{N}_.-]+(?=\s*=)/u, "propertyName"),
    anywhere(/^(-?\d[\d._]*|true|false)\b/, "number"),
  ],
  // A text that is still being typed ends with its line.
  text: [anywhere(/^("|.$)/, "string", "start"), TAG, ESCAPE, anywhere(/^./, "string")],
  lines: [anywhere(/^"{3,5}/, "string", "start"), SPEAKER, TAG, ESCAPE],
  rawLines: [anywhere(/^'{3,5}/, "string", "start"), SPEAKER, TAG],
};

const INK: Grammar = {
  start: [
    ESCAPE,
    anywhere(/^\/\/.*/, "comment"),
    anywhere(/^\/\*/, "comment", "comment"),
    first(/^=+[^=/]+=*/, "heading"),
    first(/^((VAR|CONST|LIST|INCLUDE|EXTERNAL)\b|~)((?!\/\/).)*/, "keyword"),
    first(/^TODO\b.*/, "comment"),
    first(/^([*+]\s*|-(?!>)\s*)+(\([\p{L}\p{N}_]+\))?/u, "propertyName"),
    anywhere(/^(->|<-)+\s*[\p{L}\p{N}_.]*/u, "link"),
    anywhere(/^#.*/, "meta"),
    anywhere(/^(\{[^{}|:]*[:}]|[{}|[\]]|<>)/, "keyword"),
    SPEAKER,
  ],
  comment: [anywhere(/^.*?\*\//, "comment", "start"), anywhere(/^.+/, "comment")],
};

/** Gamebooks, maps, walkthroughs and translations have little to mark. */
const OTHER: Grammar = {
  start: [first(/^#( .*|$)/, "comment"), first(/^:\w+:/, "heading"), first(/^([>?]|msg\w+)(?= )/, "keyword")],
};

function languageOf(grammar: Grammar, comment: string): Extension {
  const token = (stream: StringStream, state: { name: string }): string | null => {
    const isFirst = stream.string.search(/\S/) === stream.pos;
    const rule = grammar[state.name]?.find(
      ({ pattern, startsLine }) => (isFirst || !startsLine) && stream.match(pattern),
    );
    if (!rule) stream.next();
    state.name = rule?.next ?? state.name;
    return rule?.style ?? null;
  };
  return StreamLanguage.define({
    startState: () => ({ name: "start" }),
    token,
    languageData: { commentTokens: { line: comment } },
  });
}

const STYLE = HighlightStyle.define([
  { tag: [tags.comment, tags.meta], class: "is-comment" },
  { tag: tags.heading, class: "is-heading" },
  { tag: [tags.keyword, tags.escape, tags.number], class: "is-logic" },
  { tag: [tags.propertyName, tags.link], class: "is-key" },
  { tag: tags.typeName, class: "is-speaker" },
  { tag: tags.string, class: "is-string" },
]);

export function highlightingFor(path: string): Extension {
  const extension = extensionOf(path);
  const language = extension === "ink" ? languageOf(INK, "//") : languageOf(extension === "toml" ? TOML : OTHER, "#");
  return [language, syntaxHighlighting(STYLE)];
}

import { addTo } from "../../core/lists.ts";
import { pluralCategories } from "../../core/words/plurals.ts";
import { likeness } from "../../engine/saves/likeness.ts";
import { contextOf, entriesIn, isFilled, isFuzzy, keyOf, type PoEntry } from "./catalogue.ts";
import { pluralForms } from "./plural-forms.ts";
import type { PoFile, Uses } from "./translations.ts";

/** Below this, an old translation would mislead more than it helped. */
const LEAST_LIKENESS = 0.55;
/** Past this many pairs of a new message and an old one, only those of the same place are compared. */
const MOST_PAIRS = 1_000_000;
const MOST_REFERENCES = 5;

export interface Merged {
  readonly file: PoFile;
  readonly counts: Record<"translated" | "fuzzy" | "missing" | "obsolete", number>;
}

/** Brings a gettext file up to date. A translation that no longer applies stays in it, as an obsolete entry. */
export function merge(messages: readonly Uses[], language: string, title: string, old?: PoFile): Merged {
  const before = [...entriesIn(old?.obsolete), ...entriesIn(old?.translations)];
  const known = new Map(before.map((entry) => [keyOf(entry.msgctxt, entry.msgid), entry]));
  const wanted = new Set(messages.map(([first]) => keyOf(contextOf(first), first.text)));
  const left = [...known].flatMap(([key, entry]) => (!wanted.has(key) && entry.msgstr.some(Boolean) ? entry : []));
  const byText = new Map(before.filter(isFilled).map((entry) => [entry.msgid, entry]));
  const byPlace = new Map<string | undefined, PoEntry[]>();
  for (const entry of left) addTo(byPlace, placeIn(entry.comments?.extracted), entry);
  const isSmall = left.length * [...wanted].filter((key) => !known.has(key)).length <= MOST_PAIRS;

  const nearest = (text: string, extracted: string): PoEntry | undefined => {
    const rivals = isSmall ? left : (byPlace.get(placeIn(extracted)) ?? []).slice(0, MOST_PAIRS / messages.length);
    const scores = rivals.map(({ msgid }) => likeness(msgid, text, LEAST_LIKENESS));
    const best = scores.reduce((most, score) => Math.max(most, score), 0);
    return byText.get(text) ?? (best > 0 ? rivals[scores.indexOf(best)] : undefined);
  };
  const entries = messages.map((uses): PoEntry => {
    const [first] = uses;
    const { text, plural } = first;
    const [msgctxt, own] = [contextOf(first), commentsOn(uses)];
    const same = known.get(keyOf(msgctxt, text));
    const near = same ? undefined : nearest(text, own.extracted);
    const forms = (same ?? near)?.msgstr ?? [];
    const count = plural === undefined ? 1 : pluralCategories(language).length;
    const doubt = near && { flag: "fuzzy", previous: `msgid ${JSON.stringify(near.msgid)}` };
    return {
      msgctxt: msgctxt || undefined,
      msgid: text,
      msgid_plural: plural,
      msgstr: Array.from({ length: Math.max(count, same ? forms.length : 0) }, (_, index) => forms[index] ?? ""),
      comments: { ...(same ?? near)?.comments, ...doubt, ...own },
    };
  });

  const headers = {
    "Project-Id-Version": title.replace(/\s+/g, " "),
    Language: language.replaceAll("-", "_"),
    "MIME-Version": "1.0",
    "Content-Transfer-Encoding": "8bit",
    "Plural-Forms": pluralForms(language),
    ...old?.headers,
    "Content-Type": "text/plain; charset=utf-8",
  };
  const header = { msgid: "", msgstr: [], comments: old?.translations[""]?.[""]?.comments };
  const obsolete = left.map((entry) => ({ ...entry, comments: { ...entry.comments, reference: undefined } }));
  const fuzzy = entries.filter(isFuzzy).length;
  const translated = entries.filter((entry) => isFilled(entry) && !isFuzzy(entry)).length;
  return {
    file: { charset: "utf-8", headers, translations: inOrder([header, ...entries]), obsolete: inOrder(obsolete) },
    counts: { translated, fuzzy, missing: entries.length - translated - fuzzy, obsolete: left.length },
  };
}

/** The library writes a context at a time, and a translator needs the lines in the order of the story. */
const inOrder = (entries: readonly PoEntry[]): PoFile["translations"] => ({
  "": Object.fromEntries(entries.map((entry, index) => [entry.msgid && `#${index}`, entry])),
});

const placeIn = (comment = ""): string | undefined => /^Place: .*/m.exec(comment)?.[0];

function commentsOn(uses: Uses): { extracted: string; reference: string } {
  const [{ speaker, note }] = uses;
  const some = uses.slice(0, MOST_REFERENCES);
  const places = [...new Set(some.flatMap(({ place }) => place ?? []))].join(", ");
  const spans = some.flatMap(({ spot }) => spot?.span() ?? []);
  return {
    extracted: [speaker && `Speaker: ${speaker}`, places && `Place: ${places}`, note].filter(Boolean).join("\n"),
    reference: [...new Set(spans.map(({ file, line }) => `${file}:${line}`))].join("\n"),
  };
}

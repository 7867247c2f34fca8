import type { LineNode } from "../../core/nodes.ts";
import type { Spot } from "../diagnostics/source-file.ts";
import type { Cast, Holder } from "./cast.ts";
import type { Compiler } from "./compiler.ts";
import { Snippet } from "./language/snippet.ts";
import type { Definition } from "./script.ts";

export interface Speech extends Pick<LineNode, "speaker" | "portrait"> {
  readonly words: Snippet;
}

// Full-width brackets and colons are what a Chinese or Japanese keyboard types.
const SPEAKER = /^([^:：(（{"“「]{1,40}?)\s*(?:[(（]\s*([^\s)）]+)\s*[)）])?(?::(?:\s|$)|：)/du;
const LOOKS_LIKE_AN_ID = /^\p{Ll}[\p{Ll}\d_-]*$/u;

/** One of `lines`: `mara (wary): Words`, or narration. A leading colon keeps a line from being taken for speech. */
export function speechOfLine({ cast }: Compiler, line: Snippet): Speech {
  if (line.text.startsWith(": ")) return { words: line.slice(1).trim() };
  const found = SPEAKER.exec(line.text);
  if (!found) return { words: line };
  const [name, expression] = [1, 2]
    .map((group) => found.indices?.[group])
    .map((range) => range && line.slice(...range));
  if (!name) return { words: line };
  // "Rule one: never run" is narration, but "marra: Hello" is a slip.
  const holder =
    cast.speakerCalled(name.text) ?? (LOOKS_LIKE_AN_ID.test(name.text) ? cast.holderNamed(name.text, name) : undefined);
  if (!holder) return { words: line };
  return { ...spokenBy(cast, holder, expression ?? name, expression?.text), words: line.slice(found[0].length).trim() };
}

/** A dialogue's `text`, with its `character` and `tachie`. */
export function speechOfText({ script, cast }: Compiler, dialogue: Definition<"dialogue">): Speech | undefined {
  const text = dialogue.at("text");
  const character = dialogue.filled("character");
  const tachie = dialogue.filled("tachie");
  if (tachie && !character && !dialogue.isDamaged) {
    const message = `${dialogue.title} has a "tachie" but no "character", so no portrait shows`;
    script.diagnostics.report("narrator-tachie", tachie.keySpot, message, 'Name the "character", or remove "tachie".');
  }
  const holder = character && cast.holder(character);
  const speaker =
    character && holder && spokenBy(cast, holder, tachie ?? character, dialogue.get("tachie") || undefined);
  return text && { speaker: speaker?.speaker, portrait: speaker?.portrait, words: new Snippet(text) };
}

function spokenBy(cast: Cast, holder: Holder, spot: Spot, expression = "default"): Omit<Speech, "words"> {
  return { speaker: cast.speakerIndex(holder), portrait: cast.portrait(holder, expression, spot) };
}

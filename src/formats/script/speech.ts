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
const SPEAKER = /^([^:：(（{"“「]{1,40}?)\s*(?:[(（]\s*([^\s)）](?:[^)）]{0,38}[^\s)）])?)\s*[)）])?(:(?:\s|$)|：|:)/du;
const LEADING_TAGS = /^(?:\{\{[^{}]*\}\}\s*){1,100}/;
const LOOKS_LIKE_AN_ID = /^\p{Ll}[\p{Ll}\d_-]*$/u;

/** One of `lines`: `mara (wary): Words`, or narration. A leading colon keeps a line from being taken for speech. */
export function speechOfLine(compiler: Compiler, line: Snippet): Speech {
  const { cast } = compiler;
  if (!/[:：]/.test(line.text)) return { words: line };
  if (/^(: |：)/.test(line.text)) return { words: line.slice(1).trim() };
  const tags = LEADING_TAGS.exec(line.text)?.[0] ?? "";
  const rest = line.slice(tags.length);
  const found = SPEAKER.exec(rest.text);
  const [name, expression] = [1, 2]
    .map((group) => found?.indices?.[group])
    .map((range) => range && rest.slice(...range));
  if (!found || !name) return { words: line };
  const holder = cast.speakerCalled(name.text);
  if (holder && tags === "") {
    compiler.script.diagnostics.mentions?.written.push({
      kind: "character",
      id: holder.id,
      spot: name,
      spelling: "speaker",
    });
    return {
      ...spokenBy(cast, holder, expression ?? name, expression?.text),
      words: line.slice(found[0].length).trim(),
    };
  }
  if (holder) {
    const suggestion = "Put the speaker first, as in mara: {{pause}}Hello.";
    compiler.script.diagnostics.report("bad-tag", name, "A speaker cannot come after this line's tags", suggestion);
  } else if (tags === "" && found[3] !== ":") reportSlip(compiler, name);
  return { words: line };
}

/** "Rule one: never run" is narration, but "marra: Hello" and "Marra: Hello" are slips. */
function reportSlip({ cast, script }: Compiler, name: Snippet): void {
  const meant = cast.speakerLike(name.text);
  if ((meant === undefined && !LOOKS_LIKE_AN_ID.test(name.text)) || script.mayBeLost(name.text)) return;
  const cure = meant === undefined ? `Define [character.${name.text}].` : `Did you mean "${meant}"?`;
  const suggestion = `${cure} If this is narration, start the line with ": ".`;
  script.diagnostics.report("unknown-character", name, `There is no character "${name.text}"`, suggestion);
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

import { checkedGameId, deriveGameId, GameBuilder, titleFrom } from "../../compiler/builder.ts";
import type { Diagnostics } from "../../compiler/diagnostics/diagnostics.ts";
import { readSource } from "../../compiler/files.ts";
import { languageOf, namedLanguage } from "../../compiler/language.ts";
import { type FormatReader, NO_STORY, withinLimits } from "../../compiler/reading.ts";
import type { GameData } from "../../core/game.ts";
import { Emitter } from "./emit/emitter.ts";
import { InkSlots } from "./emit/slots.ts";
import { type Compiled, compileInk } from "./front-end/compile.ts";
import type { Inkjs } from "./front-end/inkjs.ts";
import { readCompiled, reportDamaged } from "./front-end/json.ts";
import { readStory } from "./front-end/read-story.ts";
import type { Position } from "./front-end/sources.ts";
import { Lowering } from "./lower/lowering.ts";
import type { Container, Story } from "./story.ts";

/** Stories in ink do real sums, so one step may pass far more nodes than a script's. */
export const INK_LOOP_ALLOWANCE = 2_000_000;
const LETTER_DELAY = 8;

/** Gives a reader of `.ink` files and compiled `.json` stories. inkjs is large, so it is loaded on demand. */
export const inkReader = (loadInkjs: () => Inkjs): FormatReader =>
  withinLimits((files, path, diagnostics) => {
    const source = /\.json$/i.test(path) ? readSource(files, path, diagnostics) : null;
    const compiled =
      source === null
        ? compileInk(loadInkjs(), files, [path], diagnostics)
        : source && readCompiled(loadInkjs(), source, diagnostics);
    const story = compiled && storyOf(compiled, diagnostics);
    if (!compiled || !story) return undefined;

    const builder = new GameBuilder();
    builder.loopAllowance = INK_LOOP_ALLOWANCE;
    const start = builder.reserve();
    const lowering = new Lowering(story, builder);
    const emitter = new Emitter(builder, lowering, new InkSlots(builder, story), new Map([[story.root, start]]));
    reportUnbound(lowering, diagnostics);

    const tags = globalTags(story.root);
    const stem = path.replace(/^.*\/|(\.ink)?\.\w+$/gi, "");
    const name =
      tags.get("title")?.value ||
      titleFrom(
        /^(main|story|root|index|game)$/i.test(stem) ? files.folderName : stem.replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2"),
      );
    const author = tags.get("author")?.value ?? "";
    const [id, language] = [tags.get("id"), tags.get("language")];
    const named = language && namedLanguage(language.value, language.position, diagnostics);
    const { places, data } = emitter;
    const game: GameData = {
      id: (id && checkedGameId(id.value, id.position, diagnostics)) ?? deriveGameId(name, author),
      isUntitled: !id && !tags.get("title")?.value,
      name,
      author,
      ...languageOf(named, (source ?? compiled.files.get(path))?.text ?? "", files),
      theme: { layout: "book" },
      letterDelay: LETTER_DELAY,
      ...builder.lists,
      start,
      places,
      ...NO_STORY,
      modeData: { ink: { ...data, speakers: [] } },
      statuses: [],
      items: [],
    };
    return { game, sources: builder, originalSaves: () => undefined, convertSave: () => undefined };
  });

/** Gives nothing, after a report, for a compiled story whose parts do not fit together. */
export function storyOf(compiled: Compiled, diagnostics: Diagnostics): Story | undefined {
  try {
    return readStory(compiled);
  } catch (error) {
    reportDamaged(compiled.start, error, diagnostics);
    return undefined;
  }
}

export function reportUnbound({ transfers: { unbound } }: Lowering, diagnostics: Diagnostics): void {
  for (const [name, position] of unbound) {
    const advice = `Unless a host binds it, it does nothing and gives no value. Add a fallback: === function ${name}(…)`;
    diagnostics.report(
      "unbound-external",
      position.naming(name),
      `The external function "${name}" has no fallback`,
      advice,
    );
  }
}

/** Reads the tags such as `# title: The Ferry` with which a story begins. */
function globalTags(root: Container): Map<string, { value: string; position: Position }> {
  const tags = new Map<string, { value: string; position: Position }>();
  let isInTag = false;
  const read = ({ content }: Container): boolean =>
    content.every((each) => {
      if (each.kind === "container") return read(each.container);
      if (each.kind === "command") isInTag = each.name === "#";
      const text = each.kind === "value" ? `${each.value}` : undefined;
      const [, key, value = ""] = (text && /^\ufdd1?\s*(\w+)\s*:([^\ufdd2]*)/.exec(text)) || [];
      const isTag = isInTag || text?.startsWith("\ufdd1") === true;
      if (isTag && key) tags.set(key.toLowerCase(), { value: value.trim(), position: each.position });
      return isTag || each.kind === "command" || text?.trim() === "";
    });
  read(root);
  return tags;
}

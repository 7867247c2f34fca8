import { mediaTypeOf } from "../../compiler/assets.ts";
import { type Language, languageOf, languageTag, namedLanguage, wordsIn } from "../../compiler/language.ts";
import { contrast } from "../../core/colour.ts";
import type { Theme } from "../../core/game.ts";
import type { ModeData } from "../../core/mode.ts";
import type { Words } from "../../core/words/words.ts";
import type { TomlValue } from "../toml/document.ts";
import { Entry } from "./entry.ts";
import { THEME } from "./schema.ts";
import type { Script } from "./script.ts";
import { hasType, refuseTags } from "./value-types.ts";

const READABLE_CONTRAST = 4.5;
const LETTERS_A_SECOND = 50;

/** Gives the players' words in the language that a script is written in, whichever it is being translated into. */
export function sourceWords({ top, files, shape }: Script): Words {
  const { words } = wordsIn(languageTag(top.get("language") ?? "") ?? "en", files, [shape.words]);
  const overrides = (top.at("words")?.entries ?? []).filter(({ value }) => typeof value === "string");
  return { ...words, ...Object.fromEntries(overrides.map(({ key, value }) => [key, value])) };
}

export function readLanguage(script: Script, text: string): Language {
  const { top, diagnostics, translator } = script;
  const tag = top.filled("language");
  const named = tag && namedLanguage(String(tag.value), tag, diagnostics);
  const language = languageOf(translator?.language ?? named, text, script.files, [script.shape.words]);
  const words: Record<string, string> = { ...language.words, ...translator?.words };
  for (const override of top.at("words")?.entries ?? []) {
    const key = String(override.key);
    if (!Object.hasOwn(words, key)) {
      const suggestion = diagnostics.didYouMean(
        key,
        Object.keys(words),
        "The manual's page on languages lists the keys.",
      );
      diagnostics.report("unknown-key", override.keySpot, `The players have no word called "${key}"`, suggestion);
    } else if (hasType(override, "text", diagnostics)) {
      refuseTags(override.value, override, key, diagnostics);
      words[key] =
        translator?.translate({ text: String(override.value), key, spot: override }) ?? String(override.value);
    }
  }
  return { ...language, words: { ...language.words, ...words } };
}

export function readTheme(script: Script, { novel }: ModeData): Theme {
  const { tables, top, diagnostics } = script;
  const hasPictures =
    [...tables.scene.values()].some((scene) => scene.get("background")) ||
    (novel?.illustrations.length ?? 0) > 0 ||
    novel?.titleScreen?.background !== undefined ||
    [...tables.character.values()].some((character) => character.has("tachie"));
  const source = top.at("theme");
  const theme = source && new Entry(source, THEME, "[theme]", script);
  const written = theme?.get("layout");
  const layout = written === "stage" || written === "book" ? written : hasPictures ? "stage" : "book";
  if (!theme) return { layout };
  if ((written ?? layout) !== layout)
    theme.refuse("layout", `There is no layout "${written}"`, 'Write "stage" or "book".');

  const [background, panel, text, accent] = (["background", "panel", "text", "accent"] as const).map((key) =>
    readColour(script, theme.at(key)),
  );
  if (panel && text && contrast(panel, text) < READABLE_CONTRAST) {
    const message = `Text in ${text} is hard to read on a panel in ${panel}`;
    diagnostics.report("low-contrast", theme.source.child("text"), message, "Make one lighter and the other darker.");
  }
  return { layout, background, panel, text, accent, ...readFont(script, theme.filled("font")) };
}

export function readColour({ diagnostics }: Script, colour: TomlValue | undefined): string | undefined {
  if (!colour) return undefined;
  const digits = /^#([\da-f]{3}|[\da-f]{6})$/.exec(String(colour.value).toLowerCase())?.[1];
  if (digits) return `#${digits.length === 3 ? digits.replace(/./g, "$&$&") : digits}`;
  diagnostics.report("bad-value", colour, `"${colour.value}" is not a colour`, 'Write it in hex, as in "#1b2a49".');
  return undefined;
}

function readFont(script: Script, font: TomlValue | undefined): Pick<Theme, "fonts" | "fontFile"> {
  if (!font) return {};
  if (mediaTypeOf(String(font.value))) return { fontFile: script.asset(font) };
  const fonts = String(font.value)
    .split(",")
    .map((family) => family.trim().replace(/^(["'])(.*)\1$/, "$2"));
  if (fonts.every((family) => /^[\p{L}\p{N} _-]+$/u.test(family))) return { fonts };
  const suggestion = 'Write families, as in "Georgia, serif", or the path of a WOFF2 or TTF file.';
  script.diagnostics.report("bad-value", font, `"${font.value}" is not a font`, suggestion);
  return {};
}

export function readLetterDelay({ top }: Script): number {
  const speed = top.get("text_speed") ?? LETTERS_A_SECOND;
  if (speed < 0) top.refuse("text_speed", "A speed cannot be below 0", "Give letters a second, or 0 for text at once.");
  return speed > 0 ? 1000 / speed : 0;
}

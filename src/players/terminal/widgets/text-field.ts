import { theme } from "../drawing/theme.ts";
import type { Key } from "../session/keys.ts";
import { glyphsOf, truncate, widthOf } from "../text/glyphs.ts";
import { type Line, span } from "../text/line.ts";
import { LineEditor } from "./line-editor.ts";

/** One line to type. It can stand wherever a menu does. */
export class TextField {
  readonly naturalWidth = 36;
  readonly hasSelection = true;
  readonly #editor = new LineEditor();
  readonly #placeholder: string;
  readonly #submit: (text: string) => void;

  constructor(placeholder: string, submit: (text: string) => void) {
    this.#placeholder = placeholder;
    this.#submit = submit;
  }

  press(key: Key): void {
    if (key.name === "enter") this.#submit(this.#editor.text.trim());
    else this.#editor.press(key);
  }

  lines(width: number): Line[] {
    const { text, after } = this.#editor;
    let { before } = this.#editor;
    while (before && widthOf(before) > width - 4) before = before.slice(glyphsOf(before)[1]?.index ?? before.length);
    const rest = (text === "" ? this.#placeholder : after) || " ";
    const cursor = rest.slice(0, glyphsOf(rest)[1]?.index);
    const tail = truncate(rest.slice(cursor.length), Math.max(0, width - 2 - widthOf(before + cursor)));
    const style = text === "" ? theme.quiet : theme.strong;
    return [[span("> ", theme.accent), span(before, style), span(cursor, theme.plate), span(tail, style)]];
  }
}

import type { Context } from "./expressions.ts";
import type { Snippet } from "./snippet.ts";

/** Scripts say the same few things again and again, so what one of them compiled to is kept by its text. */
export class Remembered<T> {
  readonly #byText = new Map<string, T>();

  /** Reads afresh wherever the place matters: to a diagnostic, to an editor, to a local name or to `seen`. */
  read(source: Snippet, context: Context, compile: (source: Snippet, context: Context) => T): T {
    const { diagnostics } = context.names.script;
    if (diagnostics.mentions || context.locals) return compile(source, context);
    const known = this.#byText.get(source.text);
    if (known !== undefined) return known;
    const reported = diagnostics.count;
    const compiled = compile(source, context);
    if (diagnostics.count === reported && !source.text.includes("seen")) this.#byText.set(source.text, compiled);
    return compiled;
  }
}

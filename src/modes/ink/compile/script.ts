import type { ModeData } from "../../../core/mode.ts";
import { compileInk } from "../../../formats/ink/front-end/compile.ts";
import type { Inkjs } from "../../../formats/ink/front-end/inkjs.ts";
import { INK_LOOP_ALLOWANCE, storyOf } from "../../../formats/ink/read-ink.ts";
import type { Compiler, ModeCompiler } from "../../../formats/script/compiler.ts";
import { brokenGuest } from "../../../formats/script/guest.ts";
import type { ScriptMode } from "../../../formats/script/script-mode.ts";
import { IncludedStory } from "./included-story.ts";
import { SharedNames } from "./shared-names.ts";

/** A script's `include` may name `.ink` files, which are compiled together as one story. */
export const inkScript = (loadInkjs: () => Inkjs): ScriptMode => ({
  schema: { fields: {}, includes: /\.ink$/i },

  Compiler: class implements ModeCompiler {
    readonly #story: IncludedStory | undefined;
    #data: ModeData | undefined;

    constructor(compiler: Compiler) {
      const { script } = compiler;
      const { files, diagnostics, guestFiles } = script;
      if (guestFiles.length === 0) return;
      const shared = new SharedNames(compiler);
      const compiled = compileInk(loadInkjs(), files, guestFiles, diagnostics, shared);
      const story = compiled && storyOf(compiled, diagnostics);
      this.#story = story && new IncludedStory(compiler, shared, story, compiled);
      script.guest = this.#story ?? brokenGuest(script.builder.broken);
      script.builder.loopAllowance = INK_LOOP_ALLOWANCE;
    }

    lay(): void {
      this.#data = this.#story && { ink: this.#story.lay() };
    }

    finish(): ModeData | undefined {
      return this.#data;
    }
  },
});

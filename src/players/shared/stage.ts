import type { Choice, Frame } from "../../core/frame.ts";
import { figuresIn } from "../../core/novel.ts";
import { fill, type Words } from "../../core/words/words.ts";
import type { View } from "../../engine/view.ts";

/** Gives the open choice whose time runs out first, and its number. */
export function timedChoiceIn({ choices }: Frame): (Choice & { timeout: number; number: number }) | undefined {
  return choices
    .flatMap(({ timeout, ...choice }, index) =>
      timeout && choice.enabled ? { ...choice, timeout, number: index + 1 } : [],
    )
    .sort((one, other) => one.timeout - other.timeout)[0];
}

const descriptionsIn = (view: View): (string | undefined)[] =>
  view.stage?.illustration
    ? [view.stage.illustration.alt]
    : [view.scene?.alt, ...figuresIn(view).map(({ alt }) => alt)];

/** Describes each picture that has just come into sight. */
export function newPictures(view: View, before: View | undefined, words: Words): string[] {
  const known = before ? descriptionsIn(before) : [];
  return descriptionsIn(view).flatMap((description) =>
    description && !known.includes(description) ? fill(words.pictureShown, { description }) : [],
  );
}

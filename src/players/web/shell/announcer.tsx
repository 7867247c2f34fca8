import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { fill } from "../../../core/words/words.ts";
import { LAST_NUMBER } from "../dialogue/choices.tsx";
import type { Session } from "../session.ts";
import { useSession } from "../widgets/hooks.ts";

export function sentencesOf(
  { view, lastView, stagecraft, settings, game: { words } }: Session,
  isNumbered = true,
): string[] {
  const { speaker, text, notices, choices, ending, endingTitle } = view.frame;
  const numberOf = (index: number): string => (isNumbered && index < LAST_NUMBER ? `${index + 1}. ` : "");
  return [
    ...(stagecraft?.newPictures(view, lastView, words) ?? []),
    speaker === null ? text : fill(words.spokenLine, { speaker, text }),
    ...notices,
    ...choices.map(
      ({ text, enabled }, index) => `${numberOf(index)}${text}${enabled ? "" : ` (${words.unavailable})`}`,
    ),
    ...(stagecraft?.clockWarning(view, settings, words) ?? []),
    ...(view.stuck ? [view.stuck] : []),
    ...(ending === null ? [] : [words.theEnd, endingTitle ?? ""]),
  ].filter(Boolean);
}

/** Gives a screen reader each line once and whole. The typewriter's text is hidden from it. */
export function Announcer(): VNode {
  const session = useSession();
  const { turn, shell, game, transcript } = session;
  const [spoken, setSpoken] = useState({ turn: 0, sentences: [] as string[] });
  const isSkipping = shell.pacing === "skip";
  // This runs after the paint, since a live region is not heard while a closing menu still covers it.
  useEffect(() => {
    if (isSkipping || turn === spoken.turn) return;
    setSpoken({ turn, sentences: session.mode?.announce?.(session) ?? sentencesOf(session) });
  });
  return (
    <div class="unseen">
      <div aria-live="polite" lang={game.language}>
        {!shell.atTitle && spoken.turn === turn && (
          <div key={turn}>
            {spoken.sentences.map((sentence, index) => (
              <p key={index}>{sentence}</p>
            ))}
          </div>
        )}
      </div>
      <div role="status">
        {/* The key has the same refusal heard again when it is given again. */}
        <p key={transcript.exchanges.at(-1)?.id}>{!shell.menu && shell.messages.map(({ text }) => text).join(" ")}</p>
      </div>
    </div>
  );
}

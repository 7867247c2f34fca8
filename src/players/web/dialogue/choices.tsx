import type { ComponentChildren, VNode } from "preact";
import { useSession } from "../widgets/hooks.ts";
import { Icon } from "../widgets/icon.tsx";

interface Props {
  /** Draws what a choice says, where that is more than its text. */
  readonly draw?: (text: string) => ComponentChildren;
}

/** A closed choice can still be focused and pressed: the engine then says why it is refused. */
export function Choices({ draw }: Props): VNode {
  const session = useSession();
  const { words, language } = session.game;
  return (
    <ol class="choices" aria-label={words.choices}>
      {session.view.choices.map(({ text, enabled }, index) => (
        <li key={index}>
          <button type="button" aria-disabled={!enabled} onClick={() => session.send(`${index + 1}`)}>
            <span class="number" aria-hidden="true">
              {enabled ? index + 1 : <Icon name="lock" />}
            </span>
            <span class="prose" lang={language}>
              {draw?.(text) ?? text}
            </span>
          </button>
        </li>
      ))}
    </ol>
  );
}

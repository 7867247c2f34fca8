import type { VNode } from "preact";
import { useSession } from "../widgets/hooks.ts";
import { Icon } from "../widgets/icon.tsx";

interface Props {
  /** What each choice says, where that is more than its text. */
  readonly labels?: readonly VNode[];
}

/** A closed choice can still be focused and pressed: the engine then says why it is refused. */
export function Choices({ labels }: Props): VNode {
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
              {labels?.[index] ?? text}
            </span>
          </button>
        </li>
      ))}
    </ol>
  );
}

import type { VNode } from "preact";
import type { Notice } from "../../../core/frame.ts";
import { fill } from "../../../core/words/words.ts";
import { useSession } from "./hooks.ts";
import { Icon } from "./icon.tsx";

interface Props {
  readonly notices: readonly Notice[];
  /** No more than this many fit. */
  readonly most?: number;
  /** The announcer reads these out, so a screen reader need not meet them again. */
  readonly isAnnounced?: boolean;
}

export function Notices({ notices, most = notices.length, isAnnounced }: Props): VNode {
  const { game, stagecraft } = useSession();
  const { words } = game;
  const rest: Notice = { text: fill(words.moreNotices, { count: notices.length - most + 1 }), tone: "info" };
  const shown = notices.length > most ? [...notices.slice(0, most - 1), rest] : notices;
  return (
    <div class="notices" aria-hidden={isAnnounced}>
      {shown.map(({ text, tone, icon }, index) => (
        <p key={index} class={`notice row ${tone}`}>
          <Icon shape={tone} />
          {icon && stagecraft && <stagecraft.Picture class="item-icon" path={icon} />}
          <span>{text}</span>
        </p>
      ))}
    </div>
  );
}

import type { VNode } from "preact";
import { useSession } from "../../widgets/hooks.ts";

export function BacklogPage(): VNode {
  const { play, game, stagecraft } = useSession();
  const entries = play.backlog.filter(({ text, notices, chosen }) => text || chosen || notices.length > 0);
  return (
    <ol class="backlog" lang={game.language}>
      {entries.map(({ speaker, text, notices, chosen, directions }, index) => (
        <li key={index}>
          {stagecraft && <stagecraft.Replay directions={directions} />}
          {speaker !== null && <b>{speaker}</b>}
          <p class="prose">{text}</p>
          {notices.length > 0 && <p class="note">{notices.join(" · ")}</p>}
          {chosen !== undefined && <p class="chosen">{chosen}</p>}
        </li>
      ))}
    </ol>
  );
}

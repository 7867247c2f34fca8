import type { VNode } from "preact";
import type { Place } from "../../../../core/game.ts";
import { fill } from "../../../../core/words/words.ts";
import type { Session } from "../../session.ts";
import { useSession } from "../../widgets/hooks.ts";
import { cardClass, Thumbnail } from "./thumbnail.tsx";

const endingsOf = ({ game, record }: Session): Place[] =>
  game.places.filter(({ id, ending, mayNeverEnd }) => ending !== undefined && (!mayNeverEnd || record.endings.has(id)));

export function endingsTally(session: Session): string {
  const endings = endingsOf(session);
  const found = endings.filter(({ id }) => session.record.endings.has(id)).length;
  return fill(session.game.words.endingsFound, { found, count: endings.length });
}

export function EndingsPage(): VNode {
  const session = useSession();
  const { words, language } = session.game;
  return (
    <>
      <p class="note">{endingsTally(session)}</p>
      <ol class="cards">
        {endingsOf(session).map(({ id, ending }, index) => {
          const found = session.record.endings.get(id);
          const title = found && ending;
          return (
            <li key={id}>
              <div class={cardClass(found)}>
                <Thumbnail scene={found?.scene} icon={found ? "endings" : "lock"} />
                <span class="card-text">
                  <b lang={title ? language : undefined}>{title || fill(words.endingNumber, { number: index + 1 })}</b>
                  <span class="excerpt" lang={found && language}>
                    {found?.line ?? words.endingNotFound}
                  </span>
                </span>
              </div>
            </li>
          );
        })}
      </ol>
    </>
  );
}

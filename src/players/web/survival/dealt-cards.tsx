import type { VNode } from "preact";
import type { PackItem } from "../../../core/camp.ts";
import { useSession } from "../widgets/hooks.ts";
import { Card } from "./card.tsx";

/** What the night brought. These are in the pack already, and can be used from either place. */
export function DealtCards({ cards }: { readonly cards: readonly PackItem[] }): VNode | null {
  const { game, isRereading } = useSession();
  if (cards.length === 0) return null;
  return (
    <section class={isRereading ? "dealt" : "dealt dealing"} aria-label={game.words.todaysCards}>
      <h3>{game.words.todaysCards}</h3>
      <ol>
        {cards.map((item, index) => {
          // Of two alike, the first is spent while the pack still holds the second.
          const laterTwins = cards.slice(index + 1).filter(({ id }) => id === item.id).length;
          const card = item.count > laterTwins ? item : { ...item, count: 0, choice: undefined };
          return (
            <li key={index} style={{ "--order": index, "--tilt": (2 * index + 1) / cards.length - 1 }}>
              <Card item={card} shortcut={index + 1} />
            </li>
          );
        })}
      </ol>
    </section>
  );
}

import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { Bar } from "../../../players/web/widgets/bar.tsx";
import { useSession } from "../../../players/web/widgets/hooks.ts";
import type { FighterView } from "../rules/fight.ts";
import { unitOf } from "../views/points.ts";

/** The bar changes colour at this share of health. */
const FAILING = 0.3;

/** Shows one side's name and health, with what the last round cost it. */
export function Fighter({ name, health, max }: FighterView): VNode {
  const { turn, game, view } = useSession();
  const last = useRef({ turn, health, wound: 0 });
  if (last.current.turn !== turn) last.current = { turn, health, wound: last.current.health - health };
  const { wound } = last.current;
  return (
    <p class={health <= max * FAILING ? "fighter pane loss" : "fighter pane gain"}>
      <b lang={game.language}>{name}</b>{" "}
      {wound > 0 && (
        <span key={turn} class="wound tabular" aria-hidden="true">
          −{wound}
        </span>
      )}
      <span class="standing">
        <span class="health tabular">
          {health} / {max}
        </span>{" "}
        <small>{unitOf(view, game.words)}</small>
      </span>
      <Bar value={health} range={{ min: 0, max }} />
    </p>
  );
}

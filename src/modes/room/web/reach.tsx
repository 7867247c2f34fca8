import type { VNode } from "preact";
import { countedName } from "../../../core/notices.ts";
import { useSession } from "../../../players/web/widgets/hooks.ts";
import { Picture } from "../../../players/web/widgets/picture.tsx";
import type { Surroundings, ThingView } from "../rules/world.ts";
import type { Target } from "./mentions.ts";

/** What is likeliest to matter comes first, where a narrow row shows it without scrolling. */
const KINDS: readonly ThingView["kind"][] = ["character", "item", "scenery"];

interface Props {
  readonly surroundings: Surroundings;
  readonly onPick: (target: Target, event: MouseEvent) => void;
}

/** Shows a button for each exit, each thing here and each thing carried. Empty rows stay, so that none moves. */
export function Reach({ surroundings: { exits, things, isDark }, onPick }: Props): VNode {
  const { game, view } = useSession();
  const { words, language } = game;
  const here = KINDS.flatMap((kind) =>
    things.filter((thing) => thing.kind === kind && !thing.isHeld && !thing.isCarried),
  );
  const carried = things.filter(({ isHeld }) => isHeld);

  const chip = (target: Target): VNode => {
    const onClick = (event: MouseEvent): void => onPick(target, event);
    if ("command" in target) {
      return (
        <button key={target.command} type="button" class="chip outlined exit" onClick={onClick}>
          {target.label}
        </button>
      );
    }
    const { id, kind, name, icon, isHeld } = target;
    const count = (isHeld && view.items.find((item) => item.id === id)?.count) || 1;
    return (
      <button key={kind + id} type="button" class={`chip outlined is-${kind}`} aria-haspopup="dialog" onClick={onClick}>
        {icon && <Picture class="item-icon" path={icon} />}
        {countedName(words, { name, count })}
      </button>
    );
  };
  const row = (label: string, targets: readonly Target[], whenEmpty = "—"): VNode => (
    <>
      <dt>{label}</dt>
      {/* A row starts afresh in each room, and not where the last one was scrolled to. */}
      <dd key={view.frame.at} class="row" lang={language}>
        {targets.length > 0 ? targets.map(chip) : <span class="note">{whenEmpty}</span>}
      </dd>
    </>
  );
  return (
    <dl class="reach scroller">
      {row(words.exits, exits)}
      {row(words.inView, here, isDark ? words.darkness : undefined)}
      {row(words.carried, carried)}
    </dl>
  );
}

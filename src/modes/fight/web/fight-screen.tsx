import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { Choices } from "../../../players/web/dialogue/choices.tsx";
import { visitOf } from "../../../players/web/transcript.ts";
import { AsciiArt } from "../../../players/web/widgets/ascii-art.tsx";
import { CommandLine } from "../../../players/web/widgets/command-line.tsx";
import { Exchanges } from "../../../players/web/widgets/exchanges.tsx";
import { stepFocus, useFallbackFocus, useKeys, useSession } from "../../../players/web/widgets/hooks.ts";
import { Icon } from "../../../players/web/widgets/icon.tsx";
import { MoreBelow } from "../../../players/web/widgets/more-below.tsx";
import { Picture } from "../../../players/web/widgets/picture.tsx";
import type { WeaponView } from "../rules/fight.ts";
import { aboutPoints } from "../views/points.ts";
import { WeaponList } from "../views/weapons.ts";
import { Fighter } from "./fighter.tsx";
import "./fight.css";

const SWORDS = "M15 18 3 6V3h3l12 12M13 20l7-7M17 17l4 4M15 6l3-3h3v3l-3 3M6 15l3-3M9 18l3-3M4 13l7 7M7 17l-4 4";

export function FightScreen(): VNode {
  const session = useSession();
  const { game, view, transcript } = session;
  const scroller = useRef<HTMLElement>(null);
  const moves = useRef<HTMLDivElement>(null);
  const [list] = useState(() => new WeaponList());
  const isTyped = view.awaiting === "command";
  const weapons = list.update(view)?.map((weapon) => ({
    label: <Weapon {...weapon} />,
    enabled: weapon.choice !== undefined,
    choose: () => void (weapon.choice !== undefined && session.send(`${weapon.choice}`)),
  }));
  useFallbackFocus(scroller);
  useKeys(({ key, repeat, target }) => {
    // A digit is a key until the player has begun to type a command.
    const isMove = /^[1-9]$/.test(key) && !(target instanceof HTMLInputElement && target.value);
    if (isMove && !repeat) moves.current?.querySelectorAll<HTMLElement>("li button")[Number(key) - 1]?.click();
    return isMove || stepFocus(moves.current, key);
  });
  // The buttons ask this already, and a phone has no keys for it to name.
  const exchanges = visitOf(transcript).map((exchange) => ({
    ...exchange,
    text: [
      ...(exchange === transcript.exchanges.at(-1) ? aboutPoints(view, game.words) : []),
      exchange.text.replace(game.words.attackOrRun, "").replace(game.words.attackOrNothing, ""),
    ].join("\n"),
  }));
  return (
    <div class="fight with-exchanges screen">
      <div class="fighters">
        {view.fighters?.map((fighter, index) => (
          <Fighter key={`${index} ${fighter.name}`} {...fighter} />
        ))}
      </div>
      <div class="arena row">
        {view.portrait ? (
          <Picture class="portrait" path={view.portrait} stands />
        ) : view.picture ? (
          <AsciiArt art={view.picture} />
        ) : (
          <Icon shape={SWORDS} />
        )}
      </div>
      <Exchanges exchanges={exchanges} scroller={scroller} current={1} />
      <div ref={moves} class="moves scroller">
        <Choices choices={weapons} />
        <MoreBelow />
      </div>
      {isTyped && (
        <div class="command-bar">
          <CommandLine resting={scroller} onSend={(line) => session.send(line)} />
        </div>
      )}
    </div>
  );
}

function Weapon({ name, effects, icon }: WeaponView): VNode {
  return (
    <span class="weapon row">
      <Picture class="item-icon" path={icon} />
      <span>
        {name} <small>{effects}</small>
      </span>
    </span>
  );
}

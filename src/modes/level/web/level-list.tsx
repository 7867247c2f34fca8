import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { fill } from "../../../core/words/words.ts";
import { Button } from "../../../players/web/widgets/button.tsx";
import { mayFocus, useKeys, useSession } from "../../../players/web/widgets/hooks.ts";
import { BLOCK_WIDTH, type LevelListing, secondsOf } from "../rules/level.ts";
import { levelsOf } from "../views/level-pack.ts";
import { controlOf } from "./controls.ts";
import { Still } from "./still.tsx";

const THUMBNAIL_PIXELS = 640;
const START = [2, 1] as const;

export function LevelList({ listings }: { readonly listings: readonly LevelListing[] }): VNode {
  const session = useSession();
  const { game } = session;
  const { words } = game;
  const [levels] = useState(() => levelsOf(game));
  const list = useRef<HTMLOListElement>(null);
  const buttons = (): HTMLElement[] => [...(list.current?.querySelectorAll("button") ?? [])];
  const firstToWin = listings.findIndex(({ isWon }) => !isWon);
  useLayoutEffect(() => {
    if (mayFocus()) buttons()[Math.max(firstToWin, 0)]?.focus();
  }, [firstToWin]);
  useKeys((event) => {
    const all = buttons();
    const at = all.indexOf(document.activeElement as HTMLElement);
    const columns = list.current ? getComputedStyle(list.current).gridTemplateColumns.split(" ").length : 1;
    const step = { a: -1, d: 1, w: -columns, s: columns }[controlOf(event) as string];
    if (step) all[at < 0 ? 0 : at + step]?.focus();
    else if (event.key.toLowerCase() === "g") all[at]?.click();
    else if (/^[1-9]$/.test(event.key)) all[Number(event.key) - 1]?.click();
    else if (event.key === "Escape") session.showTitle();
    else return false;
    return true;
  });
  return (
    <div class="level-list screen">
      <header class="row">
        <Button class="bare" icon="previous" label={words.titleScreen} onClick={() => session.showTitle()} />
        <h1>{words.levels}</h1>
        <p>
          ✓ {listings.filter(({ isWon }) => isWon).length} / {listings.length}
        </p>
      </header>
      <ol ref={list}>
        {listings.map(({ id, caption, isWon, best }, index) => {
          const level = levels.find((each) => each.id === id);
          return (
            <li key={id}>
              <button type="button" class="outlined" onClick={() => session.send(`${index + 1}`)}>
                {level && (
                  <Still
                    level={level}
                    scale={THUMBNAIL_PIXELS / BLOCK_WIDTH / Math.max(level.columns, level.rows)}
                    player={START}
                  />
                )}
                <b>{fill(words.levelNumber, { number: id })}</b>
                <span class="record">
                  {best && fill(words.bestTime, { seconds: secondsOf(best) })}{" "}
                  {isWon && (
                    <span role="img" aria-label={words.levelIsWon}>
                      ✓
                    </span>
                  )}
                </span>
                <span class="note" lang={game.language}>
                  {caption}
                </span>
              </button>
            </li>
          );
        })}
      </ol>
    </div>
  );
}

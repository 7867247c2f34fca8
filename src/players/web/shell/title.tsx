import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { fill } from "../../../core/words/words.ts";
import { Button } from "../widgets/button.tsx";
import { stepFocus, useFallbackFocus, useKeys, useSession } from "../widgets/hooks.ts";
import { Notices } from "../widgets/notices.tsx";
import { actionsOf } from "./actions.ts";

export function Title(): VNode {
  const session = useSession();
  const { game, shell, stagecraft } = session;
  const { words } = game;
  const list = useRef<HTMLElement>(null);
  useFallbackFocus(list, "button");
  useKeys(({ key, target }) => !(target instanceof HTMLSelectElement) && stepFocus(list.current, key));
  const canContinue = session.isUnderway || session.play.slots.newest() !== undefined;
  return (
    <div class="title screen">
      <div class="title-card column">
        {stagecraft && <stagecraft.AsciiArt art={session.opening.picture} />}
        <h1 class="game-name" lang={game.language}>
          {game.name}
        </h1>
        {game.author && <p class="byline">{fill(words.byAuthor, { author: game.author })}</p>}
        <nav ref={list} aria-label={words.menu}>
          {canContinue && <Button class="primary" label={words.continue} onClick={() => session.continueGame()} />}
          <Button class={canContinue ? undefined : "primary"} label={words.newGame} onClick={() => session.newGame()} />
          {actionsOf(session, ["load", "endings", "gallery", "settings", "help"]).map(({ name, label, run }) => (
            <Button key={name} label={label} onClick={run} />
          ))}
        </nav>
        {stagecraft && <stagecraft.LanguagePicker />}
        {!shell.menu && <Notices notices={shell.messages} />}
      </div>
    </div>
  );
}

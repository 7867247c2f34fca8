import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { pressGuard } from "../../../players/web/press-guard.ts";
import { AsciiArt } from "../../../players/web/widgets/ascii-art.tsx";
import { useFallbackFocus, useKeys, useSession } from "../../../players/web/widgets/hooks.ts";
import { Notices } from "../../../players/web/widgets/notices.tsx";
import type { Camp } from "../rules/camp.ts";
import { textOfToday } from "../views/today.ts";
import { END_DAY_KEY } from "./day-board.tsx";
import { DealtCards } from "./dealt-cards.tsx";
import { moveFocus } from "./move-focus.ts";
import { Pack } from "./pack.tsx";
import { exchangesOfToday } from "./today.ts";
import "./day-board.css";
import "./camp.css";
import "./cards.css";
import "./camp-phone.css";

export function SurvivalScreen(): VNode | null {
  const session = useSession();
  const { camp } = session.view;
  const screen = useRef<HTMLDivElement>(null);
  useKeys(({ key, repeat }) => {
    if (!camp) return false;
    if (key.toUpperCase() === END_DAY_KEY) {
      if (!repeat) session.send(`${camp.endDay}`);
    } else if (/^[1-9]$/.test(key)) {
      // A digit that was meant for the last screen's choices must use no card.
      const card = screen.current?.querySelectorAll<HTMLElement>(".dealt .item-card")[Number(key) - 1];
      if (!repeat && !pressGuard.isWaitingForPause) card?.click();
    } else return moveFocus(screen.current, key);
    return true;
  });
  if (!camp) return null;
  return (
    <div ref={screen} class="camp screen column">
      <Day key={`${camp.day} ${exchangesOfToday(session)[0]?.moment.frame.text}`} camp={camp} />
    </div>
  );
}

function Day({ camp }: { readonly camp: Camp }): VNode {
  const session = useSession();
  const { game, view } = session;
  const journal = useRef<HTMLElement>(null);
  useFallbackFocus(journal);
  // On a phone the text is above the cards, which would move under a finger if its height changed with its wording.
  useLayoutEffect(() => {
    const box = journal.current;
    // A new day starts at its top, wherever the last was scrolled to.
    box?.closest(".camp")?.scrollTo(0, 0);
    if (box?.textContent) box.style.setProperty("--morning-height", `${box.offsetHeight + 1}px`);
  }, []);
  // A card that goes with its day never reports that the pointer has left it.
  useLayoutEffect(() => session.update({ previewed: undefined }), [session]);
  const lines = new Set(textOfToday(session.play).split("\n").filter(Boolean));
  return (
    <>
      <div class="morning row">
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard can only scroll what it can focus. */}
        <section ref={journal} class="passage journal scroller pane" aria-label={game.words.storyText} tabIndex={0}>
          <AsciiArt art={view.picture} />
          {[...lines].map((line) => (
            <p key={line} class="prose" lang={game.language}>
              {line}
            </p>
          ))}
          <Notices notices={session.shell.menu ? [] : session.shell.messages} isAnnounced />
        </section>
        <DealtCards cards={camp.cards} />
      </div>
      <Pack pack={camp.pack} />
    </>
  );
}

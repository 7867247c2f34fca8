import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { fill } from "../../../core/words/words.ts";
import { transcriptOf } from "../../../engine/transcript.ts";
import { download } from "../../../players/web/storage/save-files.ts";
import { visitOf } from "../../../players/web/transcript.ts";
import { AsciiArt } from "../../../players/web/widgets/ascii-art.tsx";
import { Button, IconButton } from "../../../players/web/widgets/button.tsx";
import { CommandLine } from "../../../players/web/widgets/command-line.tsx";
import { Exchanges } from "../../../players/web/widgets/exchanges.tsx";
import { useSession } from "../../../players/web/widgets/hooks.ts";
import { Modal } from "../../../players/web/widgets/modal.tsx";
import { Picture } from "../../../players/web/widgets/picture.tsx";
import { asksForMap } from "../views/automap.ts";
import { type Menu, Menus } from "../views/menus.ts";
import { ActionMenu, type Picked } from "./action-menu.tsx";
import { MapPanel } from "./automap.tsx";
import { findMentions, findSuggestion, type Target } from "./mentions.ts";
import { Reach } from "./reach.tsx";
import "./room.css";
import "./automap.css";
import "./room-phone.css";

const EYE = "M2 12q10-14 20 0-10 14-20 0M12 9.5a2.5 2.5 0 1 0 .01 0";
const DOTS = "M5 11a1 1 0 1 0 .01 0M12 11a1 1 0 1 0 .01 0M19 11a1 1 0 1 0 .01 0";
const FOLDED_MAP = "M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14";

export function RoomScreen(): VNode | null {
  const session = useSession();
  const { game, view, transcript } = session;
  const { words } = game;
  const { surroundings } = view;
  const scroller = useRef<HTMLElement>(null);
  const [picked, setPicked] = useState<Picked>();
  const [isMapOpen, setMapOpen] = useState(false);
  if (!surroundings) return null;

  const send = (line: string): void => {
    setPicked(undefined);
    if (asksForMap(line, words)) setMapOpen(true);
    else if (session.play.commandIn?.(line) === ":transcript")
      download(`${game.id}-transcript.txt`, transcriptOf(game, session.play.backlog));
    else session.send(line);
  };
  const open = (menuOf: (menus: Menus) => Menu, { currentTarget }: MouseEvent): void => {
    const read = session.play.backlog.flatMap(({ text, notices }) => [text, ...notices]);
    setPicked({
      menu: menuOf(new Menus(surroundings, words, read)),
      near: (currentTarget as Element).getBoundingClientRect(),
    });
  };
  const pick = (target: Target, event: MouseEvent): void => {
    if ("command" in target) send(target.command);
    else open((menus) => menus.of(target), event);
  };
  const ways = surroundings.exits.map(({ label }) => label);
  const exitList = fill(words.exitList, { list: ways.join(words.listSeparator) });
  const drawLine = (line: string): (VNode | string)[] =>
    (findSuggestion(line, words) ?? findMentions(line, surroundings, line === exitList)).map(
      ({ text, target }, index) =>
        target ? (
          // biome-ignore lint/a11y/useSemanticElements: a button is a box, and a line may break between it and a comma.
          // biome-ignore lint/a11y/useKeyWithClickEvents: Tab passes these by, since the rows below hold them all.
          <span key={index} role="button" class="mention" tabIndex={-1} onClick={(event) => pick(target, event)}>
            {text}
          </span>
        ) : (
          text
        ),
    );
  const closeMap = (): void => setMapOpen(false);
  const background = view.scene?.background;

  return (
    <div class={surroundings.isDark ? "room screen with-exchanges dark" : "room screen with-exchanges"}>
      {(view.picture || background) && (
        <div class="vista row">
          <Picture class="cover" path={background} />
          <AsciiArt art={view.picture} />
        </div>
      )}
      <Exchanges
        exchanges={transcript.exchanges}
        scroller={scroller}
        current={visitOf(transcript).length}
        drawLine={drawLine}
      />
      <Reach surroundings={surroundings} onPick={pick} />
      <div class="command-bar">
        <IconButton icon={EYE} label={words.lookAround} onClick={() => send("look")} />
        <IconButton icon={DOTS} label={words.moreActions} onClick={(event) => open(({ general }) => general, event)} />
        <CommandLine resting={scroller} onSend={send} />
        <IconButton class="bare for-map" icon={FOLDED_MAP} label={words.map} onClick={() => setMapOpen(true)} />
      </div>
      <MapPanel map={surroundings.map} />
      {picked && <ActionMenu {...picked} onSend={send} onClose={() => setPicked(undefined)} />}
      {isMapOpen && (
        <Modal class="map-sheet" label={words.map} onClose={closeMap}>
          <MapPanel map={surroundings.map}>
            <Button class="bare" icon="close" label={words.close} onClick={closeMap} />
          </MapPanel>
        </Modal>
      )}
    </div>
  );
}

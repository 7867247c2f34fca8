import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Illustration } from "../../../core/novel.ts";
import { fill } from "../../../core/words/words.ts";
import { illustrationsSeen } from "../../../engine/saves/gallery.ts";
import { cardClass } from "../shell/menus/thumbnail.tsx";
import { IconButton } from "../widgets/button.tsx";
import { useSession } from "../widgets/hooks.ts";
import { Icon } from "../widgets/icon.tsx";
import { Modal } from "../widgets/modal.tsx";
import { Picture } from "../widgets/picture.tsx";

export function GalleryPage(): VNode {
  const { game, play } = useSession();
  const { words } = game;
  const [open, setOpen] = useState<Illustration>();
  const ids = illustrationsSeen(play.slots.store);
  const all = (game.modeData.novel?.illustrations ?? []).map((each) => (ids.includes(each.id) ? each : undefined));
  const close = (): void => setOpen(undefined);
  return (
    <>
      <p class="note">{fill(words.picturesSeen, { found: all.filter(Boolean).length, count: all.length })}</p>
      <ol class="cards gallery">
        {all.map((seen, index) => (
          <li key={index}>
            <button type="button" class={cardClass(seen)} aria-disabled={!seen} onClick={() => setOpen(seen)}>
              <span class="thumbnail">
                {seen ? <Picture class="cover" path={seen.picture} /> : <Icon shape="lock" />}
              </span>
              <b class="card-text">{seen ? seen.name || words.picture : words.pictureNotSeen}</b>
            </button>
          </li>
        ))}
      </ol>
      {open && (
        <Modal class="lightbox" label={open.name || words.picture} onClose={close}>
          <Picture class="whole" path={open.picture} alt={open.alt} />
          <IconButton icon="close" label={words.close} onClick={close} />
        </Modal>
      )}
    </>
  );
}

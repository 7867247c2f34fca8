import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../../players/web/widgets/button.tsx";
import { stepFocus, useSession } from "../../../players/web/widgets/hooks.ts";
import { Modal } from "../../../players/web/widgets/modal.tsx";
import type { Menu } from "../views/menus.ts";

/** A menu with more entries than this sets them in columns. */
const LONGEST_LIST = 14;

export interface Picked {
  readonly menu: Menu;
  /** It was tapped here. */
  readonly near: DOMRect;
}

interface Props extends Picked {
  readonly onSend: (command: string) => void;
  readonly onClose: () => void;
}

/** Lists what can be done. It opens from the tap towards the side with more room. */
export function ActionMenu({ menu: first, near, onSend, onClose }: Props): VNode {
  const { words, language } = useSession().game;
  const list = useRef<HTMLUListElement>(null);
  const [menu, setMenu] = useState(first);
  useLayoutEffect(() => {
    if (menu !== first) list.current?.querySelector("button")?.focus();
  }, [menu]);
  const opensUp = near.top > innerHeight / 2;
  const style = { "--x": `${near.left}px`, "--y": `${opensUp ? innerHeight - near.top : near.bottom}px` };
  const classes = ["actions", opensUp && "upward", menu.entries.length > LONGEST_LIST && "wide"].filter(Boolean);
  return (
    <Modal class={classes.join(" ")} style={style} label={menu.title} onClose={onClose}>
      <h2 lang={language}>{menu.title}</h2>
      <ul ref={list} onKeyDown={(event) => stepFocus(list.current, event.key) && event.preventDefault()}>
        {menu.entries.map((entry) => (
          <li key={entry.label}>
            <Button
              label={entry.label}
              onClick={() => ("opens" in entry ? setMenu(entry.opens()) : onSend(entry.command))}
            />
          </li>
        ))}
      </ul>
      <Button class="bare" icon="close" label={words.close} onClick={onClose} />
    </Modal>
  );
}

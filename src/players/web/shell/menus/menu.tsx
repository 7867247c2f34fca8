import type { FunctionComponent, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { MenuName } from "../../session.ts";
import { Button } from "../../widgets/button.tsx";
import { useSession } from "../../widgets/hooks.ts";
import { Modal } from "../../widgets/modal.tsx";
import { Notices } from "../../widgets/notices.tsx";
import { type ActionName, actionsOf } from "../actions.ts";
import { BacklogPage } from "./backlog.tsx";
import { EndingsPage } from "./endings.tsx";
import { HelpPage } from "./help.tsx";
import { SavesPage } from "./saves.tsx";
import { SettingsPage } from "./settings.tsx";

const PAGES: Record<Exclude<MenuName, "status" | "items" | "gallery">, FunctionComponent> = {
  save: SavesPage,
  load: SavesPage,
  backlog: BacklogPage,
  settings: SettingsPage,
  endings: EndingsPage,
  help: HelpPage,
};

const AT_TITLE: readonly ActionName[] = ["load", "endings", "gallery", "settings", "help", "fullScreen"];
const IN_STORY: readonly ActionName[] = ["save", "load", "backlog", "status", "items", ...AT_TITLE.slice(1), "title"];

export function Menu({ name }: { readonly name: MenuName }): VNode {
  const session = useSession();
  const { words } = session.game;
  const { atTitle, messages } = session.shell;
  const Page = { ...PAGES, ...session.stagecraft }[name];
  const page = useRef<HTMLElement>(null);
  const close = (): void => session.openMenu(undefined);
  useLayoutEffect(() => {
    // With the focus on the page, the arrows scroll it and Tab reaches its first control.
    page.current?.focus();
    // The backlog is read from its end.
    page.current?.scrollTo(0, name === "backlog" ? page.current.scrollHeight : 0);
  }, [name]);
  return (
    <Modal class="menu" label={words.menu} onClose={close}>
      <div class="menu-heading row">
        <h2>{words[name]}</h2>
        <Button class="bare" icon="close" label={words.close} onClick={close} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard can only scroll what it can focus. */}
      <section key={name} ref={page} class="menu-page column scroller" aria-label={words[name]} tabIndex={0}>
        {Page && <Page />}
      </section>
      <div class="menu-messages" role="status">
        <Notices notices={messages} />
      </div>
      <nav class="column" aria-label={words.menu}>
        {actionsOf(session, atTitle ? AT_TITLE : IN_STORY).map(({ name: action, label, run }) => (
          <Button key={action} icon={action} label={label} aria-current={action === name} onClick={run} />
        ))}
      </nav>
    </Modal>
  );
}

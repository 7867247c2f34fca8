import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Session } from "../session.ts";
import { applyTheme } from "../theme.ts";
import { SessionContext } from "../widgets/hooks.ts";
import { Picture } from "../widgets/picture.tsx";
import { Announcer } from "./announcer.tsx";
import { Menu } from "./menus/menu.tsx";
import { StorageWarning } from "./storage-warning.tsx";
import { Story } from "./story.tsx";
import { Title } from "./title.tsx";

export function App({ session }: { readonly session: Session }): VNode {
  const [, setRevision] = useState(0);
  session.onChange = () => setRevision((revision) => revision + 1);
  const { game, shell, settings } = session;
  useLayoutEffect(() => applyTheme(game.theme, settings), [game, settings]);
  const { scene } = shell.atTitle ? session.opening : session.view;
  return (
    <SessionContext.Provider value={session}>
      <main class={shell.isTextHidden ? "text-hidden" : undefined}>
        {game.theme.layout === "stage" && <Picture class="scenery" path={scene?.background} />}
        <StorageWarning />
        {shell.atTitle ? <Title /> : <Story />}
        <Announcer />
      </main>
      {shell.menu && <Menu name={shell.menu} />}
    </SessionContext.Provider>
  );
}

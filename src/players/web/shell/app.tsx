import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { modeCalled } from "../../../engine/modes.ts";
import type { Session } from "../session.ts";
import { applyTheme } from "../theme.ts";
import { SessionContext } from "../widgets/hooks.ts";
import { Question } from "../widgets/question.tsx";
import { Announcer } from "./announcer.tsx";
import { useBackButton } from "./back-button.ts";
import { ExportedText } from "./exported-text.tsx";
import { Menu } from "./menus/menu.tsx";
import { StorageWarning } from "./storage-warning.tsx";
import { Story } from "./story.tsx";
import { Title } from "./title.tsx";

export function App({ session }: { readonly session: Session }): VNode {
  const [, setRevision] = useState(0);
  session.onChange = () => setRevision((revision) => revision + 1);
  const { game, shell, settings, mode, stagecraft } = session;
  useLayoutEffect(() => applyTheme(game, settings, stagecraft), [game, settings]);
  useBackButton(!!shell.menu, () => session.openMenu(undefined));
  const Front = modeCalled(game, game.soleMode)?.web?.Title ?? Title;
  const Play = mode?.isRealTime ? mode.Screen : Story;
  const answer = (isYes: boolean): void => (isYes ? session.newGame(true) : session.update({ question: undefined }));
  return (
    <SessionContext.Provider value={session}>
      <main class={shell.isTextHidden ? "column text-hidden" : "column"}>
        {stagecraft && <stagecraft.Backdrop />}
        <StorageWarning />
        {shell.atTitle ? <Front /> : <Play />}
        <Announcer />
      </main>
      {shell.menu && <Menu name={shell.menu} />}
      {shell.question && <Question text={shell.question} onAnswer={answer} />}
      {shell.exported && <ExportedText text={shell.exported} />}
    </SessionContext.Provider>
  );
}

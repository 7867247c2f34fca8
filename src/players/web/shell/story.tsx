import type { VNode } from "preact";
import { DialogueScreen } from "../dialogue/dialogue-screen.tsx";
import { Button } from "../widgets/button.tsx";
import { useKeys, useSession } from "../widgets/hooks.ts";
import { actionsOf } from "./actions.ts";

/** Surrounds the screen of every mode with the heading, the toolbar and their shortcuts. */
export function Story(): VNode {
  const session = useSession();
  const { game, view, shell } = session;
  const Screen = session.mode?.Screen ?? DialogueScreen;
  const showText = (): void => session.update({ isTextHidden: false });
  useKeys(({ key, repeat }) => {
    // Where commands are typed, letters belong to them.
    if (view.awaiting === "command" && key !== "Escape") return false;
    if (shell.isTextHidden) {
      if (!repeat) showText();
      return key.length === 1 || key === "Enter";
    }
    const isPressed = (name: string): boolean => name.toLowerCase() === key.toLowerCase();
    const action = actionsOf(session).find(({ keys }) => keys.some(isPressed));
    // Holding a key rolls back line after line, but does not flick a switch on and off.
    if (!repeat || action?.name === "undo") action?.run();
    return action !== undefined;
  });
  return (
    <div class="story screen column">
      <h1 class="unseen" lang={game.language}>
        {game.name}
      </h1>
      {game.modes.map(({ web }) => web?.header?.(view.frame)).find(Boolean) ?? <Heading />}
      <Screen />
      <Toolbar />
      {shell.isTextHidden && <Button class="show-text" label={game.words.showText} onClick={showText} />}
    </div>
  );
}

function Heading(): VNode {
  const { game, view, stagecraft } = useSession();
  const caption = view.heading || view.scene?.name || (game.theme.layout === "book" && game.name);
  return (
    <div class="heading row" lang={game.language}>
      {caption && <p class="caption pane truncated">{caption}</p>}
      {stagecraft && <stagecraft.Glance />}
    </div>
  );
}

function Toolbar(): VNode {
  const session = useSession();
  const names = ["undo", "backlog", "auto", "skip", "hide", "status", "items", "save", "load", "menu"] as const;
  return (
    // A click leaves the focus in the story, so that Space goes on instead of pressing the button again.
    <nav class="toolbar pane" aria-label={session.game.words.controls} onMouseDown={(event) => event.preventDefault()}>
      {actionsOf(session, names).map(({ name, label, run, isOn, isDisabled }) => (
        <Button
          key={name}
          class={`for-${name}`}
          icon={name}
          label={label}
          title={label}
          aria-pressed={isOn}
          aria-disabled={isDisabled}
          onClick={run}
        />
      ))}
    </nav>
  );
}

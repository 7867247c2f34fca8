// These come first, so that the styles of each mode can override them.
import "../../players/web/player.css";
import "../../players/web/stagecraft.css";
import { render } from "preact";
import { ROOT_ELEMENT } from "../../core/release.ts";
import type { Session } from "../../players/web/session.ts";
import { App } from "../../players/web/shell/app.tsx";
import { Preview, type PreviewWindow } from "../../studio/preview/preview.ts";
import { WEB_MODES } from "./modes.ts";

const root = document.getElementById(ROOT_ELEMENT) as HTMLElement;
let showings = 0;
let shown: Session | undefined;

const field = (): HTMLInputElement | null => root.querySelector(".command-line input, .text-field input");

(window as PreviewWindow).preview = new Preview(WEB_MODES, (session) => {
  // The theme is set on the page itself, and an edit may have taken parts of it away.
  for (const name of ["class", "style"]) document.documentElement.removeAttribute(name);
  session.media?.applyFont();
  // A new draft leaves what the author was typing to the game. A replay or a restart does not.
  const typed = session === shown ? undefined : field()?.value;
  render(<App key={showings++} session={session} />, root);
  shown = session;
  const next = field();
  if (next && typed) next.value = typed;
});

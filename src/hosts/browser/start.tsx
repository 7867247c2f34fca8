import { render } from "preact";
import type { Mode } from "../../core/mode.ts";
import { RELEASE_ELEMENT, type Release, ROOT_ELEMENT } from "../../core/release.ts";
import { Session } from "../../players/web/session.ts";
import { App } from "../../players/web/shell/app.tsx";
import type { Stagecraft } from "../../players/web/stagecraft.ts";

/**
 * Plays the game that the page holds. Each file in runtimes/ calls this with its own modes, and imports the player's
 * styles before them, so that theirs can override those.
 */
export function startPlayer(modes: readonly Mode[], stagecraft?: Stagecraft): void {
  const root = document.getElementById(ROOT_ELEMENT);
  const json = document.getElementById(RELEASE_ELEMENT)?.textContent;
  if (!root || !json) return;
  const session = new Session(JSON.parse(json) as Release, modes, stagecraft);
  session.media?.applyFont();
  render(<App session={session} />, root);
}

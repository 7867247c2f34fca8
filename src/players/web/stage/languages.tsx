import type { VNode } from "preact";
import type { Game } from "../../../core/game.ts";
import { asTranslation, closestLanguage, nameOfLanguage } from "../../../core/languages.ts";
import { patched } from "../../../core/patch.ts";
import type { Release } from "../../../core/release.ts";
import type { PlaySetup } from "../../../engine/play.ts";
import { Playthrough } from "../../../engine/playthrough.ts";
import { useSession } from "../widgets/hooks.ts";

/** Play starts in the language that the player chose last, or else in one that their browser asks for. */
export function startPlay(
  game: Game,
  setup: PlaySetup,
  { translations = [], language }: Release,
  chosen: string,
): Playthrough {
  const languages = new Map([[game.language, () => game]]);
  for (const [tag, patch] of translations) languages.set(tag, () => asTranslation(patched(game, patch), game));
  const first =
    language ?? (languages.has(chosen) ? chosen : closestLanguage(navigator.languages, [...languages.keys()]));
  return new Playthrough(languages.get(first ?? "")?.() ?? game, { ...setup, languages });
}

export function LanguagePicker(): VNode | false {
  const session = useSession();
  const { game } = session;
  const play = session.play as Playthrough;
  const switchTo = (language: string): void => {
    play.switchTo(language);
    session.reread();
    session.changeSettings({ language });
  };
  return (
    play.languages.size > 1 && (
      <label class="row language">
        <span>{game.words.language}</span>
        <select class="outlined" value={game.language} onChange={(event) => switchTo(event.currentTarget.value)}>
          {Array.from(play.languages.keys(), (tag) => (
            <option key={tag} value={tag} lang={tag}>
              {nameOfLanguage(tag)}
            </option>
          ))}
        </select>
      </label>
    )
  );
}

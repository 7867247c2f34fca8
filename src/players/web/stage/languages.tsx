import type { VNode } from "preact";
import type { Game } from "../../../core/game.ts";
import { closestLanguage, nameOfLanguage } from "../../../core/languages.ts";
import { patched } from "../../../core/patch.ts";
import type { Release } from "../../../core/release.ts";
import { useSession } from "../widgets/hooks.ts";

/** Play starts in the language that the player chose last, or else in one that their browser asks for. */
export function languagesOf(
  game: Game,
  { translations = [], language }: Release,
  chosen: string,
): [languages: Map<string, () => Game>, first: Game] {
  const languages = new Map([[game.language, () => game]]);
  for (const [tag, patch] of translations) languages.set(tag, () => ({ ...patched(game, patch), source: game }));
  const first =
    language ?? (languages.has(chosen) ? chosen : closestLanguage(navigator.languages, [...languages.keys()]));
  return [languages, languages.get(first ?? "")?.() ?? game];
}

export function LanguagePicker(): VNode | false {
  const session = useSession();
  const { game, play } = session;
  return (
    play.languages.size > 1 && (
      <label class="row language">
        <span>{game.words.language}</span>
        <select
          class="outlined"
          value={game.language}
          onChange={(event) => session.switchTo(event.currentTarget.value)}
        >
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

import type { VNode } from "preact";
import { type Amount, INSTANT, RANGES, type Switch } from "../../storage/settings.ts";
import { useSession } from "../../widgets/hooks.ts";

export function SettingsPage(): VNode {
  const { game, media, stagecraft } = useSession();
  const { words } = game;
  return (
    <div class="settings">
      <fieldset>
        <legend>{words.textSettings}</legend>
        {stagecraft && <stagecraft.LanguagePicker />}
        <Slider name="textSpeed" />
        <Slider name="autoSpeed" />
        <Slider name="textSize" />
        <Checkbox name="skipUnread" />
        {stagecraft?.hasTimedChoices(game) && <Checkbox name="timedChoices" />}
      </fieldset>
      {media && (
        <fieldset>
          <legend>{words.soundSettings}</legend>
          <Slider name="musicVolume" />
          <Slider name="voiceVolume" />
          <Slider name="ambientVolume" />
          <Slider name="effectVolume" />
        </fieldset>
      )}
      <fieldset>
        <legend>{words.displaySettings}</legend>
        <Checkbox name="highContrast" />
        <Checkbox name="reducedMotion" />
      </fieldset>
    </div>
  );
}

function Slider({ name }: { readonly name: Amount }): VNode {
  const session = useSession();
  const { words } = session.game;
  const value = session.settings[name];
  const reading = name === "textSpeed" && value === INSTANT ? words.instant : `${Math.round(value * 100)}%`;
  return (
    <label class="row">
      <span>{words[name]}</span>
      <span class="note" aria-hidden="true">
        {reading}
      </span>
      <input
        type="range"
        {...RANGES[name]}
        value={value}
        aria-valuetext={reading}
        onInput={(event) => session.changeSettings({ [name]: event.currentTarget.valueAsNumber })}
      />
    </label>
  );
}

function Checkbox({ name }: { readonly name: Switch }): VNode {
  const session = useSession();
  return (
    <label class="row">
      <span>{session.game.words[name]}</span>
      <input
        type="checkbox"
        checked={session.settings[name]}
        onChange={(event) => session.changeSettings({ [name]: event.currentTarget.checked })}
      />
    </label>
  );
}

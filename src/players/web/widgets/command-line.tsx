import type { RefObject, VNode } from "preact";
import { useRef } from "preact/hooks";
import { clamp } from "../../../core/state.ts";
import type { Moment } from "../../../engine/moment.ts";
import { isComposing } from "../keyboard.ts";
import { useFallbackFocus, useKeys, useSession } from "./hooks.ts";
import "../styles/command-line.css";

/** The oldest comes first. The history outlives the screen, which a conversation takes away. */
const history: string[] = [];
/** The last typed command led here. If that is another screen, its field takes the focus, even on a phone. */
let typedInto: Moment | undefined;

interface Props {
  /** The focus rests here on a touch screen, since in the field it would bring up the keyboard. */
  readonly resting: RefObject<HTMLElement>;
  readonly onSend: (line: string) => void;
}

/** The field keeps its own value, since setting it from outside would break off a composition. */
export function CommandLine({ resting, onSend }: Props): VNode {
  const session = useSession();
  const { words, language } = session.game;
  const recall = useRef({ stepsBack: 0, draft: "" });
  const field = useRef<HTMLInputElement>(null);
  useFallbackFocus(matchMedia("(pointer: coarse)").matches && typedInto !== session.play.moment ? resting : field);

  // Typing anywhere types here. The key is left unused, so that its letter lands in the field.
  useKeys(({ key, target }) => {
    const pressesButton = key === " " && target instanceof HTMLButtonElement;
    if ((key.length === 1 || key === "Process" || key === "Backspace") && !pressesButton) field.current?.focus();
    return false;
  });

  const submit = (): void => {
    const line = field.current?.value.trim();
    if (!field.current || !line) return;
    if (line !== history.at(-1)) history.push(line);
    field.current.value = "";
    recall.current.stepsBack = 0;
    onSend(line);
    typedInto = session.play.moment;
  };
  const step = (input: HTMLInputElement, by: number): void => {
    const { stepsBack, draft } = recall.current;
    const next = {
      stepsBack: clamp(stepsBack + by, 0, history.length),
      draft: stepsBack === 0 ? input.value : draft,
    };
    recall.current = next;
    input.value = history[history.length - next.stepsBack] ?? next.draft;
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (isComposing(event)) {
      // Every key is the input method's, Escape included.
      event.stopPropagation();
      return;
    }
    if (event.key === "Enter") submit();
    else if (event.key === "ArrowUp") step(event.target as HTMLInputElement, 1);
    else if (event.key === "ArrowDown") step(event.target as HTMLInputElement, -1);
    else return;
    event.preventDefault();
  };

  // There is no form: a sandboxed frame may forbid one, and a form would take an input method's Enter for its own.
  return (
    <div class="command-line">
      <input
        ref={field}
        lang={language}
        aria-label={words.commandPrompt}
        placeholder={words.commandPrompt}
        enterKeyHint="go"
        autoComplete="off"
        autoCapitalize="off"
        spellcheck={false}
        onKeyDown={onKeyDown}
      />
      {/* Pressing it leaves the focus, and a phone's keyboard, as they were. */}
      <button type="button" onMouseDown={(event) => event.preventDefault()} onClick={submit}>
        {words.sendCommand}
      </button>
    </div>
  );
}

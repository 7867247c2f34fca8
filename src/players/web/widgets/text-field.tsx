import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { isComposing } from "../keyboard.ts";
import { Button } from "./button.tsx";
import { mayFocus } from "./hooks.ts";

interface Props {
  readonly label: string;
  readonly placeholder?: string;
  readonly maxLength?: number;
  /** This is the label of the button. */
  readonly action: string;
  readonly onSubmit: (text: string) => void;
}

/** There is no form: a sandboxed frame may forbid one, and a form would take an input method's Enter for its own. */
export function TextField({ label, action, onSubmit, ...attributes }: Props): VNode {
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (mayFocus()) field.current?.focus();
  }, []);
  const submit = (): void => onSubmit(field.current?.value.trim() ?? "");
  const onKeyDown = (event: KeyboardEvent): void => {
    // No letter is a shortcut here.
    if (event.key !== "Escape" || isComposing(event)) event.stopPropagation();
    if (event.key !== "Enter" || isComposing(event)) return;
    event.preventDefault();
    // A key that is still held from hurrying through the story has answered nothing.
    if (!event.repeat) submit();
  };
  return (
    <div class="text-field row">
      <input ref={field} class="outlined" aria-label={label} onKeyDown={onKeyDown} {...attributes} />
      <Button class="primary" label={action} onClick={submit} />
    </div>
  );
}

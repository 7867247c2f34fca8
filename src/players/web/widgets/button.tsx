import type { ButtonHTMLAttributes, VNode } from "preact";
import { Icon, type IconName } from "./icon.tsx";

interface Props extends ButtonHTMLAttributes<HTMLButtonElement> {
  readonly label: string;
  readonly icon?: IconName;
}

/** The label is always there for a screen reader, even where a style leaves only the icon in sight. */
export function Button({ label, icon, ...attributes }: Props): VNode {
  return (
    <button type="button" {...attributes}>
      {icon && <Icon name={icon} />}
      <span class="label">{label}</span>
    </button>
  );
}

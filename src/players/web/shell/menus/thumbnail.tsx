import type { VNode } from "preact";
import { useSession } from "../../widgets/hooks.ts";
import { Icon, type IconShape } from "../../widgets/icon.tsx";

interface Props {
  /** This is the scene's id. */
  readonly scene: string | undefined;
  /** This is the stage, as a save holds it. */
  readonly stage?: unknown;
  /** The icon stands in where there is no picture. */
  readonly icon: IconShape | undefined;
}

export const cardClass = (content: object | undefined): string => `card column outlined${content ? "" : " vacant"}`;

export function Thumbnail({ icon, ...still }: Props): VNode {
  const { stagecraft } = useSession();
  return (
    <span class="thumbnail">
      {icon && <Icon shape={icon} />}
      {stagecraft && <stagecraft.Still {...still} />}
    </span>
  );
}

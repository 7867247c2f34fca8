import type { VNode } from "preact";
import { useSession } from "../../widgets/hooks.ts";
import { Icon, type IconShape } from "../../widgets/icon.tsx";

interface Props {
  /** This is the scene's id. */
  readonly scene: string | undefined;
  /** The icon stands in where there is no picture. */
  readonly icon: IconShape | undefined;
}

export const cardClass = (content: object | undefined): string => `card column outlined${content ? "" : " vacant"}`;

export function Thumbnail({ scene, icon }: Props): VNode {
  const { game, stagecraft } = useSession();
  return (
    <span class="thumbnail">
      {icon && <Icon shape={icon} />}
      {stagecraft && <stagecraft.Picture class="cover" path={game.scenes.find(({ id }) => id === scene)?.background} />}
    </span>
  );
}

import type { VNode } from "preact";
import { useSession } from "../../widgets/hooks.ts";
import { Icon, type IconName } from "../../widgets/icon.tsx";
import { Picture } from "../../widgets/picture.tsx";

interface Props {
  /** The scene's id. */
  readonly scene: string | undefined;
  /** Stands in where there is no picture. */
  readonly icon: IconName | undefined;
}

export function Thumbnail({ scene, icon }: Props): VNode {
  const { scenes } = useSession().game;
  return (
    <span class="thumbnail">
      {icon && <Icon name={icon} />}
      <Picture class="cover" path={scenes.find(({ id }) => id === scene)?.background} />
    </span>
  );
}

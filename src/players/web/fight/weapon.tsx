import type { VNode } from "preact";
import type { WeaponView } from "../../../core/world.ts";
import { Picture } from "../widgets/picture.tsx";

export function Weapon({ name, effects, icon }: WeaponView): VNode {
  return (
    <span class="weapon">
      <Picture class="item-icon" path={icon} />
      <span>
        {name} <small>{effects}</small>
      </span>
    </span>
  );
}

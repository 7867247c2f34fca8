import type { VNode } from "preact";
import { useSession } from "../widgets/hooks.ts";
import { Picture } from "../widgets/picture.tsx";

/** A move such as "Knife ×3 (Damage 20)", with the icon of the item that it names. Any other move is only its text. */
export function Weapon({ text }: { readonly text: string }): VNode {
  const { view } = useSession();
  const [, title, detail] = /^(.+?)\s*[(（]([^(（]+)[)）]$/.exec(text) ?? [];
  if (view.awaiting !== "choice" || !title) return <>{text}</>;
  const item = view.items.find(({ name }) => name === title.replace(/\s*×\d+$/, ""));
  return (
    <span class="weapon">
      <Picture key={item?.id} class="item-icon" path={item?.icon} />
      <span>
        {title} <small>{detail}</small>
      </span>
    </span>
  );
}

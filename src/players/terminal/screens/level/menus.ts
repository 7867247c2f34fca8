import { menuOf } from "../../../shared/level-pack.ts";
import type { Key } from "../../session/keys.ts";
import type { MenuItem } from "../../widgets/menu.ts";
import type { Context } from "../context.ts";

const MENU_KEYS = new Map(Object.entries({ w: "up", s: "down", g: "enter" }));

/** The hand that is on WASD can work the menus too. */
export const asMenuKey = (key: Key): Key => ({ name: MENU_KEYS.get(key.name) ?? key.name });

export const isPack = ({ play }: Context): boolean => menuOf(play.game).length > 0;

/** An item's note is its key. */
export const itemFor = (items: readonly MenuItem[], { name }: Key): MenuItem | undefined =>
  items.find(({ note }) => note?.toLowerCase() === name);

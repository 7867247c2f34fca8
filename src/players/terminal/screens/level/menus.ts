import type { Key } from "../../session/keys.ts";
import type { MenuItem } from "../../widgets/menu.ts";
import type { Context } from "../context.ts";

const MENU_KEYS = new Map(Object.entries({ w: "up", s: "down", g: "enter" }));

/** The hand that is on WASD can work the menus too. */
export const asMenuKey = (key: Key): Key => ({ name: MENU_KEYS.get(key.name) ?? key.name });

export const isPack = ({ play }: Context): boolean => play.game.nodes.some(({ kind }) => kind === "levels");

/** An item's note is its key. */
export const itemFor = (items: readonly MenuItem[], { name }: Key): MenuItem | undefined =>
  items.find(({ note }) => note?.toLowerCase() === name);

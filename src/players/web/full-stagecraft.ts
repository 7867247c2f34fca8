import { StageLayout } from "./dialogue/stage-layout.tsx";
import { Media } from "./media/media.ts";
import { paletteOf } from "./palette.ts";
import { Glance, ItemsPage, StatusPage } from "./shell/menus/panels.tsx";
import type { Stagecraft } from "./stagecraft.ts";
import { AsciiArt } from "./widgets/ascii-art.tsx";
import { Picture } from "./widgets/picture.tsx";

export const STAGECRAFT: Stagecraft = {
  media: (game, assets, settings, earlier) => new Media(game, assets, settings, earlier),
  paletteOf,
  Picture,
  AsciiArt,
  StageLayout,
  Glance,
  status: StatusPage,
  items: ItemsPage,
};

import { hasTimedChoices } from "../../core/novel.ts";
import { newPictures } from "../shared/stage.ts";
import { StageLayout } from "./dialogue/stage-layout.tsx";
import { Media } from "./media/media.ts";
import { paletteOf } from "./palette.ts";
import { Glance, ItemsPage, StatusPage } from "./shell/menus/panels.tsx";
import { Backdrop, Plate, Still } from "./stage/backdrop.tsx";
import { GalleryPage } from "./stage/gallery.tsx";
import { LanguagePicker, startPlay } from "./stage/languages.tsx";
import { clockWarning, Prompts, Replay } from "./stage/prompts.tsx";
import type { Stagecraft } from "./stagecraft.ts";
import { AsciiArt } from "./widgets/ascii-art.tsx";
import { Picture } from "./widgets/picture.tsx";

export const STAGECRAFT: Stagecraft = {
  media: (game, assets, settings, earlier) => new Media(game, assets, settings, earlier),
  paletteOf,
  startPlay,
  Backdrop,
  Still,
  Plate,
  Prompts,
  Replay,
  LanguagePicker,
  newPictures,
  hasTimedChoices,
  clockWarning,
  gallery: GalleryPage,
  Picture,
  AsciiArt,
  StageLayout,
  Glance,
  status: StatusPage,
  items: ItemsPage,
};

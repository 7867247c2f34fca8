import { TRANSITIONS } from "../../../core/direction.ts";
import { field, idOf, required } from "../../../formats/script/fields.ts";
import type { ModeSchema } from "../../../formats/script/mode-schema.ts";
import { alt, name } from "../../../formats/script/schema.ts";

/** Each is a share of the stage's width. */
export const POSITIONS = new Map(
  Object.entries({ "far-left": 0.1, left: 0.26, centre: 0.5, center: 0.5, right: 0.74, "far-right": 0.9 }),
);

export const TITLE_SCREEN = {
  background: field("text", "A picture. The default is the first scene's.", { file: "image" }),
  bgm: field("text", "Music to loop. The default is that of the first line.", { file: "audio" }),
  alt,
};

const FIELDS = {
  script: {
    title_screen: field("table", "The title screen's own picture and music.", {
      fields: TITLE_SCREEN,
      example: "{ background = … }",
    }),
  },
  file: {
    persistent: field(
      "texts",
      "Flags, statuses and texts that a new game takes over from the last ending.",
      idOf("flag", "status", "text", "variable"),
    ),
  },
  character: { colour: field("text", "The colour of their name, such as `#e0a458`."), alt },
  illustration: { name, picture: required(field("text", "A picture.", { file: "image" })), alt },
};

export const SCHEMA: ModeSchema = {
  fields: FIELDS,
  about: { illustration: "A picture that fills the screen, and joins the gallery once it has been seen." },
  lineTags: {
    show: { ...idOf("character"), values: [...POSITIONS.keys()] },
    hide: idOf("character"),
    scene: { ...idOf("scene"), values: TRANSITIONS },
    illustration: { ...idOf("illustration"), values: TRANSITIONS },
    shake: idOf(),
    flash: idOf(),
    ambient: { file: "audio" },
    voice: { file: "audio" },
    ask: idOf("text", "variable"),
  },
};

declare module "../../../formats/script/mode-schema.ts" {
  interface ModeFields {
    readonly novel: typeof FIELDS;
  }
}

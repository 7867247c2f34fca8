import { nameOfLanguage } from "../../../core/languages.ts";
import { fill } from "../../../core/words/words.ts";
import { illustrationsSeen } from "../../../engine/saves/gallery.ts";
import { isBack } from "../session/keys.ts";
import type { Screen } from "../session/screen.ts";
import { aboveHints, drawMenuDialog } from "../widgets/box.ts";
import { drawHints, menuHints } from "../widgets/hints.ts";
import { Menu, type MenuItem } from "../widgets/menu.ts";
import type { Context } from "./context.ts";

/** Gives the items for the gallery and the language, in a game that has them. `reopen` draws it all in new words. */
export function extrasOf(context: Context, reopen: () => void): MenuItem[] {
  const { play, words, screens, preferences } = context;
  const languages = Array.from(play.languages.keys(), (language): MenuItem => {
    const choose = (): void => {
      if (play.switchTo(language).error === undefined) preferences.change({ language });
      reopen();
    };
    return { label: nameOfLanguage(language), choose };
  });
  const hasGallery = context.hasColour && !!play.game.modeData.novel?.illustrations.length;
  const pickLanguage = (): void => screens.push(listScreen(context, words.language, languages));
  return [
    ...(hasGallery ? [{ label: words.gallery, choose: () => screens.push(galleryScreen(context)) }] : []),
    ...(languages.length > 1 ? [{ label: words.language, choose: pickLanguage }] : []),
  ];
}

function galleryScreen(context: Context): Screen {
  const { play, words, screens, gallery } = context;
  const seen = illustrationsSeen(play.slots.store);
  const items = (play.game.modeData.novel?.illustrations ?? []).map(({ id, name, picture }): MenuItem => {
    const whole: Screen = {
      draw(canvas) {
        canvas.paste(aboveHints(canvas), gallery.scene(aboveHints(canvas), picture));
        drawHints(canvas, [[words.escapeKey, words.back]]);
      },
      press: () => screens.pop(),
    };
    const isSeen = seen.includes(id);
    return {
      label: isSeen ? name || words.picture : words.pictureNotSeen,
      isDisabled: !isSeen,
      choose: () => screens.push(whole),
    };
  });
  const found = items.filter(({ isDisabled }) => !isDisabled).length;
  return listScreen(context, fill(words.picturesSeen, { found, count: items.length }), items);
}

function listScreen({ words, screens }: Context, title: string, items: readonly MenuItem[]): Screen {
  const menu = new Menu(items);
  return {
    isOverlay: true,
    draw: (canvas) => drawMenuDialog(canvas, title, menu, menuHints(words)),
    press: (key) => (isBack(key) ? screens.pop() : menu.press(key)),
  };
}

import type { Theme } from "../../../core/game.ts";
import type { Assets } from "./assets.ts";

const GENERIC_FAMILY = /^(serif|sans-serif|monospace|cursive|fantasy|system-ui|ui-[a-z-]+)$/i;
const OWN_FAMILY = "wend-game";

export function applyFont({ fonts = [], fontFile }: Theme, assets: Assets): void {
  const families = fonts.map((family) => (GENERIC_FAMILY.test(family) ? family : JSON.stringify(family)));
  const url = assets.urlOf(fontFile);
  if (url) {
    families.unshift(OWN_FAMILY);
    new FontFace(OWN_FAMILY, `url(${JSON.stringify(url)})`).load().then(
      (face) => document.fonts.add(face),
      // The next family takes its place.
      () => {},
    );
  }
  if (families.length === 0) return;
  const { style } = document.documentElement;
  for (const role of ["--body-font", "--title-font"]) style.setProperty(role, `${families.join()},var(--usual-font)`);
}

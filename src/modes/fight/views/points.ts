import type { Words } from "../../../core/words/words.ts";
import type { View } from "../../../engine/view.ts";

/** A fight with weapons counts points of its own, which a player would take for the health beside them. */
export const unitOf = ({ weapons }: View, words: Words): string => (weapons?.length ? words.fightPoints : "");

/** Explains the points until a blow lands, after which the space is needed for the rounds. */
export const aboutPoints = ({ weapons, fighters }: View, words: Words): string[] =>
  weapons?.length && fighters?.every(({ health, max }) => health === max) ? [words.pointsExplained] : [];

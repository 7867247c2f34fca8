/** These join a second thing to a command. `near` is for all those that mean nothing special, such as "under". */
export const PREPOSITIONS = ["in", "on", "with", "to", "from", "about", "for", "near"] as const;
export type Preposition = (typeof PREPOSITIONS)[number];

export const WORD_CLASSES = ["articles", "all", "except", "and", "it", "them", "him", "me", "back", "here"] as const;
export type WordClass = Preposition | (typeof WORD_CLASSES)[number];

/** The small words of a game's languages, as the parser reads them. */
export interface Grammar extends Readonly<Record<WordClass, readonly string[]>> {
  /** These are the words for one, for two, and so on. */
  readonly numbers: readonly (readonly string[])[];
}

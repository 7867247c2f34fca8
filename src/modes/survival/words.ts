// Games override these by key, so a key is never renamed or removed.
export const WORDS = {
  dayName: "Day",
  dayNumber: "Day {day}",
  dayOf: "Day {day} of {days}",
  endDay: "End the day",
  pack: "Pack",
  todaysCards: "Found today",
  emptyPack: "Your pack is empty.",
  noEffect: "no effect",
};

declare module "../../core/words/words.ts" {
  interface Words extends Translation<typeof WORDS> {}
}

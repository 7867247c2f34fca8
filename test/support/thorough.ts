/** `npm run test:thorough` adds the cases that take too long for every run. */
export const isThorough = import.meta.env.MODE === "thorough";

/** All the cases in a thorough run, and otherwise the first few. */
export const sampleOf = (cases, few = 1) => (isThorough ? cases : cases.slice(0, few));

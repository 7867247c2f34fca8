/** `THOROUGH=1` adds the cases that take too long for every run. */
export const isThorough = Boolean(process.env.THOROUGH);

/** All the cases in a thorough run, and otherwise the first few. */
export const sampleOf = (cases, few = 1) => (isThorough ? cases : cases.slice(0, few));

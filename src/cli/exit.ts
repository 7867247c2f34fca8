/** The exit statuses of docs/command-line.md. */
export const EXIT = { fine: 0, faults: 1, usage: 2, undecided: 3 } as const;

/** A mistake on the command line. Its message is all that the user sees. */
export class UsageError extends Error {}

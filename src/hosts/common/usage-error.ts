/** Wend was asked for something that it cannot do. Its message is all that the user sees. */
export class UsageError extends Error {}

import { UsageError } from "../common/usage-error.ts";
import { errorCode, systemCause } from "../node/system-errors.ts";

/** These are the exit statuses of docs/command-line.md. */
export const EXIT = { fine: 0, faults: 1, usage: 2, undecided: 3 } as const;

/** Turns a failure to write where the user asked into a message. */
export function writingTo<T>(path: string, write: () => T): T {
  try {
    return write();
  } catch (error) {
    if (errorCode(error) === undefined) throw error;
    throw new UsageError(`Cannot write "${path}": ${systemCause(error)}.`);
  }
}

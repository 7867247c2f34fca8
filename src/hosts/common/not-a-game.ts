/** The path given is not a game at all. */
export class NotAGameError extends Error {
  override readonly name = "NotAGameError";
}

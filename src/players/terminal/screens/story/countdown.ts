/** The clock is read this often, in milliseconds. */
export const TICK = 100;
const CELLS = 8;

/** The time that is left before a choice is made for the player. */
export class Countdown {
  /** It is in seconds. */
  left: number;
  readonly number: number;
  readonly #seconds: number;
  #last = Number.NEGATIVE_INFINITY;

  constructor(seconds: number, number: number) {
    this.left = this.#seconds = seconds;
    this.number = number;
  }

  /** A long gap means that a menu was open, and the clock stands still for that. */
  advance(now: number): void {
    if (now - this.#last < 5 * TICK) this.left -= (now - this.#last) / 1000;
    this.#last = now;
  }

  get note(): string {
    const full = Math.max(0, Math.ceil((CELLS * this.left) / this.#seconds));
    return `${"█".repeat(full)}${"░".repeat(CELLS - full)} ${`${Math.ceil(this.left)}`.padStart(`${this.#seconds}`.length)}`;
  }
}

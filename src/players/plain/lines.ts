import { once } from "node:events";
import { createInterface } from "node:readline";
import type { Readable, Writable } from "node:stream";
import type { Playthrough } from "../../engine/playthrough.ts";

export interface Streams {
  readonly input: Readable;
  readonly output: Writable;
}

/** Writes an answer at the start and after each line of input, until the input ends or the player quits. */
export async function playByLines(
  play: Playthrough,
  { input, output }: Streams,
  answer: (line?: string) => string,
): Promise<void> {
  const write = async (text: string): Promise<void> => {
    if (!output.write(text)) await once(output, "drain");
  };
  await write(answer());
  for await (const line of createInterface({ input, crlfDelay: Number.POSITIVE_INFINITY })) {
    await write(answer(line));
    if (play.hasQuit) break;
  }
  // An open pipe would keep the process alive after `:quit`.
  input.destroy();
}

import { PassThrough, Readable } from "node:stream";
import { expect, test } from "vitest";
import { playPlain } from "../src/players/plain/plain.ts";
import { playScript } from "./support/games.ts";

test("a person at the plain player is shown whether Enter or an answer is wanted", async () => {
  const play = await playScript(`
[dialogue.start]
text = "Hush."
next = "ask"
[dialogue.ask]
text = "Well?"
option = [{ text = "Again", next = "start" }]`);
  const output = new PassThrough();
  await playPlain(play, { input: Readable.from(["\n"]), output, errors: output, isInteractive: true });
  expect(output.read().toString()).toMatch(/Hush\.\n\[Enter\] Well\?\n {2}1\. Again\n> $/);
});

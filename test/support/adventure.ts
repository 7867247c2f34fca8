import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { playScript, ROOT } from "./games.ts";

/** Four rooms that use each rule of adventures. */
export const MANOR = readFileSync(join(ROOT, "test/fixtures/saves-v1/adventure.toml"), "utf8");

export const KITCHEN = `Kitchen
A cold range, and a trapdoor.
You can see: brass lamp, iron key, brass key, poker, coat, bread, anvil, arrow ×3.
Also here: Cook, cat.
Exits: down, north.`;

export const HALL = `Great Hall
Panelled.
You can see: mail, potion, sword, fish, note.
Also here: knight.
Exits: south, east.`;

export const TO_CELLAR = "get lamp. get iron key. use it. down";

export const manor = (options?) => playScript(MANOR, options);

/** The answer to the last line. A refusal is in square brackets. */
export function lastAnswer(play, ...lines) {
  const { error, text } = lines.map((line) => play.send(line)).at(-1);
  return error === undefined ? text : `[${error}]`;
}

export const answerTo = async (...lines) => lastAnswer(await manor(), ...lines);

/** Makes a test of each row: some lines with " / " between them, and the answer to the last. */
export const answersIn = (script, rows) =>
  test.each(rows)("%s", async (lines, answer) =>
    expect(lastAnswer(await playScript(script), ...lines.split(" / "))).toBe(answer),
  );

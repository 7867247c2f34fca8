import { isUtf8 } from "node:buffer";
import { type Decoded, problemAt, RETYPE_LINE } from "./decoded.ts";
import {
  CJK_PUNCTUATION,
  FREQUENT_HANGUL,
  FREQUENT_KANJI,
  FREQUENT_SIMPLIFIED,
  FREQUENT_TRADITIONAL,
} from "./frequent.ts";
import { isBinaryControl, zeroProblem } from "./not-text.ts";

type ByteOrder = "LE" | "BE";

const HEAD_BYTES = 4096;
const CTRL_Z = 0x1a;
const LONE_SURROGATE = /\p{Surrogate}/u;
const FREQUENT_CJK = CJK_PUNCTUATION + FREQUENT_SIMPLIFIED + FREQUENT_TRADITIONAL + FREQUENT_KANJI + FREQUENT_HANGUL;
/** The alphabets, box drawing, kana and frequent ideographs: a small part of what two random bytes can spell. */
const FAMILIAR = new RegExp(`[\\t\\n\\r -\u06ff\u2500-\u259fぁ-ヺ${FREQUENT_CJK}]`, "g");

/** UTF-16 or UTF-32 that starts with a BOM. */
export function decodeMarkedWide(bytes: Buffer): Decoded | undefined {
  const head = bytes.toString("hex", 0, 4);
  if (head === "fffe0000") return decodeUtf32(bytes, "LE");
  if (head === "0000feff") return decodeUtf32(bytes, "BE");
  if (head.startsWith("fffe")) return decodeUtf16(bytes, "LE");
  if (head.startsWith("feff")) return decodeUtf16(bytes, "BE");
  return undefined;
}

/** Counts familiar characters in each byte order. Counting zero bytes alone would miss Chinese and Japanese. */
export function decodeUnmarkedUtf16(bytes: Buffer): Decoded | undefined {
  const head = bytes.subarray(0, HEAD_BYTES);
  if (!head.some(isBinaryControl) && isUtf8(bytes)) return undefined;

  const little = familiarCharacters(head, "LE");
  const big = familiarCharacters(head, "BE");
  const [order, best, other] =
    little.length > big.length ? (["LE", little, big] as const) : (["BE", big, little] as const);
  if (best.length <= other.length * 2) return undefined;

  const share = best.length / Math.floor(head.length / 2);
  // A line end or a space brings a zero byte. Without one, repetitive 8-bit text could pass by chance.
  const convincing = head.includes(0) ? share > (best.length < 4 ? 0.5 : 0.25) : share > 0.5 && new Set(best).size >= 4;
  return convincing ? decodeUtf16(bytes, order) : undefined;
}

function familiarCharacters(head: Buffer, order: ByteOrder): readonly string[] {
  const text = readUtf16(head, order);
  const controls = [...text].filter((character) => isBinaryControl(character.charCodeAt(0)));
  return controls.length > text.length / 50 ? [] : (text.match(FAMILIAR) ?? []);
}

function readUtf16(bytes: Buffer, order: ByteOrder): string {
  const whole = bytes.subarray(0, bytes.length - (bytes.length % 2));
  // Swapping works in place, and the bytes are the caller's.
  return (order === "LE" ? whole : Buffer.from(whole).swap16()).toString("utf16le");
}

function decodeUtf16(bytes: Buffer, order: ByteOrder): Decoded {
  const text = readUtf16(bytes, order);
  const lone = text.search(LONE_SURROGATE);
  if (lone >= 0) return brokenCharacter(text, lone, "UTF-16");
  // DOS tools append Ctrl-Z as one byte, whatever the encoding.
  if (bytes.length % 2 === 1 && bytes.at(-1) !== CTRL_Z) return brokenCharacter(text, text.length, "UTF-16");
  return withoutZeros(text);
}

function decodeUtf32(bytes: Buffer, order: ByteOrder): Decoded {
  let text = "";
  for (let offset = 0; offset < bytes.length; offset += 4) {
    if (offset + 4 > bytes.length) return brokenCharacter(text, text.length, "UTF-32");
    const code = order === "LE" ? bytes.readUInt32LE(offset) : bytes.readUInt32BE(offset);
    if (code > 0x10ffff || (code >= 0xd800 && code <= 0xdfff)) return brokenCharacter(text, text.length, "UTF-32");
    text += String.fromCodePoint(code);
  }
  return withoutZeros(text);
}

function withoutZeros(text: string): Decoded {
  const zero = text.indexOf("\0");
  return zero < 0 ? { text } : zeroProblem(text, zero);
}

function brokenCharacter(text: string, index: number, encoding: string): Decoded {
  return problemAt(
    text,
    index,
    `This file is ${encoding}, but this line holds a cut or damaged character.`,
    RETYPE_LINE,
  );
}

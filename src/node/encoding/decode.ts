import { isUtf8 } from "node:buffer";
import { type Decoded, problemAt, SAVE_AS_UTF8 } from "./decoded.ts";
import { decodeLegacy } from "./legacy.ts";
import { cleanText } from "./lines.ts";
import { binaryProblem, documentProblem } from "./not-text.ts";
import { damagedUtf8 } from "./utf8.ts";
import { decodeMarkedWide, decodeUnmarkedUtf16 } from "./wide.ts";

export type { Decoded };

/** Reads a text file however it was saved: no BOM, LF line ends, no final Ctrl-Z. Never makes an unsafe guess. */
export function decodeText(bytes: Uint8Array): Decoded {
  const decoded = decodeBuffer(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength));
  return "text" in decoded ? { ...decoded, text: cleanText(decoded.text) } : decoded;
}

function decodeBuffer(bytes: Buffer): Decoded {
  const settled = documentProblem(bytes) ?? decodeMarkedWide(bytes) ?? decodeUnmarkedUtf16(bytes);
  if (settled) return settled;
  if (isUtf8(bytes) && !bytes.includes(0)) return decodeUtf8(bytes);
  return binaryProblem(bytes) ?? damagedUtf8(bytes) ?? decodeLegacy(bytes);
}

function decodeUtf8(bytes: Buffer): Decoded {
  const text = bytes.toString("utf8");
  // ISO-2022-JP uses seven bits, so it passes for UTF-8 and would read as a jumble of ASCII.
  const shiftToKanji = text.indexOf("\x1b$B");
  if (shiftToKanji < 0) return { text };
  return problemAt(text, shiftToKanji, "This file is in ISO-2022-JP (JIS), which Wend does not read.", SAVE_AS_UTF8);
}

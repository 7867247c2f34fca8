import { cleanText } from "../../../compiler/clean-text.ts";
import type { FileText } from "../../../compiler/files.ts";
import { decodeForeign, SAVE_AS_PLAIN_TEXT } from "./foreign.ts";
import { asUtf8 } from "./utf8.ts";

/**
 * Reads a text file however it was saved: no BOM, LF line ends, no final Ctrl-Z. `usual` gives the encoding of the
 * files beside it, for one that has too little text to tell by itself.
 */
export function decodeText(view: Uint8Array, usual?: () => string | undefined): FileText {
  const bytes = Buffer.from(view.buffer, view.byteOffset, view.byteLength);
  const text = asUtf8(bytes);
  // These two use seven bits, so they would pass for UTF-8 and read as a jumble.
  if (bytes.toString("latin1", 0, 5) === "{\\rtf")
    return { problem: "This is a Rich Text (RTF) document, not plain text.", cure: SAVE_AS_PLAIN_TEXT, line: 1 };
  if (text?.includes("\x1b$B"))
    return { problem: "This file is in ISO-2022-JP, which Wend does not read.", cure: SAVE_AS_PLAIN_TEXT, line: 1 };
  const read = text?.includes("\0") === false ? { text } : decodeForeign(bytes, usual);
  return "text" in read ? { ...read, text: cleanText(read.text) } : read;
}

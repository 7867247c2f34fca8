import { FOREIGN_BITS, type Language, textBits } from "./bits.ts";
import { type Candidate, candidates } from "./candidates.ts";
import { decodeAs } from "./iconv.ts";

export interface Reading {
  readonly candidate: Candidate;
  readonly text: string;
  readonly bits: number;
}

const UTF8_FAULT_BITS = 20;
const UTF8_UNLISTED_BITS = 16;
const UNKNOWN_PRIOR_BITS = 12;
const UNKNOWN_BYTE_BITS = 10;

export function readAs(bytes: Buffer, candidate: Candidate): Reading {
  const text = decodeAs(bytes, candidate.encoding);
  const bits = Math.min(...candidate.languages.map((language) => textBits(text, language)));
  return { candidate, text, bits: bits + candidate.priorBits };
}

/** Every candidate's reading, the likeliest first. */
export function rankReadings(bytes: Buffer): Reading[] {
  return candidates()
    .map((candidate) => readAs(bytes, candidate))
    .sort((first, second) => first.bits - second.bits);
}

/** The cost of the bytes as UTF-8 in any language, with some of them damaged. */
export function utf8Bits(bytes: Buffer): number {
  const languages = [...new Set(candidates().flatMap((candidate) => candidate.languages))];
  const anyLanguage: Language = (text, index) => {
    const code = text.charCodeAt(index);
    // Emoji come as two surrogates; curly quotes and dashes are the commonest UTF-8 of all.
    if ((code >= 0xd800 && code <= 0xdfff) || (code >= 0x2013 && code <= 0x2026)) return 7;
    const unlisted = code < 0xc0 || (code >= 0x1e00 && code < 0x2800) ? UTF8_UNLISTED_BITS - 4 : UTF8_UNLISTED_BITS;
    return Math.min(unlisted, ...languages.map((language) => (language(text, index) ?? FOREIGN_BITS) + 1));
  };
  return textBits(bytes.toString("utf8"), anyLanguage, UTF8_FAULT_BITS);
}

/** The cost of the bytes in an encoding that no candidate covers. A reading that costs more explains nothing. */
export function unknownEncodingBits(bytes: Buffer): number {
  const masked = bytes.toString("latin1").replace(/[\x80-\xff]/g, "\ufffd");
  return UNKNOWN_PRIOR_BITS + textBits(masked, () => undefined, UNKNOWN_BYTE_BITS);
}

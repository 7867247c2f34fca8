import { isUtf8 } from "node:buffer";
import type { Candidate } from "./candidates.ts";
import { joinPhrases, type Phrase } from "./phrases.ts";
import { rankReadings, readAs, unknownEncodingBits, utf8Bits } from "./readings.ts";

// Every phrase of a long file gets a chance to look foreign by accident, so one phrase must show a wide margin.
const UTF8_MARGIN_BITS = 10;
const LEGACY_MARGIN_BITS = 40;
/** Many Chinese words in GBK are also valid two-byte UTF-8: 露露 is ¶¶. */
const LOOKALIKE_MARGIN_BITS = 30;
const LOOKALIKE = /^(a )?[^A-Za-z\xe0-\xff]+( a)?$/;
/** "Ã©" and "Â«" are how UTF-8 looks in Windows-1252, and no language spells them. */
const UTF8_LATIN = /[\xc2\xc3][\xa1-\xba]/;

/** A phrase in another encoding than the rest of its file. */
export interface Pasted {
  readonly encoding: string;
  readonly offset: number;
}

export function pastedUtf8(phrases: readonly Phrase[], candidate: Candidate): Pasted | undefined {
  const pasted = phrases.find((phrase) => {
    const bytes = joinPhrases([phrase]);
    if (candidate.encoding === "Windows-1252" && UTF8_LATIN.test(phrase.bytes)) return isUtf8(bytes);
    const margin =
      candidate.encoding === "GBK" && LOOKALIKE.test(phrase.bytes) ? LOOKALIKE_MARGIN_BITS : UTF8_MARGIN_BITS;
    return isUtf8(bytes) && readAs(bytes, candidate).bits - utf8Bits(bytes) > margin;
  });
  return pasted && { encoding: "UTF-8", offset: pasted.offset };
}

export function pastedLegacy(phrases: readonly Phrase[], candidate: Candidate): Pasted | undefined {
  for (const phrase of phrases) {
    const bytes = joinPhrases([phrase]);
    const { bits } = readAs(bytes, candidate);
    if (bits < unknownEncodingBits(bytes)) continue;
    const [best] = rankReadings(bytes);
    if (best && bits - best.bits > LEGACY_MARGIN_BITS) {
      return { encoding: best.candidate.encoding, offset: phrase.offset };
    }
  }
  return undefined;
}

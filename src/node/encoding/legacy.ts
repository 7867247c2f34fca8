import { decodeDeclared } from "./declared.ts";
import { type Decoded, problemAt, RETYPE_LINE, UNREADABLE } from "./decoded.ts";
import { decodeAs } from "./iconv.ts";
import { pastedLegacy, pastedUtf8 } from "./pasted.ts";
import { distinctPhrases, joinPhrases, samplePhrases } from "./phrases.ts";
import { type Reading, rankReadings, unknownEncodingBits, utf8Bits } from "./readings.ts";
import { ambiguous, declareCure, unconfirmed, unrecognised } from "./refusals.ts";
import { strayBytesProblem } from "./utf8.ts";

/** A guess is safe when it is 2⁶ times as likely as any reading that differs from it. */
const SAFE_MARGIN_BITS = 6;

/** Reads bytes that are not Unicode: as the file declares, or else as the one encoding that clearly fits. */
export function decodeLegacy(bytes: Buffer): Decoded {
  const declared = decodeDeclared(bytes);
  if (declared) return declared;

  const raw = bytes.toString("latin1");
  const phrases = distinctPhrases(raw);
  const sampled = samplePhrases(phrases);
  const sample = joinPhrases(sampled);
  const readings = rankReadings(sample);
  const best = bestReading(readings);
  if (!best) return unrecognised(bytes);

  const holdsUtf8 = /[^\0-\x7f\ufffd]/.test(sample.toString("utf8"));
  const utf8Margin = utf8Bits(sample) - best.bits;
  if (holdsUtf8 && utf8Margin < 0) return strayBytesProblem(bytes);
  if (utf8Margin < 0 || unknownEncodingBits(sample) < best.bits) return unrecognised(bytes);

  const runnerUp = readings.find(({ text }) => text !== best.text);
  if (runnerUp && runnerUp.bits - best.bits < SAFE_MARGIN_BITS) return ambiguous(bytes, best, runnerUp);
  if (holdsUtf8 && utf8Margin < SAFE_MARGIN_BITS) return unconfirmed(bytes, best);
  if (!best.candidate.readUnasked) return unconfirmed(bytes, best);

  const { encoding } = best.candidate;
  const pasted = pastedUtf8(phrases, best.candidate) ?? pastedLegacy(sampled, best.candidate);
  if (pasted) {
    const problem = `This file seems to be ${encoding}, but this line seems to be ${pasted.encoding}.`;
    return problemAt(raw, pasted.offset, problem, `Retype this line if it is garbled. ${declareCure(encoding)}`);
  }
  const text = decodeAs(bytes, encoding);
  const fault = text.indexOf(UNREADABLE);
  if (fault < 0) return { text, guessed: encoding };
  return problemAt(
    text,
    fault,
    `This file seems to be ${encoding}, but this line holds bytes that are not.`,
    RETYPE_LINE,
  );
}

/** Code pages share many letters. When the likeliest ones spell the same text, any of them that Wend reads will do. */
function bestReading(readings: readonly Reading[]): Reading | undefined {
  const [first] = readings;
  if (!first) return undefined;
  const equals = readings.filter(({ text, bits }) => text === first.text && bits - first.bits < SAFE_MARGIN_BITS);
  return equals.find(({ candidate }) => candidate.readUnasked) ?? first;
}

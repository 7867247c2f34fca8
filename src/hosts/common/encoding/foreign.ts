import { platform } from "#platform";
import { unifyLineEnds } from "../../../compiler/clean-text.ts";
import type { FileText } from "../../../compiler/files.ts";
import { asUtf8 } from "./utf8.ts";

const { iconv, chardet } = platform;

/** Editors save in these. The detector knows many more, which would only steal its guesses on short files. */
const CANDIDATES = `utf-16 utf-16-le utf-16-be utf-32 utf-32-le utf-32-be big5 gb18030 cp932 cp949 euc-jp cp874 koi8-r
  cp1250 cp1251 cp1252 cp1253 cp1254 cp1255 cp1256 cp1257 iso-8859-2 mac-roman cp437 cp850 cp866`.split(/\s+/);

/** Western text is nearly all ASCII, which keeps the detector's confidence low however plain the case. */
const WESTERN = "Windows-1252";
/** A short text gets little confidence too. The first guess is trusted if it leads the second by this factor. */
const CLEAR_LEAD = 4;

/** This also takes the `# -*- coding: big5 -*-` of Emacs and Python. */
const COMMENT = /^[ \t]*#[ \t*-]*(?:en)?coding[ \t]*[:=][ \t]*["']?([\w.-]+)/i;
const COMMENT_LINES = 5;
const READINGS_SHOWN = 3;
const BOM = "\xef\xbb\xbf";

export const SAVE_AS_PLAIN_TEXT = "Open it in the program that made it, and save a copy as plain text in UTF-8.";
const RETYPE_LINE =
  'Retype this line and save the file as UTF-8, or name the right encoding in a first line, as in "# encoding: big5".';

const bytesOf = (latin1: string): Buffer => Buffer.from(latin1, "latin1");
const passesForUtf8 = (latin1: string): boolean => asUtf8(bytesOf(latin1)) !== undefined;

/** Editors write the larger encoding under the name of the smaller one. */
const decode = (bytes: Buffer, encoding: string): string =>
  iconv().decode(
    bytes,
    encoding.replace(/^(gbk|gb-?2312)$/i, "gb18030").replace(/^(latin-?1|iso-?8859-1)$/i, "cp1252"),
  );

/** Reads a file that is not UTF-8, in the encoding that its comment names, or else in the one that is detected. */
export function decodeForeign(bytes: Buffer, usual?: () => string | undefined): FileText {
  const lines = unifyLineEnds(bytes.toString("latin1")).split("\n");
  for (const [index, line] of lines.slice(0, COMMENT_LINES).entries()) {
    const named = COMMENT.exec(line)?.[1];
    if (!named) continue;
    // An encoding that cannot spell its own comment, such as UTF-16, is not the one in use.
    if (iconv().encodingExists(named) && decode(bytesOf("# encoding"), named) === "# encoding")
      return decodeWhole(bytes, named, `The comment says that this file is ${named}, but this line is not.`);
    const problem = `The comment names "${named}", which is not an encoding that this file can be in.`;
    const cure = "Name one such as big5, gbk, shift-jis or windows-1252, or save the file as UTF-8.";
    return { problem, cure, line: index + 1 };
  }
  return bytes.includes(0) ? decodeWide(bytes) : decodeLegacy(bytes, lines, usual);
}

/** Gives the detector's guesses, best first. It answers "ascii" where nothing fits. */
const guessesAt = (bytes: Buffer): { encoding: string; confidence: number }[] =>
  chardet()
    .detectAll(bytes, { ignoreThreshold: true, includeEncodings: [...CANDIDATES, "ascii"], noMatchEncoding: "ascii" })
    .flatMap(({ encoding, confidence }) =>
      encoding && encoding !== "ascii" ? { encoding: encoding.replace("CP932", "Shift-JIS"), confidence } : [],
    );

/** Only UTF-16 and UTF-32 have zero bytes in text. */
function decodeWide(bytes: Buffer): FileText {
  const wide = /^utf-(16|32)(-[lb]e)?/i.exec(guessesAt(bytes)[0]?.encoding ?? "")?.[0].toUpperCase();
  if (wide)
    return decodeWhole(bytes, wide.replace(/-(?=[LB])/, ""), `This line is not sound ${wide.slice(0, 6)} text.`);
  const problem = "This line holds a zero byte: the file is damaged, or is not plain text.";
  return { problem, cure: SAVE_AS_PLAIN_TEXT, line: lineAt(bytes.toString("latin1"), bytes.indexOf(0)) };
}

function decodeLegacy(bytes: Buffer, lines: readonly string[], usual?: () => string | undefined): FileText {
  const line = lines.findIndex((each) => !passesForUtf8(each)) + 1;
  // The detector reads only the start of what it is given, and lines of ASCII tell it nothing.
  const telling = lines.filter((each) => /[\x80-\xff]/.test(each));
  const sample = bytesOf(telling.join("\n").slice(0, chardet().DEFAULT_MAX_BYTES));
  const guesses = guessesAt(sample);
  const [best, second] = guesses;
  const text = best && decode(sample, best.encoding);

  // No detector reads a file of two encodings. A line of Chinese can pass for UTF-8 by chance, but not one of letters.
  const runs = sample.toString("latin1").match(/^\xef\xbb\xbf|[\x80-\xff]+/g) ?? [];
  const isMostlyUtf8 = runs[0] === BOM || runs.filter(passesForUtf8).length * 2 >= runs.length;
  if (isMostlyUtf8 || (text?.length === sample.length && telling.some(passesForUtf8)))
    return { problem: "Part of this file is UTF-8, but this line is not.", cure: RETYPE_LINE, line };

  const doubt = Math.min(chardet().MINIMUM_THRESHOLD, CLEAR_LEAD * (second?.confidence ?? 0));
  const detected = text === decode(sample, WESTERN) ? WESTERN : best && best.confidence > doubt && best.encoding;
  const encoding = detected || usual?.();
  if (encoding) return decodeWhole(bytes, encoding, `This file seems to be ${encoding}, but this line is not.`);
  const names = guesses.map((guess) => guess.encoding).toSpliced(1, 0, WESTERN);
  const problem = "This line is not UTF-8, and the file's encoding cannot be told for sure.";
  return { problem, cure: adviceOn(lines[line - 1] ?? "", names), line };
}

/** Shows how a line reads in the likeliest encodings, so that its author can pick the right one. */
function adviceOn(line: string, encodings: readonly string[]): string {
  const excerpt = bytesOf(/[a-z]{0,12}[\x80-\xff][^"]{0,24}/i.exec(line)?.[0] ?? "");
  const choices = new Map<string, string>();
  for (const encoding of encodings) {
    const reading = decode(excerpt, encoding).replace(/\ufffd$/, "");
    if (!choices.has(reading)) choices.set(reading, `"# encoding: ${encoding.toLowerCase()}" for “${reading}”`);
  }
  const likeliest = [...choices.values()].slice(0, READINGS_SHOWN).join(" or ");
  return `Save the file as UTF-8, or name its encoding in a first line, such as ${likeliest}.`;
}

function decodeWhole(bytes: Buffer, encoding: string, problem: string): FileText {
  const text = decode(bytes, encoding);
  const fault = text.search(/[\0\ufffd\p{Surrogate}]/u);
  return fault < 0 ? { text, encoding } : { problem, cure: RETYPE_LINE, line: lineAt(text, fault) };
}

const lineAt = (text: string, index: number): number => unifyLineEnds(text.slice(0, index)).split("\n").length;

import { type Decoded, problemAt, UNREADABLE } from "./decoded.ts";
import { decodeAs, isKnownEncoding } from "./iconv.ts";
import { unifyLineEnds } from "./lines.ts";
import { firstLineNotUtf8 } from "./utf8.ts";

const HEAD_BYTES = 4096;
const HEAD_LINES = 5;
/** Also takes the `# -*- coding: big5 -*-` of Emacs and Python. */
const COMMENT = /^[ \t]*#[ \t*-]*(?:en)?coding[ \t]*[:=][ \t]*["']?([\w.-]+)/i;

/** Obeys a `# encoding: big5` comment in a file that is not valid UTF-8. */
export function decodeDeclared(bytes: Buffer): Decoded | undefined {
  const lines = unifyLineEnds(bytes.toString("latin1", 0, HEAD_BYTES)).split("\n", HEAD_LINES);
  for (const [index, line] of lines.entries()) {
    const encoding = COMMENT.exec(line)?.[1];
    if (encoding) return decodeNamed(bytes, encoding, index + 1);
  }
  return undefined;
}

function decodeNamed(bytes: Buffer, encoding: string, commentLine: number): Decoded {
  // An encoding that cannot spell its own comment, such as UTF-16, is not the one in use.
  if (!isKnownEncoding(encoding) || decodeAs(Buffer.from("# encoding"), encoding) !== "# encoding") {
    return {
      problem: `The comment names "${encoding}", which is not an encoding that this file can be in.`,
      cure: "Name one such as big5, gbk, shift-jis or windows-1252, or save the file as UTF-8.",
      line: commentLine,
    };
  }
  const problem = `The comment says that this file is ${encoding}, but this line is not.`;
  const cure = "Correct the comment, or retype the damaged characters and save the file as UTF-8.";
  if (/^utf-?8$/i.test(encoding)) return { problem, cure, line: firstLineNotUtf8(bytes) };

  const text = decodeAs(bytes, encoding);
  const fault = text.indexOf(UNREADABLE);
  return fault < 0 ? { text } : problemAt(text, fault, problem, cure);
}

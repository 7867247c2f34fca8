import { createRequire } from "node:module";
import type iconvLite from "iconv-lite";

let loaded: typeof iconvLite | undefined;

/** Loaded on first use, since most files are UTF-8. Node's own TextDecoder garbles Windows-1252. */
function iconv(): typeof iconvLite {
  loaded ??= createRequire(import.meta.url)("iconv-lite") as typeof iconvLite;
  return loaded;
}

/** Editors write the larger encoding under the name of the smaller one. */
function superset(encoding: string): string {
  if (/^(gbk|gb-?2312)$/i.test(encoding)) return "gb18030";
  return /^(latin-?1|iso-?8859-1)$/i.test(encoding) ? "windows-1252" : encoding;
}

export const isKnownEncoding = (encoding: string): boolean => iconv().encodingExists(encoding);

export const decodeAs = (bytes: Buffer, encoding: string): string => iconv().decode(bytes, superset(encoding));

/** The characters that a double-byte encoding keeps from one code to another. */
export function charactersBetween(encoding: string, first: number, last: number): ReadonlySet<string> {
  const bytes: number[] = [];
  // A space after each pair keeps a gap in the table from shifting the pairs that follow.
  for (let code = first; code <= last; code++) {
    const lowestTrail = encoding === "Big5" ? 0x40 : 0xa1;
    if ((code & 0xff) >= lowestTrail) bytes.push(code >> 8, code & 0xff, 0x20);
  }
  return new Set(decodeAs(Buffer.from(bytes), encoding).match(/[\u4e00-\ud7a3]/g));
}

import {
  ARABIC,
  BALTIC,
  CENTRAL_EUROPEAN,
  CYRILLIC,
  DOS_ART,
  GREEK,
  HEBREW,
  THAI,
  TURKISH,
  WESTERN,
} from "./alphabet-languages.ts";
import type { Language } from "./bits.ts";
import { japanese, korean, simplifiedChinese, traditionalChinese } from "./cjk-languages.ts";

export interface Candidate {
  readonly encoding: string;
  readonly languages: readonly Language[];
  /** How unlikely the encoding is before a byte has been read. */
  readonly priorBits: number;
  /** The others are known only so that their text is not mistaken for one of these. */
  readonly readUnasked: boolean;
}

let built: readonly Candidate[] | undefined;

export function candidates(): readonly Candidate[] {
  built ??= buildCandidates();
  return built;
}

function buildCandidates(): Candidate[] {
  const [simplified, traditional, kanaAndKanji] = [simplifiedChinese(), traditionalChinese(), japanese()];
  const read = (encoding: string, priorBits: number, ...languages: Language[]): Candidate => ({
    encoding,
    languages,
    priorBits,
    readUnasked: true,
  });
  const rival = (...details: Parameters<typeof read>): Candidate => ({ ...read(...details), readUnasked: false });
  return [
    read("Windows-1252", 0, ...WESTERN),
    read("Big5", 2, traditional),
    read("GBK", 2, simplified, traditional),
    read("Shift-JIS", 2, kanaAndKanji),
    rival("EUC-KR", 4, korean()),
    rival("EUC-JP", 5, kanaAndKanji),
    rival("Windows-1250", 4, ...CENTRAL_EUROPEAN),
    rival("Windows-1251", 6, CYRILLIC),
    rival("Windows-1253", 7, GREEK),
    rival("KOI8-R", 7, CYRILLIC),
    rival("Windows-1254", 6, TURKISH),
    rival("Windows-1255", 9, HEBREW),
    rival("Windows-1256", 9, ARABIC),
    rival("Windows-1257", 8, ...BALTIC),
    rival("Windows-874", 9, THAI),
    rival("ISO-8859-2", 8, ...CENTRAL_EUROPEAN),
    rival("ISO-8859-5", 11, CYRILLIC),
    rival("CP866", 10, CYRILLIC),
    rival("CP437", 10, DOS_ART, ...WESTERN),
    rival("Macintosh", 11, ...WESTERN),
  ];
}

import type { Language } from "./bits.ts";
import {
  CJK_PUNCTUATION,
  FREQUENT_HANGUL,
  FREQUENT_KANJI,
  FREQUENT_SIMPLIFIED,
  FREQUENT_TRADITIONAL,
} from "./frequent.ts";
import { charactersBetween } from "./iconv.ts";

/** Characters of about the same frequency, and the cost of each. */
type Tier = readonly [characters: ReadonlySet<string> | RegExp, bits: number];

const PUNCTUATION: Tier = [new Set(CJK_PUNCTUATION), 7];
const SYMBOLS: Tier = [/[←-↓─-╳▁-▏■-◯★☆♪※〈-〕〜！-～]/, 13];
const RARE_IDEOGRAPHS: Tier = [/[\u4e00-\u9fff]/, 20];

function tiered(...tiers: readonly Tier[]): Language {
  return (text, index) => {
    const character = text.charAt(index);
    return tiers.find(([members]) =>
      members instanceof RegExp ? members.test(character) : members.has(character),
    )?.[1];
  };
}

// Each national standard keeps its few thousand everyday characters in one block, which serves as a frequency table.

const chinese = (frequent: string, everyday: ReadonlySet<string>): Language =>
  tiered(PUNCTUATION, [new Set(frequent), 9], [everyday, 13.5], SYMBOLS, [/[ぁ-ヺㄅ-ㄩ]/, 16], RARE_IDEOGRAPHS);

export const simplifiedChinese = (): Language => chinese(FREQUENT_SIMPLIFIED, charactersBetween("GBK", 0xb0a1, 0xd7f9));

export const traditionalChinese = (): Language =>
  chinese(FREQUENT_TRADITIONAL, charactersBetween("Big5", 0xa440, 0xc67e));

export function japanese(): Language {
  const fullWidth = tiered(
    PUNCTUATION,
    [/[ぁ-ん]/, 7],
    [/[ァ-ヶ]/, 8],
    [new Set(FREQUENT_KANJI), 10.5],
    [charactersBetween("EUC-JP", 0xb0a1, 0xcfd3), 14],
    SYMBOLS,
    RARE_IDEOGRAPHS,
  );
  // Half-width kana are rare, but come in runs.
  const isHalfWidth = (character: string): boolean => character >= "｡" && character <= "ﾟ";
  return (text, index) => {
    if (!isHalfWidth(text.charAt(index))) return fullWidth(text, index);
    return isHalfWidth(text.charAt(index - 1)) ? 8 : 16;
  };
}

export const korean = (): Language =>
  tiered([new Set(FREQUENT_HANGUL), 8], [charactersBetween("EUC-KR", 0xb0a1, 0xc8fe), 13], SYMBOLS, RARE_IDEOGRAPHS);

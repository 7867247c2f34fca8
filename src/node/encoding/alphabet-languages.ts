import type { Language } from "./bits.ts";

const VOWEL = "[aeiouyáàâãäåæéèêëěęąăíìîïıóòôõöøőúùûüůűýāēīūėįų]";
const LETTER = "\\p{L}";
const CONSONANT = `(?:(?!${VOWEL})${LETTER})`;
const CIRCUMFLEX_PLACE = `(?<![aeio])_(?=t[eré]|[mnv]|ch|l[eé]|(?:s|ts?)(?!${LETTER}))|(?<=voc|qu|\\b[vld])_|(?<=i)_(?=nc)`;
const BESIDE_VOWEL = `(?<=${VOWEL})_|_(?=${VOWEL})`;

/**
 * Where each letter (the `_`) usually stands. Latin code pages differ in only a few letters, so spelling has to tell
 * them apart: "très" from "trčs", and "kočka" from "koèka".
 */
const USUAL_PLACES: Readonly<Record<string, string>> = {
  è: `(?<=${LETTER})(?<![aeo])_(?!${VOWEL})|(?<!${LETTER})_(?=re|me|s|$|\\P{L})`,
  à: `_(?!${LETTER})|(?<![aeo])_(?!${VOWEL})`,
  ìò: `(?<=${LETTER})_(?!${LETTER})`,
  ù: `(?<=[oist])_(?!${LETTER})`,
  ê: CIRCUMFLEX_PLACE,
  ę: `(?<=${LETTER})(?!${CIRCUMFLEX_PLACE})_`,
  ï: "(?<=[aeou])_",
  û: "_(?=[tr]|ch|l[aeé])|(?<=d)_",
  ã: `_(?=[oe])|(?<=[hmlç])_(?!${LETTER})`,
  õ: "_(?=e)",
  ñ: `(?<=${VOWEL})_(?=${VOWEL})`,
  å: `(?<!${VOWEL})_(?![aiouy])`,
  ø: `(?<!${VOWEL})_(?!${VOWEL})`,
  æ: `(?<!${VOWEL})_(?=${CONSONANT})`,
  œ: "_(?=[ui])",
  ð: `(?<=${VOWEL}|[rfg])_(?![ýü])`,
  þ: `(?<!${LETTER})_(?=${VOWEL}|[rvj])`,
  "¿¡": `(?<!${LETTER})_`,
  ºª: "(?<=[\\d.]|\\bn)_",
  čćđşţłżźśľňťďņļķģ: BESIDE_VOWEL,
  ř: `${BESIDE_VOWEL}|(?<=[tp])_(?!${LETTER})`,
  ń: `(?<=${VOWEL})_(?!${VOWEL})`,
  ğ: `(?<=${VOWEL})_`,
  ě: "(?<=[bdfmnptv])_",
  ůűı: `(?<=${CONSONANT}|y)_|(?<!${LETTER})_(?=${LETTER})`,
  ő: `_(?!e[sm]?(?!${LETTER}))`,
  ă: "_(?![oe])",
  ąāēīūėįų: `(?<=${LETTER})_|_(?=${LETTER})`,
};
const UNUSUAL_PLACE_BITS = 9;

const PLACE_PATTERNS: ReadonlyMap<string, RegExp> = new Map(
  Object.entries(USUAL_PLACES).flatMap(([letters, place]) => {
    const pattern = new RegExp(place.replaceAll("_", "."), "uy");
    return [...letters].map((letter) => [letter, pattern] as const);
  }),
);

function placeBits(text: string, index: number): number {
  // Accented letters seldom come three in a row, as other scripts misread do.
  const crowdBits = index >= 2 && text.charAt(index - 1) > "¿" && text.charAt(index - 2) > "¿" ? 4 : 0;
  const pattern = PLACE_PATTERNS.get(text.charAt(index));
  if (!pattern) return crowdBits;
  pattern.lastIndex = index;
  return crowdBits + (pattern.test(text) ? 0 : UNUSUAL_PLACE_BITS);
}

/** Names and loan words bring these into any language. */
const BORROWED = "àáâãäåæçèéêëíîïñóôöøúüýß";

function latin(frequent: string, occasional = ""): Language {
  return (text, index) => {
    const letter = text.charAt(index);
    const bits = frequent.includes(letter) ? 6 : occasional.includes(letter) ? 9 : BORROWED.includes(letter) ? 14 : 0;
    return bits === 0 ? undefined : bits + placeBits(text, index);
  };
}

export const WESTERN: readonly Language[] = [
  latin("éèàê", "çâîôûùëïœ"), // French
  latin("äöüß"), // German
  latin("áéíóñ¿¡", "úüºª"), // Spanish
  latin("ãçáéíó", "õêâôúàºª"), // Portuguese
  latin("àèéòùì"), // Italian
  latin("àèéíóç", "òúïü"), // Catalan
  latin("åäö", "é"), // Swedish and Finnish
  latin("åæø", "é"), // Danish and Norwegian
  latin("", "áéíóúðþæö"), // Icelandic
];

export const CENTRAL_EUROPEAN: readonly Language[] = [
  latin("ąćęłóśż", "ńź"), // Polish
  latin("áčéěířšýž", "ůúňťďó"), // Czech
  latin("áčéíšýžúť", "ľňďôäóĺŕ"), // Slovak
  latin("áéíóöőü", "úű"), // Hungarian
  latin("čćšž", "đ"), // Croatian and Slovene
  latin("ăîşţ", "â"), // Romanian
];

export const TURKISH: Language = latin("çğıöşü", "âî");
export const BALTIC: readonly Language[] = [latin("ąčėįšųūž", "ę"), latin("āēīšū", "čģķļņž")];

/** An alphabet of its own, given from the most frequent letter to the least. */
function ranked(letters: string): Language {
  return (text, index) => {
    const rank = letters.indexOf(text.charAt(index));
    return rank < 0 ? undefined : 3.5 + rank / 7;
  };
}

export const CYRILLIC: Language = ranked("оеаинтсрвлкмдпуяыіьгзбчйхжшюцщэфъёїєјљњћў");
export const GREEK: Language = ranked("αοετινρσκπμυηλςίόάέδγήχωύθφώβξζψϊΐϋ");
export const HEBREW: Language = ranked("יוהלאתרמבשנעםדקחפסכגטןצזךףץ");
export const ARABIC: Language = ranked("اليمونرتبةدعسفهكقأحجشطصىخإضزذثغءئظآؤ،؟پچگک");
export const THAI: Language = ranked("านรอกเ่ง้มัยีลวดทสิตะปบคหแไพขจใชื็ูุำ์โผถึซญธศษณภฟฐฉๆฝฮ๊๋");

/** The lines and shades that DOS pictures are drawn with. */
export const DOS_ART: Language = (text, index) => {
  const character = text.charAt(index);
  if (!"─│┌┐└┘├┤┬┴┼═║╔╗╚╝╠╣╦╩╬░▒▓█▄▀▌▐".includes(character)) return undefined;
  return character === text[index - 1] ? 0.5 : 7;
};

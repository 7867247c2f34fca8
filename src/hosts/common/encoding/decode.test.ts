import iconv from "iconv-lite";
import { describe, expect, test } from "vitest";
import { decodeText } from "./decode.ts";

const script = (prose: string): string => `[dialogue.start]\ntext = "${prose}"\n`;
const raw = (bytes: string): Buffer => Buffer.from(bytes, "latin1");
const saved = (text: string, encoding: string): Buffer => iconv.encode(text, encoding);

const TRADITIONAL = "雨還在下。你推開了那扇門。";
const SIMPLIFIED = "雨还在下。你推开了那扇门。";
const JAPANESE = "雨が降っている。扉を開けますか？";
const RUSSIAN = "Дождь стучит в окно.";
const FRENCH = "Où est le café ? Près de la rivière, après l’église, à côté du marché.";

describe("Unicode", () => {
  test.each(["UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"])(
    "%s reads the same with a BOM and without",
    (encoding) => {
      const text = script(`${TRADITIONAL}🌧`);
      expect(decodeText(saved(text, encoding))).toEqual({ text, encoding });
      expect(decodeText(saved(`\ufeff${text}`, encoding))).toEqual({ text, encoding: encoding.slice(0, 6) });
    },
  );

  test("a BOM and a final Ctrl-Z go, and every kind of line end becomes LF", () => {
    expect(decodeText(raw("\xef\xbb\xbfa\r\nb\rc\r\r\nd\r\re\n\x1a\x1a"))).toEqual({ text: "a\nb\nc\nd\n\ne\n" });
  });

  test("an empty file is empty text", () => {
    expect(decodeText(new Uint8Array())).toEqual({ text: "" });
  });

  test("a zero character in UTF-16 is reported on its line", () => {
    expect(decodeText(saved("\ufeffa\nb\0c", "utf16le"))).toMatchObject({
      problem: "This line is not sound UTF-16 text.",
      line: 2,
    });
  });

  test.each([
    ["one stray byte after one accent", "café\r\n\r\n", "It\x92s"],
    ["a stray byte on a line with accents", "\n\ntrès café ", "It\x92s"],
    ["a cut character after Chinese", `${TRADITIONAL}\n\n`, "\xe9\x9b"],
    ["stray bytes after a BOM", "\ufeff\n\n", "caf\xe9 th\xe9 d\xe9j\xe0"],
    ["a line pasted before Windows-1252", "Un thé\n\n", saved(FRENCH, "windows-1252").toString("latin1")],
  ])("%s is reported on its line", (_, sound, stray) => {
    expect(decodeText(Buffer.concat([Buffer.from(sound), raw(stray)]))).toMatchObject({
      problem: "Part of this file is UTF-8, but this line is not.",
      line: 3,
    });
  });
});

describe("legacy encodings", () => {
  test.each([
    ...["café", "It’s late.", "¿Qué?", "Não sei.", "Tür", "£5", FRENCH].map(
      (prose) => [prose, "Windows-1252"] as const,
    ),
    [TRADITIONAL, "Big5"],
    ["許先生成功了。", "Big5"],
    [SIMPLIFIED, "GB18030"],
    [JAPANESE, "Shift-JIS"],
    [JAPANESE, "EUC-JP"],
    ["비가 내린다. 문을 열까요?", "CP949"],
    [RUSSIAN, "Windows-1251"],
    [RUSSIAN, "KOI8-R"],
    ["Βρέχει έξω από το σπίτι.", "Windows-1253"],
  ])("%s is recognised in %s", (prose, encoding) => {
    expect(decodeText(saved(script(prose), encoding))).toEqual({ text: script(prose), encoding });
  });

  test("text is recognised however much ASCII comes before it", () => {
    const text = script("Rain.").repeat(10_000) + script(RUSSIAN);
    expect(decodeText(saved(text, "windows-1251"))).toEqual({ text, encoding: "Windows-1251" });
  });

  test.each([
    ["è qui.", "windows-1252"],
    ["Będzie padać całą noc.", "windows-1250"],
    ["╔════╗ ░░▒▒▓▓", "cp437"],
  ])("%s in %s is too little to go by, and the comment that the error offers settles it", (prose, encoding) => {
    expect(decodeText(saved(script(`- ${prose}`), encoding))).toMatchObject({
      cure: expect.stringContaining(`"# encoding: ${encoding}" for “${prose}”`),
      line: 2,
    });
    const text = `# encoding: ${encoding}\n${script(prose)}`;
    expect(decodeText(saved(text, encoding))).toEqual({ text, encoding });
  });
});

describe("the encoding comment", () => {
  test("it overrules the detector", () => {
    expect(decodeText(raw("# coding: windows-1251\ncaf\xe9"))).toMatchObject({ text: "# coding: windows-1251\ncafй" });
  });

  test("it is ignored once the file is UTF-8", () => {
    const text = `# encoding: big5\n${TRADITIONAL}`;
    expect(decodeText(Buffer.from(text))).toEqual({ text });
  });

  test.each(["klingon", "utf-16", "base64"])("it cannot name %s", (name) => {
    expect(decodeText(raw(`\n# encoding: ${name}\ncaf\xe9`))).toMatchObject({
      problem: `The comment names "${name}", which is not an encoding that this file can be in.`,
      line: 2,
    });
  });

  test.each(["big5", "utf-8"])("bytes that are not %s contradict it", (name) => {
    expect(decodeText(raw(`# encoding: ${name}\n\ncaf\xe9\n`))).toMatchObject({
      problem: `The comment says that this file is ${name}, but this line is not.`,
      line: 3,
    });
  });
});

const ZERO = "This line holds a zero byte: the file is damaged, or is not plain text.";

test.each([
  ["{\\rtf1\\ansi Rain}", "This is a Rich Text (RTF) document, not plain text.", 1],
  ["\x1b$B1+\x1b(B", "This file is in ISO-2022-JP, which Wend does not read.", 1],
  ["PK\x03\x04\x14\0", ZERO, 1],
  ["first line\nsecond\0 line\n", ZERO, 2],
])("%j is refused", (bytes, problem, line) => {
  expect(decodeText(raw(bytes))).toMatchObject({ problem, line });
});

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
const RETYPE = "Retype the damaged characters on this line, then save the file as UTF-8.";

describe("Unicode", () => {
  const encodings = ["utf8", "utf16le", "utf16be", "utf32le", "utf32be"];
  test.each(encodings)("%s with a BOM reads like a clean file", (encoding) => {
    expect(decodeText(saved("\ufeffa\r\n雨🌧\r\n", encoding))).toEqual({ text: "a\n雨🌧\n" });
  });

  test.each(["utf16le", "utf16be"])("%s needs no BOM, even with no ASCII in it", (encoding) => {
    for (const text of [script("Rain"), script(RUSSIAN), `${TRADITIONAL}\n一一`, TRADITIONAL, JAPANESE]) {
      expect(decodeText(saved(text, encoding))).toEqual({ text });
    }
  });

  test("every kind of line end becomes LF, and a final Ctrl-Z goes", () => {
    expect(decodeText(raw("a\r\nb\rc\r\r\nd\r\re\n\x1a\x1a"))).toEqual({ text: "a\nb\nc\nd\n\ne\n" });
  });

  test("an empty file is empty text", () => {
    expect(decodeText(new Uint8Array())).toEqual({ text: "" });
  });

  test("a cut UTF-16 file names its last line", () => {
    expect(decodeText(saved("\ufeffa\nbc", "utf16le").subarray(0, -1))).toEqual({
      problem: "This file is UTF-16, but this line holds a cut or damaged character.",
      cure: RETYPE,
      line: 2,
    });
  });

  test.each([
    ["one stray byte after one accent", "café", "It\x92s"],
    ["a cut character after Chinese", TRADITIONAL, "\xe9\x9b"],
    ["a stray byte after a BOM", "\ufeff", "caf\xe9"],
  ])("%s is reported on its line", (_, sound, stray) => {
    expect(decodeText(Buffer.concat([Buffer.from(`${sound}\r\n\r\n`), raw(stray)]))).toEqual({
      problem: "This file is UTF-8, but this line holds a cut character or text pasted in another encoding.",
      cure: RETYPE,
      line: 3,
    });
  });
});

describe("legacy encodings", () => {
  const western = [
    "café",
    "It’s late.",
    "I’m in.",
    "¿Qué?",
    "mañana",
    "très bien",
    "Não sei.",
    "Tür",
    "£5",
    "“Go”—now…",
  ];
  test.each([
    ...western.map((prose) => [prose, "Windows-1252"] as const),
    ["Peut-être", "Windows-1252"],
    ["|¯¯¯¯¯¯| ·····", "Windows-1252"],
    [TRADITIONAL, "Big5"],
    ["哈哈哈哈哈，我的天！", "Big5"],
    ["Lei è qui.", "Windows-1252"],
    ["許先生成功了。", "Big5"],
    [`┌──┐ ${TRADITIONAL}`, "Big5"],
    [SIMPLIFIED, "GBK"],
    [TRADITIONAL, "GBK"],
    [`露露,${SIMPLIFIED}`, "GBK"],
    [JAPANESE, "Shift-JIS"],
  ])("%s is recognised in %s", (prose, guessed) => {
    expect(decodeText(saved(script(prose), guessed))).toEqual({ text: script(prose), guessed });
  });

  test.each([
    ["비가 내린다. 문을 열까요?", "euc-kr"],
    [JAPANESE, "euc-jp"],
    [RUSSIAN, "windows-1251"],
    [RUSSIAN, "koi8-r"],
    ["Βρέχει έξω από το σπίτι.", "windows-1253"],
    ["Kočka čeká přede dveřmi.", "windows-1250"],
    ["Będzie padać całą noc.", "windows-1250"],
    ["╔════╗ ░░▒▒▓▓", "cp437"],
  ])("%s in %s is refused, and the comment in the cure settles it", (prose, encoding) => {
    expect(decodeText(saved(script(prose), encoding))).toMatchObject({
      cure: expect.stringContaining(`"# encoding: ${encoding}"`),
      line: 2,
    });
    const text = `# encoding: ${encoding}\n${script(prose)}`;
    expect(decodeText(saved(text, encoding))).toEqual({ text });
  });

  test("a text that two encodings explain is refused with both readings", () => {
    expect(decodeText(saved("a\n文件", "big5"))).toEqual({
      problem: "This file is not UTF-8, and could be Big5 (“文件”) or EUC-JP (“ゅン”).",
      cure: 'Save the file as UTF-8, or add the first line "# encoding: big5" or "# encoding: euc-jp".',
      line: 2,
    });
  });

  test("a UTF-8 line pasted into a legacy file is reported", () => {
    const legacy = saved("Où est le café ? Près de la rivière, après l’église, à côté du marché.\n", "windows-1252");
    expect(decodeText(Buffer.concat([legacy, Buffer.from("Un thé")]))).toMatchObject({
      problem: "This file seems to be Windows-1252, but this line seems to be UTF-8.",
      line: 2,
    });
  });
});

describe("the encoding comment", () => {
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

  test("bytes that contradict it are reported", () => {
    expect(decodeText(raw("# encoding: big5\n\ncaf\xe9\n"))).toMatchObject({
      problem: "The comment says that this file is big5, but this line is not.",
      line: 3,
    });
  });
});

test.each([
  ["{\\rtf1\\ansi Rain}", "This is a Rich Text (RTF) document, not plain text.", 1],
  ["PK\x03\x04\x14\0", "This is a Word document or another zip archive, not plain text.", 1],
  ["\x7fELF\x02\x01\x01\0\0\0\0\0", "This file holds binary data, not plain text.", 1],
  ["first line\nsecond\0 line\n", "This line holds a zero byte: the file is damaged, or is not plain text.", 2],
])("%j is not text", (bytes, problem, line) => {
  expect(decodeText(raw(bytes))).toMatchObject({ problem, line });
});

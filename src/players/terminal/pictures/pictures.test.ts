import { crc32, deflateSync } from "node:zlib";
import jpeg from "jpeg-js";
import { expect, it, vi } from "vitest";
import { trimArt } from "./ascii-art.ts";
import { resample, wholeOf } from "./bitmap.ts";
import { decodePicture } from "./decode.ts";
import { Gallery } from "./gallery.ts";

function chunk(type: string, body: Uint8Array | number[]): Buffer {
  const content = Buffer.concat([Buffer.from(type), Buffer.from(body)]);
  return Buffer.concat([word(body.length), content, word(crc32(content))]);
}

const word = (value: number): Buffer => Buffer.from(value.toString(16).padStart(8, "0"), "hex");

function png(rows: number[], { width = 1, height = 1, depth = 8, type = 2, interlace = 0 }, ...extra: Buffer[]) {
  return Buffer.concat([
    Buffer.from("89504e470d0a1a0a", "hex"),
    chunk("IHDR", [...word(width), ...word(height), depth, type, 0, 0, interlace]),
    ...extra,
    chunk("IDAT", deflateSync(Buffer.from(rows))),
    chunk("IEND", []),
  ]);
}

const pixelsOf = (file: Uint8Array): number[] => [...(decodePicture(file)?.data ?? [])];

it.each([
  ["one-bit grey", png([0, 0x80], { type: 0, depth: 1 }), [255, 255, 255, 255]],
  ["grey with alpha", png([0, 9, 99], { type: 4 }), [9, 9, 9, 99]],
  ["sixteen-bit colour", png([0, 1, 1, 2, 2, 3, 3], { depth: 16 }), [1, 2, 3, 255]],
  ["a palette", png([0, 0], { type: 3 }, chunk("PLTE", [1, 2, 3]), chunk("tRNS", [4])), [1, 2, 3, 4]],
  ["interlacing", png([0, 1, 2, 3, 0, 4, 5, 6], { width: 2, interlace: 1 }), [1, 2, 3, 255, 4, 5, 6, 255]],
  ["bytes after its end", Buffer.concat([png([0, 1, 2, 3], {}), Buffer.from("more")]), [1, 2, 3, 255]],
])("decodes a PNG with %s", (_, file, pixels) => {
  expect(pixelsOf(file)).toEqual(pixels);
});

it("decodes a JPEG", () => {
  const { data } = jpeg.encode({ width: 1, height: 1, data: Buffer.from([128, 128, 128, 255]) }, 100);
  expect(pixelsOf(data)).toEqual([128, 128, 128, 255]);
});

it("takes a picture 8192 wide, and none wider", () => {
  const strip = (width: number) => png(new Array(width + 1).fill(0), { width, type: 0 });
  const wideJpeg = jpeg.encode({ width: 8193, height: 1, data: Buffer.alloc(8193 * 4) }).data;
  expect([strip(8192), strip(8193), wideJpeg].map((file) => decodePicture(file)?.width)).toEqual([
    8192,
    undefined,
    undefined,
  ]);
});

it.each([
  ["is empty", Buffer.alloc(0)],
  ["is cut short", png([0, 1, 2, 3], {}).subarray(0, 45)],
  ["is only the start of a JPEG", Buffer.from("ffd8ffe00000", "hex")],
  ["claims 64 megapixels", png([0], { width: 8000, height: 8000 })],
  ["holds far more data than pixels", png(new Array(10_000).fill(0), { interlace: 1 })],
])("refuses a file that %s", (_, file) => {
  expect(decodePicture(file)).toBeUndefined();
});

it("averages by area, and takes no colour from clear pixels", () => {
  const source = { width: 3, height: 1, data: Uint8Array.of(90, 0, 0, 255, 0, 0, 90, 255, 0, 255, 0, 0) };
  expect([...resample(source, wholeOf(source), 2, 1).data]).toEqual([60, 0, 30, 255, 0, 0, 90, 85]);
});

it("reads a file once, and scales it once for each size", () => {
  const read = vi.fn(() => png([0, 1, 2, 3], {}));
  const gallery = new Gallery(read);
  const picture = gallery.scene({ width: 1, height: 1 }, "a");
  expect(picture).toEqual([[{ text: " ", style: { paper: 0x010203 } }]]);
  gallery.scene({ width: 4, height: 2 }, "a");
  expect(gallery.scene({ width: 1, height: 1 }, "a")).toBe(picture);
  expect(read).toHaveBeenCalledTimes(1);
});

it("trims the margin of ASCII art and keeps the spacing inside it", () => {
  expect(trimArt("\n \n   /\\ \r\n\n  /  \\\n\tx\n\n")).toEqual({ rows: [" /\\", "", "/  \\", "      x"], width: 7 });
});

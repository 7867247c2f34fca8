/** Fewer bytes come where the file ends. */
export type BytesAt = (offset: number, length: number) => Uint8Array;

export type PictureSize = readonly [width: number, height: number];

const HEADER_BYTES = 32;
const MOST_JPEG_SEGMENTS = 10_000;

const viewOf = ({ buffer, byteOffset, byteLength }: Uint8Array): DataView =>
  new DataView(buffer, byteOffset, byteLength);

/** What a PNG, JPEG, GIF, WebP or BMP says of itself, whatever its name. Nothing is decoded. */
export function pictureSize(bytesAt: BytesAt): PictureSize | undefined {
  const head = bytesAt(0, HEADER_BYTES);
  const [text, view] = [String.fromCharCode(...head), viewOf(head)];
  try {
    if (text.startsWith("\x89PNG")) return [view.getUint32(16), view.getUint32(20)];
    if (text.startsWith("GIF8")) return [view.getUint16(6, true), view.getUint16(8, true)];
    if (text.startsWith("BM")) return bitmapSize(view);
    if (text.startsWith("WEBPVP8", 8)) return webpSize(view, text.charAt(15));
    return text.startsWith("\xff\xd8\xff") ? jpegSize(bytesAt) : undefined;
  } catch (error) {
    // The file ends inside its header.
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

function bitmapSize(view: DataView): PictureSize {
  const hasOldHeader = view.getUint32(14, true) === 12;
  if (hasOldHeader) return [view.getUint16(18, true), view.getUint16(20, true)];
  // A negative height puts the top row first.
  return [view.getUint32(18, true), Math.abs(view.getInt32(22, true))];
}

function webpSize(view: DataView, variant: string): PictureSize {
  const bitsAt = (offset: number, skipped: number, count: number): number =>
    (view.getUint32(offset, true) >>> skipped) % 2 ** count;
  if (variant === "X") return [bitsAt(24, 0, 24) + 1, bitsAt(26, 8, 24) + 1];
  if (variant === "L") return [bitsAt(21, 0, 14) + 1, bitsAt(21, 14, 14) + 1];
  return [bitsAt(26, 0, 14), bitsAt(26, 16, 14)];
}

function jpegSize(bytesAt: BytesAt): PictureSize | undefined {
  for (let at = 2, left = MOST_JPEG_SEGMENTS; left > 0; left--) {
    const segment = viewOf(bytesAt(at, 9));
    const marker = segment.getUint8(1);
    const isFrameHeader = marker >> 4 === 0xc && ![0xc4, 0xc8, 0xcc].includes(marker);
    if (isFrameHeader) return [segment.getUint16(7), segment.getUint16(5)];
    at += marker === 0xff ? 1 : 2 + segment.getUint16(2);
  }
  return undefined;
}

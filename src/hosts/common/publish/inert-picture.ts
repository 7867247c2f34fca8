import { mediaTypeOf } from "../../../compiler/assets.ts";
import type { GameFiles } from "../../../compiler/files.ts";

const SVG = "image/svg+xml";
const LENGTH = /^[\d.e+-]+(px|pt|pc|in|cm|mm|em|ex|%)?$/i;

/** Gives an asset as it is sent to a browser, or undefined if the file cannot be read. */
export function assetBytes(files: GameFiles, path: string): Uint8Array | undefined {
  const bytes = files.readBytes(path);
  return bytes && harmless(path, bytes);
}

export const harmless = (path: string, bytes: Uint8Array): Uint8Array =>
  mediaTypeOf(path) === SVG ? inertPicture(bytes) : bytes;

/**
 * Opened by its own address, an SVG file is a page, whose scripts could read the saves of every game on the site.
 * As an image inside another it looks the same, but runs nothing and fetches nothing.
 */
function inertPicture(svg: Uint8Array): Uint8Array {
  const image = `<image width="100%" height="100%" href="data:${SVG};base64,${Buffer.from(svg).toString("base64")}"/>`;
  return Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg"${sizeOf(svg)}>${image}</svg>\n`);
}

/** These attributes give the outer picture the size and shape of the inner. Only numbers and plain words pass. */
function sizeOf(svg: Uint8Array): string {
  // All that is wanted is ASCII, which in UTF-16 has zeros between its letters.
  const text = Buffer.from(svg)
    .toString("latin1")
    .replaceAll("\0", "")
    .replace(/<!--.*?(-->|$)/gs, "");
  const root = /<(?:\w+:)?svg\s[^<>]*/.exec(text)?.[0] ?? "";
  const attribute = (name: string): string =>
    new RegExp(`\\s${name}\\s*=\\s*["']([^"']*)`).exec(root)?.[1]?.trim() ?? "";
  const fit = attribute("preserveAspectRatio");
  const given = ["width", "height"].filter((name) => LENGTH.test(attribute(name)));
  const box = attribute("viewBox")
    .split(/[\s,]+/)
    .slice(2)
    .map(Number);
  // Without a view box, a picture that has a size in pixels is scaled as if it had one.
  const [width = 0, height = 0] =
    box.length === 2 ? box : given.map((name) => Number(attribute(name).replace("px", "")));
  return [
    ...given.map((name) => ` ${name}="${attribute(name)}"`),
    width > 0 && height > 0 ? ` viewBox="0 0 ${width} ${height}"` : "",
    /^[a-z ]+$/i.test(fit) ? ` preserveAspectRatio="${fit}"` : "",
  ].join("");
}

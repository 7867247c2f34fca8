import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { fileURLToPath } from "node:url";

/** Returns what writes an SVG into an example's art as a PNG. Needs rsvg-convert and ImageMagick's convert. */
export const rendererFor = (example) => (folder, name, svg, colours) => {
  const path = fileURLToPath(new URL(`../../examples/${example}/art/${folder}`, import.meta.url));
  mkdirSync(path, { recursive: true });
  const input = execFileSync("rsvg-convert", { input: svg, maxBuffer: 2 ** 24 });
  // Dithering would speckle the flat colours and double the size.
  const options = ["+dither", "-colors", `${colours}`, "-strip", "-quality", "90"];
  execFileSync("convert", ["png:-", ...options, `${path}/${name}.png`], { input });
};

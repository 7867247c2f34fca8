// By these, a build knows its own untouched work, which is all that it may replace.
import { platform } from "#platform";

/** Lists what a build wrote, with digests. */
export const MANIFEST = "wend-build.json";

export type Manifest = Map<string, string[]>;

export const digestOf = platform.sha256;

export const manifestOf = (files: ReadonlyMap<string, Uint8Array>): Manifest =>
  new Map([...files].map(([name, bytes]) => [name, [digestOf(bytes)]]));

export const encodeManifest = (manifest: Manifest): Uint8Array =>
  Buffer.from(`${JSON.stringify({ generator: "wend", files: Object.fromEntries(manifest) }, null, 2)}\n`);

/** Gives a file's text with its digest in a last comment. */
export function sealed(content: string, path: string, command: string): string {
  const seal = `wend ${command} ${digestOf(content)}`;
  return content + (/\.dot$/i.test(path) ? `// ${seal}\n` : `<!-- ${seal} -->\n`);
}

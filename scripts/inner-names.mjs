import { readdirSync, readFileSync } from "node:fs";

/** These declare all that a page reads or stores as JSON: the first in their types, and the others in plain objects. */
const TYPES_OF_DATA = /^core\/(?!(mode|run|heap|store)\.ts)|^modes\/\w+\/rules\//;
const OBJECTS_OF_DATA = /words|\/storage\/|\/saves\/(claim|gallery|migrate|versioned)|persistence|\.css$/;
const DECLARED = /^ *(?:export )?(?:interface [\s\S]*?^ *}|type [\s\S]*?;$)|readonly \w+/gm;
const MEMBER = /^ {2}(?:(?:readonly|get|static|protected|async) )*(\w+)\??(?:[(<:]| =)/gm;

function textsIn(folder, pattern) {
  const paths = readdirSync(folder, { recursive: true }).map((path) => path.replaceAll("\\", "/"));
  const read = (path) => readFileSync(`${folder}/${path}`, "utf8").replace(/\/\*[\s\S]*?\*\//g, "");
  return paths.filter((path) => pattern.test(path)).map((path) => ({ path, text: read(path) }));
}

/**
 * Matches the members of classes and interfaces that only the runtime's own code can see, which a minifier may shorten.
 * A name stays if data, a string, a style, the browser or Preact has it too.
 */
export function innerNames() {
  const sources = textsIn("src", /(?<!\.test)\.(tsx?|css)$/);
  const outer = [
    ...textsIn("node_modules/@typescript", /lib\.(dom|es)[\w.]*\.d\.ts$/).map(({ text }) => text),
    ...textsIn("node_modules/preact/src", /\.(d\.ts|js)$/).map(({ text }) => text),
    ...sources.flatMap(({ path, text }) => (TYPES_OF_DATA.test(path) && text.match(DECLARED)) || []),
    ...sources.flatMap(({ path, text }) => (OBJECTS_OF_DATA.test(path) && text.match(/\w+(?=\??:)/g)) || []),
    ...sources.flatMap(({ text }) => text.match(/"\w+"/g) ?? []),
  ];
  const kept = new Set(outer.join().match(/\w+/g));
  if (!kept.has("querySelector")) throw new Error("TypeScript's declarations of the DOM were not found.");
  const types = sources.flatMap(({ text }) => text.match(/^(export )?(class|interface) [\s\S]*?^}/gm) ?? []);
  const members = new Set(Array.from(types.join("\n").matchAll(MEMBER), ([, name]) => name));
  return new RegExp(`^(${[...members].filter((name) => !kept.has(name)).join("|")})$`);
}

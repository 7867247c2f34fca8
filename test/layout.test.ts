import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "./support/games.ts";

const sources = readdirSync(join(ROOT, "src"), { recursive: true })
  .filter((path) => /\.(tsx?|css)$/.test(path) && !path.endsWith(".test.ts"))
  .map((path) => ({ path: path.replaceAll(sep, "/"), text: readFileSync(join(ROOT, "src", path), "utf8") }));

test.each([
  ["survival", /survival/i],
  ["room", /room/i],
  ["fight", /duel|fight/i],
  ["level", /level/i],
])("%s is named in at most ten source files outside its folder", (mode, name) => {
  const naming = sources.filter(({ text }) => name.test(text)).map(({ path }) => path);
  const outside = naming.filter((path) => !path.startsWith(`modes/${mode}/`));
  expect(outside).toContain("hosts/common/modes.ts");
  expect(outside.length, outside.join("\n")).toBeLessThanOrEqual(10);
});

const read = (path) => readFileSync(join(ROOT, path), "utf8");

test("the code in the page on adding a kind of play is that of the mode which is tested", () => {
  const excerpts = [...read("docs/adding-a-kind-of-play.md").matchAll(/```ts\n\/\/ (.*)\n([\s\S]*?)\n```/g)];
  expect(excerpts.length).toBeGreaterThan(5);
  for (const [, path, code] of excerpts) expect(read(path)).toContain(code);
});

test.each(["docs/architecture.md", "docs/adding-a-kind-of-play.md"])("every path that %s names is there", (page) => {
  const paths = [...read(page).matchAll(/`([a-z]+\/[a-z/.-]*)`/g)].map(([, path]) => path);
  const isThere = (path) => ["", "src", "src/modes/survival"].some((folder) => existsSync(join(ROOT, folder, path)));
  expect(paths.length).toBeGreaterThan(10);
  expect(paths.filter((path) => !isThere(path))).toEqual([]);
});

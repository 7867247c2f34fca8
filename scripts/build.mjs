import { execFileSync } from "node:child_process";
import { chmodSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { parse } from "node:path";
import { build } from "esbuild";
import { minifySync } from "rolldown/utils";
import { innerNames } from "./inner-names.mjs";
import { buildManual } from "./manual.mjs";

/** Each file here is the browser player with some of the modes. A game ships the smallest that can play it. */
const RUNTIMES = "src/hosts/browser/runtimes";

/** A runtime has a mode if it bundles this file, in the folder of the mode's name. */
const RULES_OF_MODE = /([^/]+)\/rules\/mode\.ts$/;

const CLASSIC_SCRIPTS = {
  "map-viewer": "src/studio/map-viewer/main.ts",
  studio: "src/studio/page/studio.css",
  manual: "src/studio/page/manual.css",
  preview: "src/hosts/browser/preview.tsx",
  offline: "src/hosts/tab/worker/offline.ts",
};

/** The studio's two pages and its workers share their chunks. */
const STUDIO_MODULES = {
  site: "src/hosts/tab/site/main.ts",
  dev: "src/hosts/tab/dev.ts",
  analyst: "src/hosts/tab/worker/analyst.ts",
  errands: "src/hosts/tab/worker/errands.ts",
  "language-server": "src/hosts/tab/worker/language-server.ts",
};

const STAND_INS = "./src/hosts/tab/node-stand-ins.ts";

/** These hold the readers and the prover, with each large library in a chunk that loads only when a game needs it. */
const AS_MODULES = {
  bundle: true,
  minify: true,
  splitting: true,
  format: "esm",
  target: "es2022",
  charset: "utf8",
  chunkNames: "chunks/[hash]",
  inject: [STAND_INS],
  alias: { "node:buffer": STAND_INS, "node:stream": STAND_INS, "node:util": STAND_INS },
  loader: { ".po": "text" },
  define: { LANGUAGES: JSON.stringify(readdirSync("languages").flatMap((name) => /^(.+)\.po$/.exec(name)?.[1] ?? [])) },
  logLevel: "warning",
};

const FOR_BROWSERS = {
  bundle: true,
  minify: true,
  // A classic script, since a page opened from disk may not load modules.
  format: "iife",
  target: "es2022",
  // Calls to `h` are smaller than those of the JSX runtime, which the players' own tsconfig.json would choose.
  // Fields that a constructor sets need no declaration either.
  tsconfigRaw: { compilerOptions: { useDefineForClassFields: false, verbatimModuleSyntax: true } },
  jsxFactory: "h",
  jsxFragment: "Fragment",
  inject: ["preact"],
  logLevel: "warning",
};

const BUNDLED_IN_RUNTIME = ["preact", "pure-rand"];

const creditFor = (name) =>
  `${name} (${/^Copyright.*/m.exec(readFileSync(`node_modules/${name}/LICENSE`, "utf8"))[0]})`;

export async function buildPackage({ types }) {
  rmSync("dist", { recursive: true, force: true });
  await build({
    entryPoints: {
      cli: "src/hosts/cli/main.ts",
      index: "src/index.ts",
      "prove-worker": "src/hosts/cli/prove/worker.ts",
      "simulate-worker": "src/hosts/cli/simulate/worker.ts",
      "studio-worker": "src/hosts/cli/studio/worker.ts",
    },
    outdir: "dist",
    bundle: true,
    // Each command becomes its own chunk, loaded only when it is asked for.
    splitting: true,
    format: "esm",
    platform: "node",
    target: "node20",
    packages: "external",
    // Node reads all of a chunk before each command starts.
    minifyWhitespace: true,
    lineLimit: 200,
    logLevel: "warning",
  });
  await Promise.all([
    build({ ...FOR_BROWSERS, entryPoints: CLASSIC_SCRIPTS, outdir: "dist/web" }),
    build({ ...AS_MODULES, entryPoints: STUDIO_MODULES, outdir: "dist/web" }),
    build({ ...AS_MODULES, entryPoints: { index: "src/hosts/tab/library.ts" }, outdir: "dist/browser" }),
  ]);
  buildManual("dist/web/manual");
  const mangleProps = innerNames();
  const runtimes = await Promise.all(readdirSync(RUNTIMES).map((file) => buildRuntime(file, mangleProps)));
  writeFileSync("dist/web/runtimes.json", JSON.stringify(runtimes.sort((one, other) => one.bytes - other.bytes)));
  chmodSync("dist/cli.js", 0o755);
  if (types) execFileSync(process.execPath, ["node_modules/typescript/bin/tsc"], { stdio: ["ignore", 2, 2] });
}

/** Builds a runtime, and returns what publishing needs in order to choose it. */
async function buildRuntime(file, mangleProps) {
  const { name } = parse(file);
  const { metafile } = await build({
    ...FOR_BROWSERS,
    entryPoints: { player: `${RUNTIMES}/${file}` },
    outdir: `dist/web/${name}`,
    metafile: true,
    mangleProps,
    charset: "utf8",
  });
  // Every published game carries this script, and a second minifier takes another 3% off it.
  const script = `dist/web/${name}/player.js`;
  const { code } = minifySync(script, readFileSync(script, "utf8"), { compress: { target: FOR_BROWSERS.target } });
  const credits = BUNDLED_IN_RUNTIME.map(creditFor).join(" and ");
  writeFileSync(script, `/*! Wend, with ${credits}. MIT licence: opensource.org/license/mit */\n${code}\n`);
  const bytes = Object.values(metafile.outputs).reduce((sum, output) => sum + output.bytes, 0);
  const modes = Object.keys(metafile.inputs).flatMap((path) => RULES_OF_MODE.exec(path)?.[1] ?? []);
  const hasStagecraft = Object.keys(metafile.inputs).some((path) => path.endsWith("full-stagecraft.ts"));
  return { name, bytes, modes: ["dialogue", ...modes], hasStagecraft };
}

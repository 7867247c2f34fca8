import { execFileSync } from "node:child_process";
import { chmodSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { parse } from "node:path";
import { build } from "esbuild";
import { minifySync } from "rolldown/utils";
import { innerNames } from "./inner-names.mjs";

/** Each file here is the browser player with some of the modes. A game ships the smallest that can play it. */
const RUNTIMES = "src/hosts/browser/runtimes";

/** A runtime has a mode if it bundles this file, in the folder of the mode's name. */
const RULES_OF_MODE = /([^/]+)\/rules\/mode\.ts$/;

const AUTHORS_PAGES = {
  "map-viewer": "src/studio/map-viewer/main.ts",
  studio: "src/studio/page/main.ts",
  preview: "src/hosts/browser/preview.tsx",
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
    logLevel: "warning",
  });
  await build({ ...FOR_BROWSERS, entryPoints: AUTHORS_PAGES, outdir: "dist/web" });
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

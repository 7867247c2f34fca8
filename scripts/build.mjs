import { execFileSync } from "node:child_process";
import { chmodSync, rmSync } from "node:fs";
import { build } from "esbuild";

export async function buildPackage({ types }) {
  rmSync("dist", { recursive: true, force: true });
  await build({
    entryPoints: { cli: "src/cli/main.ts", index: "src/index.ts", "prove-worker": "src/cli/prove/worker.ts" },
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
  await build({
    entryPoints: { player: "src/players/web/main.tsx", "map-viewer": "src/studio/map-viewer/main.ts" },
    outdir: "dist/web",
    bundle: true,
    minify: true,
    // A classic script, since a page opened from disk may not load modules.
    format: "iife",
    target: "es2022",
    tsconfig: "src/players/web/tsconfig.json",
    logLevel: "warning",
  });
  chmodSync("dist/cli.js", 0o755);
  if (types) execFileSync(process.execPath, ["node_modules/typescript/bin/tsc"], { stdio: ["ignore", 2, 2] });
}

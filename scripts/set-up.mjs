// Makes a checkout runnable: installs what the lock file lists if that is not done yet, then builds.
// Imports nothing but Node, since it runs before anything is installed.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));

function isInstalled() {
  const { dependencies, devDependencies } = readJson("package.json");
  const locked = readJson("package-lock.json").packages;
  return Object.keys({ ...dependencies, ...devDependencies }).every((name) => {
    const manifest = `node_modules/${name}/package.json`;
    return existsSync(manifest) && readJson(manifest).version === locked[`node_modules/${name}`]?.version;
  });
}

if (!isInstalled()) {
  console.error("Installing dependencies…");
  // A global install from git passes its own settings down, so the local ones are spelled out.
  const command = "npm ci --ignore-scripts --include=dev --global=false --location=project --dry-run=false --prefix .";
  const { status } = spawnSync(command, { shell: true, stdio: ["ignore", 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

const { buildPackage } = await import("./build.mjs");
await buildPackage({ types: process.argv.includes("--types") });

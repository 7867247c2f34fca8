import { readFileSync } from "node:fs";
import { type Published, type RuntimeFiles, runtimeFor } from "../../common/publish/runtime.ts";
import { packagePath } from "../../node/package-files.ts";

/** Reads a file of the built pages. */
export const webFile = (...path: string[]): string => readFileSync(packagePath("dist", "web", ...path), "utf8");

export const runtimeOf =
  (details: Published): RuntimeFiles =>
  (file) =>
    webFile(runtimeFor(details, JSON.parse(webFile("runtimes.json"))), file);

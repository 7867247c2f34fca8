import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Platform } from "../common/platform.ts";
import { packagePath } from "./package-files.ts";

const require = createRequire(import.meta.url);

export const platform: Platform = {
  inkjs: () => require("inkjs/full"),
  gettext: () => require("gettext-parser").po,
  iconv: () => require("iconv-lite"),
  chardet: () => require("jschardet").chardet,
  wordsFile(tag) {
    const path = packagePath("languages", `${tag}.po`);
    return existsSync(path) ? readFileSync(path, "utf8") : undefined;
  },
  sha256: (content) => createHash("sha256").update(content).digest("hex"),
  memoryUsed: () => process.memoryUsage.rss(),
};

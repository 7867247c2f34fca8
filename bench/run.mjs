// `npm run bench -- hub` runs only the rows whose names contain "hub".
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { benchProve } from "./prove.mjs";
import { benchSimulate } from "./simulate.mjs";

const scratch = mkdtempSync(join(tmpdir(), "wend-bench-"));
try {
  const only = process.argv[2] ?? "";
  for (const bench of [benchProve(scratch, only), benchSimulate(only)]) {
    const rows = [];
    for (const row of bench) {
      console.error(`${row.game}: ${row.seconds} s`);
      rows.push(row);
    }
    if (rows.length > 0) console.table(rows);
    if (rows.some(({ verdict }) => verdict !== "right")) process.exitCode = 1;
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}

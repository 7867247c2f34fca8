// `npm run bench -- hub` runs only the rows whose names contain "hub".
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { benchProve } from "./prove.mjs";

const scratch = mkdtempSync(join(tmpdir(), "wend-bench-"));
try {
  const rows = [];
  for (const row of benchProve(scratch, process.argv[2] ?? "")) {
    console.error(`${row.game}: ${row.seconds} s`);
    rows.push(row);
  }
  console.table(rows);
  process.exitCode = rows.every(({ verdict }) => verdict === "right") ? 0 : 1;
} finally {
  rmSync(scratch, { recursive: true, force: true });
}

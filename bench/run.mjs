// `npm run bench -- hub` runs only the rows whose names contain "hub".
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { benchInk } from "./ink/compare.mjs";
import { benchLongPlay } from "./long-play.mjs";
import { benchProve } from "./prove.mjs";
import { benchRealGames } from "./real-games.mjs";
import { benchScale } from "./scale.mjs";
import { benchSimulate } from "./simulate.mjs";
import { benchStudio } from "./studio.mjs";

const scratch = mkdtempSync(join(tmpdir(), "wend-bench-"));
try {
  const only = process.argv[2] ?? "";
  for (const bench of [benchInk, benchLongPlay, benchScale, benchProve, benchRealGames, benchSimulate, benchStudio]) {
    const rows = [];
    for await (const row of bench(scratch, only)) {
      console.error(`${Object.values(row)[0]}: ${row.verdict}`);
      rows.push(row);
    }
    if (rows.length > 0) console.table(rows);
    if (rows.some(({ verdict }) => verdict !== "right")) process.exitCode = 1;
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}

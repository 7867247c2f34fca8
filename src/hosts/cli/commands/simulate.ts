import { mayStopPlay } from "../../../compiler/diagnostics/diagnostics.ts";
import { printable, printableJson } from "../../../core/printable.ts";
import { modeCalled } from "../../../engine/modes.ts";
import { renderSimulationPage } from "../../../tools/simulate/page/render.ts";
import { formatResult } from "../../../tools/simulate/report/print-result.ts";
import { UsageError } from "../../common/usage-error.ts";
import { load } from "../../node/load.ts";
import { EXIT } from "../exit.ts";
import { coloursFor, printDiagnostics } from "../print-diagnostics.ts";
import { sealedFile } from "../sealed-file.ts";
import { loadChanged } from "../simulate/settings.ts";
import { simulateAlone, simulateStory, type Wishes } from "../simulate/simulations.ts";

export interface SimulateFlags extends Wishes {
  readonly set?: readonly string[];
  readonly json?: boolean;
  readonly out?: string;
}

const MOST_RUNS = 1_000_000_000;

export async function run(path: string, flags: SimulateFlags): Promise<number> {
  const { runs, out } = flags;
  if (runs > MOST_RUNS) throw new UsageError(`--runs can be ${MOST_RUNS.toLocaleString("en")} at most.`);
  if (out !== undefined && !/\.html?$/i.test(out))
    throw new UsageError(`--out writes a page, so "${out}" must end in .html.`);
  const { reading: loaded, diagnostics } = load(path);
  if (!loaded) {
    printDiagnostics(diagnostics.filter(mayStopPlay), path);
    return EXIT.faults;
  }
  const writePage = out === undefined ? undefined : sealedFile(out, "simulate");
  const changed = flags.set && loadChanged(path, flags.set, diagnostics);
  const { name, soleMode } = loaded.game;
  const sole = await modeCalled(loaded.game, soleMode)?.simulation?.alone?.();
  const result = await (sole ? simulateAlone(loaded, sole, flags) : simulateStory(loaded, changed, flags));

  process.stdout.write(
    flags.json ? `${printableJson(result)}\n` : formatResult(result, name, coloursFor(process.stdout), sole),
  );
  writePage?.(renderSimulationPage(result, name, sole));
  if (out !== undefined) console.error(`Wrote ${printable(out)}.`);
  return EXIT.fine;
}

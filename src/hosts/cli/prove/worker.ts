import type { Helping } from "../../../prover/helpers.ts";
import { UsageError } from "../../common/usage-error.ts";
import { HELPER_BYTES, HelperThreads } from "./helper-threads.ts";
import { checkEndingFiles } from "./witness-files.ts";
// Searching never yields, so it has a thread of its own: the main one stays free for progress and Ctrl-C.

import { readFileSync } from "node:fs";
import { parentPort, workerData } from "node:worker_threads";
import { mayStopPlay } from "../../../compiler/diagnostics/diagnostics.ts";
import { type SaveData, SaveError, SLOT_NAMES } from "../../../core/save-data.ts";
import { validateSave } from "../../../engine/saves/validate.ts";
import { Spent } from "../../../prover/budget.ts";
import type { Proof } from "../../../prover/proof.ts";
import { type ProofProgress, provableEndings, prove } from "../../../prover/prove.ts";
import { nameSome } from "../../../prover/report/wording.ts";
import type { Wins } from "../../../prover/summaries.ts";
import { walkthroughOf } from "../../../tools/walkthrough/write.ts";
import { detailsOf, type Game } from "../../common/library.ts";
import { NotAGameError } from "../../common/not-a-game.ts";
import { limitsOf } from "../../common/search-limits.ts";
import { loadGame, startFullPlaythrough } from "../../node/library.ts";
import { defaultSavesFolder } from "../../node/save-folder.ts";
import { systemCause } from "../../node/system-errors.ts";
import type { ProveJob, WorkerMessage } from "./in-worker.ts";
import { witnessesOf } from "./witness-files.ts";

const { gamePath, request, interrupt, helper }: ProveJob = workerData;
const post = (message: WorkerMessage): void => parentPort?.postMessage(message);

try {
  const { game, diagnostics } = await loadGame(gamePath);
  if (game) search(game, await loadOldGame(helper ? undefined : request.since));
  else post({ kind: "errors", diagnostics: diagnostics.filter(mayStopPlay) });
} catch (error) {
  if (!(error instanceof UsageError || error instanceof NotAGameError || error instanceof SaveError)) throw error;
  post({ kind: "usage", message: error.message });
}

async function loadOldGame(path: string | undefined): Promise<Game | undefined> {
  if (path === undefined) return undefined;
  const { game } = await loadGame(path);
  if (!game)
    throw new UsageError(`The old version "${path}" has errors, so nobody holds a save of it. See wend check.`);
  return game;
}

function search(loaded: Game, old: Game | undefined): void {
  const details = detailsOf(loaded);
  const { goal, time, memory, reductions } = request;
  const endings = provableEndings(details.game);
  const { name, soleMode } = details.game;
  if (goal !== undefined && !endings.includes(goal)) {
    const known = nameSome(endings, 20) || "none";
    throw new UsageError(
      soleMode
        ? `"${goal}" cannot be a goal. Only a win can: ${known}.`
        : `There is no ending "${goal}". The endings are ${known}.`,
    );
  }
  if (request.out !== undefined) checkEndingFiles(request.out, endings);
  const from = request.from === undefined ? undefined : readSave(loaded, request.from);

  const { bytes, check } = limitsOf(time, memory, () => helpers.stop());
  const helpers: HelperThreads = new HelperThreads(workerData, bytes);
  const watch = (progress: () => ProofProgress): void => {
    if (Atomics.load(interrupt, 0)) throw new Spent("interrupt");
    if (!helper && check()) post({ kind: "progress", progress: progress() });
  };
  if (helper) {
    const helping: Helping = { index: helper.index, post: (findings) => helper.port.postMessage(findings) };
    prove(details, { goal, from, bytes: HELPER_BYTES, watch, helping });
    return;
  }
  let wins: Wins = new Map();
  const onWins = (found: Wins): void => {
    wins = found;
  };
  const proof: Proof = prove(details, {
    goal,
    from,
    since: old && detailsOf(old).game,
    bytes,
    watch,
    onWins,
    reductions,
    helpers,
  });
  const witnesses = request.out !== undefined ? witnessesOf(proof, soleMode) : [];
  const walkthroughs = witnesses.map(({ name, ...way }) => ({
    name,
    text: walkthroughOf(details.game, { from, ...way }),
  }));
  post({ kind: "done", result: { proof, name, soleMode, wins, walkthroughs } });
}

/** Reads a slot, a file of Wend's, or one of the game's original engine. */
function readSave(loaded: Game, given: string): SaveData {
  const { game, convertSave } = detailsOf(loaded);
  const slot = [...SLOT_NAMES, "resume" as const].find((name) => name === given);
  if (slot) {
    const save = startFullPlaythrough(loaded, { saves: request.saves ?? defaultSavesFolder() }).slots.read(slot);
    if (!save) throw new UsageError(`The slot "${slot}" is empty.`);
    return save;
  }
  let text: string;
  try {
    text = readFileSync(given, "utf8");
  } catch (error) {
    throw new UsageError(`Cannot read "${given}": ${systemCause(error)}.`);
  }
  return convertSave(text) ?? validateSave(text, game);
}

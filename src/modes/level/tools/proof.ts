import type { Game } from "../../../core/game.ts";
import { nth } from "../../../core/lists.ts";
import { type SaveData, SaveError } from "../../../core/save-data.ts";
import { Playthrough } from "../../../engine/playthrough.ts";
import type { ProverHints } from "../../../prover/hints.ts";
import type { EndingVerdict, Proof } from "../../../prover/proof.ts";
import { onlyEndings } from "../../../prover/report/open-proof.ts";
import { REPLAY_SEED } from "../../../prover/report/witness.ts";
import type { SolvedNodes } from "../../../prover/solver.ts";
import { isRunningLevel, type LevelNode } from "../rules/level.ts";
import { solveLevel } from "../rules/solver.ts";

const isPack = ({ nodes }: Game): boolean => nodes.some(({ kind }) => kind === "levels");

/** In a pack, a goal names the one level that counts. */
function levelsFor(game: Game, goal: string | undefined): number[] {
  const only = isPack(game) ? goal : undefined;
  return game.nodes.flatMap((node, index) =>
    isRunningLevel(node) && (only ?? node.level.id) === node.level.id ? index : [],
  );
}

export const levelProver: ProverHints = {
  solver: {
    nodesOf: levelsFor,
    *solve({ nodes, soleMode }, index, bytes) {
      const { level, won, lost } = nth(nodes, index) as LevelNode;
      const { win, loss, states, gaveUp } = yield* solveLevel(level, { bytes, until: soleMode ? "win" : "both" });
      const outcomes = [
        { name: "won", to: won, input: win },
        { name: "lost", to: lost, input: loss },
      ];
      return { outcomes, states, gaveUp };
    },
    restart: "r",
    idle: ".",
  },
  alone: {
    // A level's loss is not among them.
    endings: (game) => (isPack(game) ? game.places.flatMap(({ kind, id }) => (kind === "level" ? id : [])) : ["win"]),
    prove: proofOfLevels,
  },
};

/** Proves a pack or a single map. Only wins count, but not those that a save has. In a pack, each is named after its level. */
function proofOfLevels(game: Game, { solutions, states, stopped }: SolvedNodes, goal?: string, from?: SaveData): Proof {
  const hasMenu = isPack(game);
  const begin = (): Playthrough => {
    const play = new Playthrough(game, { seed: REPLAY_SEED });
    const error = from && play.restore(from).error;
    if (error !== undefined) throw new SaveError(error);
    return play;
  };
  const start = begin();
  const first = start.moment.node;
  start.restart();
  const won = new Set(start.view.levels?.flatMap(({ id, isWon }) => (isWon && goal === undefined ? id : [])));
  const ahead = levelsFor(game, goal).filter((index) => !won.has((nth(game.nodes, index) as LevelNode).level.id));
  const endings = ahead.map((index): EndingVerdict => {
    const node = nth(game.nodes, index) as LevelNode;
    const named = hasMenu
      ? { id: nth(game.places, node.place).id, ...(node.level.caption && { title: node.level.caption }) }
      : { id: "win" };
    const solution = solutions.get(index);
    if (!solution) return { ...named, verdict: "unknown" };
    const win = solution.outcomes[0]?.input;
    if (win === undefined) {
      const hasGate = node.level.blocks.some(({ kind }) => kind === "gate");
      const reason = hasGate
        ? `no keys lead to a gate from any of its ${solution.states.toLocaleString("en")} states`
        : "the map has no gate";
      return { ...named, verdict: "unreachable", reason };
    }
    // A save may stand in this level, which can be tried again, or anywhere else.
    const afresh = [
      ...(first === start.moment.node && (hasMenu || !from) ? [] : [":restart"]),
      ...(hasMenu ? [`${node.place + 1}`] : []),
    ];
    const witness = [...(from && first === index ? ["r"] : afresh), win];
    const play = begin();
    const isWon = witness.every((line) => play.send(line).error === undefined) && play.frame.outcome === "win";
    return isWon ? { ...named, verdict: "reachable", witness, ticks: win.length } : { ...named, verdict: "unknown" };
  });
  const unreachable = hasMenu ? [] : endings.filter(({ verdict }) => verdict === "unreachable").map(({ id }) => id);
  return {
    ...onlyEndings(endings, states, stopped, false),
    unreachable,
    unreachableKinds: unreachable.map(() => "dialogue"),
  };
}

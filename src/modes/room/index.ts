import type { WholeMode } from "../whole-mode.ts";
import { roomScript } from "./compile/room-compiler.ts";
import { room } from "./rules/mode.ts";
import { roomMap } from "./tools/map/hints.ts";
import { roomProver } from "./tools/prover.ts";
import { roomRelease } from "./tools/release.ts";
import { roomWalkthrough } from "./tools/walkthrough.ts";
import { WORDS } from "./words.ts";

export const roomMode: WholeMode = {
  ...room,
  words: WORDS,
  script: roomScript,
  prover: roomProver,
  release: roomRelease,
  map: roomMap,
  walkthrough: roomWalkthrough,
  simulation: { isHorizon: true, hasHubs: true },
};

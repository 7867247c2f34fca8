// The public library: see docs/library.md. Whatever is exported here keeps working in later releases.

export type { Diagnostic } from "./compiler/diagnostics/diagnostics.ts";
export type { Choice, Frame } from "./core/frame.ts";
export type { SaveData } from "./core/save-data.ts";
export type { External, HostValue } from "./hosts/node/host-values.ts";
export type { Game, LoadResult, PlayOptions, Playthrough } from "./hosts/node/library.ts";
export { loadGame, startPlaythrough } from "./hosts/node/library.ts";
export { NotAGameError } from "./hosts/node/not-a-game.ts";
export { type ProofOptions, proveGame } from "./hosts/node/prove-game.ts";
export type { Proof } from "./prover/proof.ts";

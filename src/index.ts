// The public library: see docs/library.md. Whatever is exported here keeps working in later releases.

export type { Diagnostic } from "./compiler/diagnostics/diagnostics.ts";
export type { Choice, Frame } from "./core/frame.ts";
export type { SaveData } from "./core/save-data.ts";
export type { External, HostValue } from "./hosts/common/host-values.ts";
export type { Game, GivenFiles, LoadResult, PlayOptions, Playthrough } from "./hosts/common/library.ts";
export { NotAGameError } from "./hosts/common/not-a-game.ts";
export { type ProofOptions, proveGame } from "./hosts/common/prove-game.ts";
export { loadGame, startPlaythrough } from "./hosts/node/library.ts";
export type { Proof } from "./prover/proof.ts";

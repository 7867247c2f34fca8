// The public library: see docs/library.md. Whatever is exported here keeps working in later releases.

export type { Proof } from "./analysis/prove/proof.ts";
export type { Choice, Frame } from "./core/frame.ts";
export type { SaveData } from "./core/save-data.ts";
export type { Diagnostic } from "./formats/diagnostics/diagnostics.ts";
export type { Game, LoadResult, PlayOptions, Playthrough } from "./node/library.ts";
export { loadGame, startPlaythrough } from "./node/library.ts";
export { NotAGameError } from "./node/not-a-game.ts";
export { type ProofOptions, proveGame } from "./node/prove-game.ts";

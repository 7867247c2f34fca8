import { capitalised } from "../../../core/capitalised.ts";
import type { Proof, SourcePosition } from "../../../prover/proof.ts";
import type { ProofTarget } from "../../../prover/report/conclusion.ts";
import { messageOf, plightOf, replayLine } from "../../../prover/report/print-proof.ts";
import { nameSome } from "../../../prover/report/wording.ts";
import type { Annotation } from "../github.ts";
import { pathFromHere } from "../print-diagnostics.ts";
/** Gives each finding as GitHub shows it. What would not fail the run is a warning. */
export function annotationsOf(proof: Proof, { goal, from, strict }: ProofTarget, folder: string): Annotation[] {
  const at = ({ file, line, column }: SourcePosition): SourcePosition => ({
    file: pathFromHere(file, folder),
    line,
    column,
  });
  const error = (title: string, message: string, position?: SourcePosition): Annotation => ({
    severity: "error",
    title,
    message,
    ...(position && at(position)),
  });
  const lesser = (...finding: Parameters<typeof error>): Annotation[] =>
    from === undefined ? [{ ...error(...finding), severity: strict ? "error" : "warning" }] : [];
  const lost = proof.endings.filter(
    ({ id, verdict }) => verdict === "unreachable" && (goal === undefined ? from === undefined : id === goal),
  );
  return [
    ...lost.map(({ id, reason }) =>
      error(
        "Unreachable ending",
        `"${id}" cannot be reached: ${reason}`,
        proof.blockers.find(({ places }) => places.includes(id)),
      ),
    ),
    ...proof.traps.map((trap) => {
      const [cause] = trap.causes;
      const blame =
        cause?.text === undefined
          ? ""
          : `\nAll is lost after "${cause.text}"${cause.when ? ` when ${cause.when}` : ""}.`;
      return error("Trap", `${trap.reason}${blame}\n${replayLine(trap.witness)}`, cause ?? trap);
    }),
    ...proof.errors.map((each) => error("Error in play", `${messageOf(each)}\n${replayLine(each.witness)}`, each)),
    ...(proof.since?.stranded ?? []).map((save) =>
      error("Stranded save", `${plightOf(save)}\n${replayLine(save.witness, "Replay in the old version")}`),
    ),
    ...proof.blockers
      .filter(({ places }) => places.some((id) => !lost.some((ending) => ending.id === id)))
      .flatMap((each) =>
        lesser(
          "Unreachable part",
          `${capitalised(each.what)} ${each.reason}.\nLost: ${nameSome(each.places, 3)}`,
          each,
        ),
      ),
    ...proof.deadOptions.flatMap((each) => lesser("Dead option", `"${each.text}" ${each.reason}`, each)),
  ];
}

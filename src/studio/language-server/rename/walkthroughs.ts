import { walkthroughsIn } from "../../../compiler/walkthrough-files.ts";
import type { Game } from "../../../core/game.ts";
import { nth } from "../../../core/lists.ts";
import { findHolding } from "../../../tools/walkthrough/holdings.ts";
import { type Instruction, parseWalkthrough } from "../../../tools/walkthrough/parse.ts";
import type { Expectation } from "../../../tools/walkthrough/parse-expectation.ts";
import { runWalkthrough } from "../../../tools/walkthrough/run.ts";
import { fold } from "../../../tools/walkthrough/wording.ts";
import type { Project } from "../project.ts";
import { applyEdits, type Edit } from "./edits.ts";
import { refuse } from "./refusals.ts";

/** This is one game under two spellings, so that each index means the same in both. */
interface Renaming {
  readonly before: Game;
  readonly after: Game;
  readonly from: string;
  readonly to: string;
}

interface Rewording {
  readonly source: string;
  /** The old id still names something else, so only play can tell which the line means. */
  readonly isDoubtful?: boolean;
}

/** Refuses unless every walkthrough that passed still does. */
export function walkthroughEdits(project: Project, renaming: Renaming): Edit[] {
  return walkthroughsIn(project.found.files).flatMap((path) => {
    const file = project.file(path);
    const rewordings = parseWalkthrough(file.text).steps.flatMap((step) => {
      const { source = step.source, isDoubtful } = reword(step, renaming) ?? {};
      const start = file.text.indexOf(step.source, file.offsetAt({ line: step.line - 1, character: 0 }));
      const edit: Edit = { path, offsets: [start, start + step.source.length], text: source };
      return source === step.source ? [] : { line: step.line, isDoubtful, edit };
    });
    const edits = rewordings.filter(({ isDoubtful }) => !isDoubtful).map(({ edit }) => edit);
    for (;;) {
      const [failure] = runWalkthrough(renaming.after, applyEdits(file.text, edits)).failures;
      if (!failure) return edits;
      const untried = rewordings.find(({ line, edit }) => line === failure.line && !edits.includes(edit));
      if (untried) edits.push(untried.edit);
      else if (runWalkthrough(renaming.before, file.text).failures.length > 0) return edits;
      else
        refuse(`After this, ${path} would fail on line ${failure.line}: ${failure.message}. Change that line first.`);
    }
  });
}

function reword(step: Instruction, renaming: Renaming): Rewording | undefined {
  const { source } = step;
  if (step.kind === "from")
    return { source: source.replaceAll(JSON.stringify(renaming.from), () => JSON.stringify(renaming.to)) };
  if (step.kind !== "expect") return undefined;
  const [subject, isDoubtful] = newSubject(step.expectation, renaming) ?? [];
  if (subject === undefined || subject === step.expectation.subject) return undefined;
  const start = /^\?\s*(not\s+)?\S+\s+/i.exec(source)?.[0] ?? "";
  const comparison = step.expectation.comparison ? (/\s*[<>=!]+\s*-?\d+$/.exec(source)?.[0] ?? "") : "";
  const value = step.expectation.value === undefined ? "" : (/\s*=.*/.exec(source)?.[0] ?? "");
  return { source: start + subject + comparison + value, isDoubtful };
}

function newSubject({ kind, subject }: Expectation, { before, after }: Renaming): [string, boolean?] | undefined {
  if (kind === "at" || kind === "ending") {
    const ids = before.places.flatMap(({ id, ending }, index) =>
      fold(id) === subject && (kind === "at" || ending !== undefined) ? fold(nth(after.places, index).id) : [],
    );
    return [ids.find((id) => id !== subject) ?? subject, ids.includes(subject)];
  }
  if (kind === "speaker") {
    const isByName = before.characters.some(({ name }) => fold(name) === subject);
    const character = after.characters[before.characters.findIndex(({ id }) => fold(id) === subject)];
    return character && !isByName ? [fold(character.id)] : undefined;
  }
  if (kind === "flag" || kind === "variable" || kind === "stage") {
    const namedIn = ({ modeData, slots }: Game): readonly { readonly id: string }[] =>
      kind === "stage" ? (modeData.novel?.actors ?? []) : slots.filter((slot) => slot.kind === kind);
    const renamed = namedIn(after)[namedIn(before).findIndex(({ id }) => fold(id) === subject)];
    return renamed && [fold(renamed.id)];
  }
  if (kind !== "status" && kind !== "has") return undefined;
  const holding = kind === "has" ? "inventory" : "status";
  const old = findHolding(before, holding, subject);
  if ("message" in old) return undefined;
  const slot = nth(after.slots, before.slots.indexOf(old));
  const [short, full] = [fold(slot.id), fold(`${slot.owner}.${slot.id}`)];
  const wanted = subject === fold(old.id) ? short : subject;
  return [findHolding(after, holding, wanted) === slot ? wanted : full];
}

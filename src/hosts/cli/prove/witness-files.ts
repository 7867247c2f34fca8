import { mkdirSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { fingerprint } from "../../../core/hash.ts";
import type { SaveData } from "../../../core/save-data.ts";
import type { Proof, Witness } from "../../../prover/proof.ts";
import { plightOf } from "../../../prover/report/print-proof.ts";
import { UsageError } from "../../common/usage-error.ts";
import { writeWhole } from "../../node/write-whole.ts";
import { writingTo } from "../exit.ts";
import { earlierOutput } from "../sealed-file.ts";
import type { ProveResult } from "./in-worker.ts";

interface NamedWitness {
  readonly name: string;
  readonly title: string;
  readonly lines: Witness;
  readonly from?: SaveData;
}

/** An id may hold anything, and some disks ignore letter case. */
function fileNameOf(id: string): string {
  const safe = [...id.toLowerCase().replace(/[^\p{L}\p{N}_-]+/gu, "-")].slice(0, 50).join("");
  return safe === id ? id : `${safe}-${fingerprint(id)}`;
}

const endingFile = (id: string): string => `ending-${fileNameOf(id)}.walk`;

export function witnessesOf({ endings, traps, errors, since }: Proof, soleMode?: string): NamedWitness[] {
  const titleOf = (id: string): string =>
    soleMode ? `The shortest win${id === "win" ? "" : ` of ${soleMode} ${id}`}.` : `A way to the ending "${id}".`;
  return [
    ...endings.flatMap(({ id, witness }) =>
      witness ? { name: endingFile(id), title: titleOf(id), lines: witness } : [],
    ),
    ...traps.map(({ reason, witness }, index) => ({
      name: `trap-${index + 1}.walk`,
      title: `A trap. ${reason}`,
      lines: witness,
    })),
    ...errors.map(({ message, witness }, index) => ({
      name: `error-${index + 1}.walk`,
      title: `An error. ${message}`,
      lines: witness,
    })),
    ...(since?.stranded ?? []).flatMap((stranded, index) =>
      stranded.loadsAt === undefined
        ? []
        : { name: `stranded-${index + 1}.walk`, title: plightOf(stranded), lines: [], from: stranded.save },
    ),
  ];
}

const sealed = (text: string): string =>
  `# Written by wend prove (${fingerprint(text)}). It is replaced unless you edit it.\n${text}`;

/** Tells whether an earlier run wrote the file and nobody has edited it, or gives undefined if there is none. */
function isUntouched(path: string): boolean | undefined {
  const text = earlierOutput(path);
  return text === undefined ? undefined : text === sealed(text.slice(text.indexOf("\n") + 1));
}

function refuseForeign(folder: string, names: readonly string[]): void {
  const foreign = names.map((name) => join(folder, name)).find((path) => isUntouched(path) === false);
  if (foreign === undefined) return;
  throw new UsageError(
    `"${foreign}" was not written by wend prove, or has been edited. No witness was written: move it away.`,
  );
}

/** The names of these files are known before the search, so no search need be spent on a folder that will be refused. */
export const checkEndingFiles = (folder: string, endings: readonly string[]): void =>
  writingTo(folder, () => refuseForeign(folder, endings.map(endingFile)));

/** Replaces only what an earlier run wrote and nobody has edited. */
export function writeWitnesses(folder: string, walkthroughs: ProveResult["walkthroughs"]): void {
  writingTo(folder, () => {
    refuseForeign(
      folder,
      walkthroughs.map(({ name }) => name),
    );
    mkdirSync(folder, { recursive: true });
    for (const { name, text } of walkthroughs) writeWhole(join(folder, name), sealed(text));
  });
}

/** A mended fault's file would pass for ever. That of a lost ending stays, so that it fails. Returns how many went. */
export function removeOldTraps(folder: string, walkthroughs: ProveResult["walkthroughs"]): number {
  return writingTo(folder, () => {
    const old = readdirSync(folder)
      .filter(
        (name) => /^(trap|error|stranded)-\d+\.walk$/.test(name) && !walkthroughs.some((each) => each.name === name),
      )
      .map((name) => join(folder, name))
      .filter(isUntouched);
    for (const path of old) rmSync(path);
    return old.length;
  });
}

import { runWalkthrough } from "../../src/analysis/walkthrough/run.ts";
import { walkthroughsIn } from "../../src/formats/walkthrough-files.ts";
import { occurrencesOf } from "../../src/studio/language-server/occurrences.ts";
import { rename } from "../../src/studio/language-server/rename/rename.ts";
import { edited, open, textOf, uriIn } from "./editor.ts";

/** Renames from the id's last occurrence, applies the edits as an editor would, and tells how the game then stands. */
export function afterRenaming(folder, project, name, id) {
  const { path, offsets } = occurrencesOf(project, name).at(-1);
  const { workspace, member } = open(folder, path);
  const { changes } = rename(member, offsets[0], id);
  for (const [uri, edits] of Object.entries(changes)) workspace.set(uri, edited(textOf(uri), edits));
  const after = workspace.memberOf(uriIn(folder, path)).project;
  return {
    problems: after.diagnostics.map(({ message }) => message),
    oldLeft: occurrencesOf(after, name).length,
    isDefined: after.mentions.defined.some((each) => each.kind === name.kind && each.id === id),
    failures: walkthroughsIn(after.found.files).flatMap(
      (walk) => runWalkthrough(after.reading.game, after.file(walk).text).failures,
    ),
  };
}

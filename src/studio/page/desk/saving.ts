import { download } from "../../../players/web/storage/save-files.ts";
import { sizeOf } from "../../../tools/publish/cautions.ts";
import { onClicks } from "../../map-viewer/controls.ts";
import { button, byId } from "../../map-viewer/dom.ts";
import type { ExportForm } from "../../protocol.ts";
import type { StudioHost } from "../host.ts";
import { alarm, remark, trying } from "../note.ts";

const FORMS = {
  zip: [".zip", 'On itch.io, upload it to an HTML project and tick "This file will be played in the browser".'],
  html: [".html", "It is the whole game, and plays from disk with no network."],
  project: ["-project.zip", "Drop it into any Wend studio, or give it to the wend command."],
} as const;

/** Says at every moment whether the work is stored, and wires up the downloads. */
export function listenToSaving({ project, exportAs }: StudioHost): void {
  const save = (form: ExportForm) => (): Promise<void> =>
    trying(async () => {
      remark("Packing…");
      const [{ file, cautions }, [ending, advice]] = [await exportAs(form), FORMS[form]];
      const name = project.setup.name + ending;
      download(name, file);
      remark([`Made ${name} (${sizeOf(file.size)}).`, advice, ...cautions].join(" "));
    });
  onClicks({ "export-zip": save("zip"), "export-html": save("html"), "export-project": save("project") });

  let told: string | undefined;
  project.onSaving = () => {
    const { trouble, unsaved, setup } = project;
    const state = trouble !== undefined ? "Not saved" : unsaved.size > 0 ? "Saving…" : "Saved";
    if (byId("saved").textContent !== state)
      Object.assign(byId("saved"), { textContent: state, title: `Kept ${setup.shelf.where}` });
    if (trouble === told) return;
    told = trouble;
    if (trouble === undefined) alarm();
    else
      alarm(`Your work is not being saved. ${trouble}`, "bad", button("act", save("project"), "Download the project"));
  };
  project.onSaving();
}

import { button, type Child, element, pagedList } from "../../map-viewer/dom.ts";
import { isTextFile } from "../../protocol.ts";
import { remark, trying } from "../note.ts";
import type { Project } from "../project/project.ts";
import type { Version } from "../project/versions.ts";

const WHEN = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "medium" });

/** Lists what each file held before it was changed or deleted. Going back keeps the present as a version too. */
export async function versionsSheet(project: Project, open: (path: string) => void): Promise<Child[]> {
  await project.sync();
  const versions = await project.versions.list();
  const itemOf = (version: Version): Node => {
    const { path, time } = version;
    const restore = async (): Promise<void> => {
      project.put([[path, await project.versions.read(version)]]);
      open(path);
      remark(`${path} is as it was until ${WHEN.format(time)}.`);
    };
    const text = element("pre", "");
    const item = element(
      "details",
      "item",
      element("summary", "", element("b", "", path), ` until ${WHEN.format(time)}`),
      button("act", () => trying(restore), "Go back to this"),
      isTextFile(path) && text,
    );
    item.addEventListener("toggle", () =>
      trying(async () => text.replaceChildren(await (await project.versions.read(version)).text())),
    );
    return item;
  };
  const summary =
    versions.length > 0 ? "Open one to read it." : "There are none yet. One is kept for each minute of writing.";
  return [element("h2", "", "Earlier versions"), element("p", "summary", summary), pagedList(versions, itemOf)];
}

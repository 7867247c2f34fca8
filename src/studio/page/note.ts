import { byId, element } from "../map-viewer/dom.ts";

const noteIn =
  (id: string) =>
  (text = "", tone: "plain" | "bad" = "plain", offer?: HTMLButtonElement): void => {
    const line = byId(id);
    line.className = `note ${tone}`;
    line.replaceChildren(element("span", "", text), ...(offer ? [offer] : []));
  };

/** These set the lines under the game and under the editor, which answer what the author has just done. */
export const note = noteIn("note");
export const remark = noteIn("remark");
/** This one stays at the top for as long as the author's work is at risk. */
export const alarm = noteIn("alarm");

/** Does what the author asked of a file, and says why if it fails. */
export async function trying(task: () => unknown): Promise<void> {
  try {
    await task();
  } catch (error) {
    remark((error as Error).message, "bad");
  }
}

import { attempt } from "../../../core/attempt.ts";
import type { Project } from "./project.ts";

/** This is a text that had not reached the shelf when its page closed. */
interface Entry {
  readonly path: string;
  readonly text: string;
  readonly stamp?: string;
  readonly sent?: string;
}

/** A closing page cannot wait for its shelf, so the last keystrokes go to the one storage that takes them at once. */
export async function keepJournal(project: Project): Promise<void> {
  const key = `wend/unsaved/${project.setup.id}`;
  const entries = (): Entry[] => JSON.parse(localStorage.getItem(key) ?? "[]");
  const unsaved = (): Entry[] =>
    [...project.unsaved].flatMap((path) => {
      const text = project.files.get(path);
      return typeof text === "string" ? { path, text, stamp: project.stampOf(path), sent: project.sent.get(path) } : [];
    });
  addEventListener("beforeunload", (event) => {
    if (project.trouble !== undefined || project.unsaved.size > unsaved().length) event.preventDefault();
  });
  addEventListener("pagehide", () => {
    if (unsaved().length > 0) attempt(() => localStorage.setItem(key, JSON.stringify([...entries(), ...unsaved()])));
  });

  for (const { path, text, stamp, sent } of attempt(entries) ?? []) {
    const shelved = project.files.has(path) ? await project.open(path).catch(() => undefined) : sent;
    if (shelved === text && project.files.has(path)) continue;
    if (project.stampOf(path) === stamp || shelved === sent) project.put([[path, text]], true);
    else await project.setAside(path, text);
  }
  attempt(() => localStorage.removeItem(key));
}

import { element } from "../map-viewer/dom.ts";
import type { Project } from "./project/project.ts";

const PLAIN_NAME = /^[\p{L}\p{N}][\p{L}\p{M}\p{N} _-]{0,59}$/u;

/** Shows the play so far, as the file that `wend test` would replay, and a form that saves it. */
export class WalkthroughSheet {
  readonly #name = element("input", "");
  readonly #answer = element("p", "summary");
  readonly #text = element("pre", "");
  readonly #form = element("form", "saving row", "tests/", this.#name, ".walk", element("button", "act", "Save"));
  readonly children = [this.#form, this.#answer, this.#text];
  readonly #walkthrough: () => string;

  constructor(project: Project, walkthrough: () => string) {
    this.#walkthrough = walkthrough;
    Object.assign(this.#name, { required: true, placeholder: "name", ariaLabel: "Name of the walkthrough" });
    this.#answer.role = "status";
    this.#form.addEventListener("submit", async (event) => {
      event.preventDefault();
      const { text, isSaved } = await save(project, this.#name.value, walkthrough());
      this.#answer.textContent = text;
      this.#answer.classList.toggle("bad", !isSaved);
    });
  }

  follow(): void {
    this.#text.textContent = this.#walkthrough();
  }
}

async function save(project: Project, name: string, walkthrough: string): Promise<{ text: string; isSaved?: boolean }> {
  const stem = name.trim().replace(/\.walk$/i, "");
  if (!PLAIN_NAME.test(stem)) return { text: "Name it with up to 60 letters, digits, spaces and dashes." };
  await project.sync();
  const folder = [...project.files.keys()].find((path) => /^tests\//i.test(path))?.split("/")[0] ?? "tests";
  const file = `${folder}/${stem}.walk`;
  if (project.pathLike(file)) return { text: `${file} already exists. Choose another name.` };
  project.put([[file, walkthrough]]);
  await project.sync();
  return project.trouble ? { text: project.trouble } : { text: `Saved ${file}. wend test replays it.`, isSaved: true };
}

import { mediaTypeOf } from "../../../compiler/assets.ts";
import { attempt } from "../../../core/attempt.ts";
import { onClicks } from "../../map-viewer/controls.ts";
import { button, byId, type Child, element } from "../../map-viewer/dom.ts";
import { isTextFile } from "../../protocol.ts";
import type { StudioHost } from "../host.ts";
import { remark, trying } from "../note.ts";
import type { Panes } from "../panes.ts";
import { Editor } from "./editor.ts";
import { listenToFileActions } from "./file-actions.ts";
import { fileList } from "./file-list.ts";
import { listenToSaving } from "./saving.ts";
import { versionsSheet } from "./versions-sheet.ts";

const MAIN_FILES = [/^script\.toml$/i, /(^|\/)modules\.txt$/i, /^(main|story)\.ink$/i, /^[^/]*\.ink$/i, /\.txt$/i];

const USES: Record<string, (path: string) => string> = {
  image: (path) => `[scene.my-scene]\nbackground = ${path}\n\n# Then, in a dialogue:\nscene = "my-scene"`,
  audio: (path) => `# In a dialogue, as music:\nbgm = ${path}\n# Or to play once:\nsfx = ${path}`,
  font: (path) => `[theme]\nfont = ${path}`,
};

/** This is the pane for writing: the list of files, and the one that is open. */
export class Desk {
  path: string | undefined;
  readonly #host: StudioHost;
  readonly #panes: Panes;
  readonly #editor: Editor;
  #listed = "";

  constructor(host: StudioHost, panes: Panes) {
    const { project } = host;
    this.#host = host;
    this.#panes = panes;
    this.#editor = new Editor(project, host.languageServer, (where) => this.showSource(where));
    project.listen((paths) => {
      const { path = "" } = this;
      this.#list();
      if (paths.includes(path) && typeof project.files.get(path) !== "string") void this.open(path);
    });
    project.onOvertaken = (path) => {
      panes.show("write");
      const offer = button("act", () => this.#showVersions(), "See versions");
      remark(`The same line of ${path} was changed elsewhere first. Your text is kept as a version.`, "bad", offer);
    };
    listenToSaving(host);
    listenToFileActions(host, this);
    onClicks({
      versions: () => (byId("versions").ariaPressed === "true" ? this.open(this.path) : this.#showVersions()),
      "show-files": () => this.#showFiles(byId("show-files").ariaPressed !== "true"),
    });
  }

  openFirst(): void {
    const { project, firstToOpen = project.setup.main } = this.#host;
    const paths = [...project.files.keys()].sort();
    const mains = MAIN_FILES.flatMap((pattern) => paths.filter((path) => pattern.test(path)));
    const last = attempt(() => sessionStorage.getItem(`wend/open/${project.setup.id}`));
    void this.open([last, firstToOpen, ...mains, ...paths].find((path) => project.files.has(path ?? "")) ?? undefined);
  }

  async open(path: string | undefined): Promise<void> {
    const { project, urlOf } = this.#host;
    this.path = path;
    this.#list();
    this.#showFiles(false);
    byId("path").textContent = path ?? "";
    attempt(() => sessionStorage.setItem(`wend/open/${project.setup.id}`, path ?? ""));
    const type = mediaTypeOf(path ?? "")?.split("/")[0];
    let aside: Child[] | undefined;
    try {
      if (path === undefined || !project.files.has(path)) aside = ["Choose a file from the list."];
      else if (isTextFile(path)) await project.open(path);
      else {
        const shown = type === "image" ? element("img", "") : type === "audio" && element("audio", "");
        if (shown) Object.assign(shown, { src: await urlOf(path), alt: path, controls: true });
        const use = USES[type ?? ""]?.(JSON.stringify(path));
        aside = [shown, use && element("p", "", "A script uses it like this:"), use && element("pre", "", use)];
      }
    } catch (error) {
      aside = [(error as Error).message];
    }
    if (this.path !== path) return;
    this.#setAside(aside);
    this.#editor.show(aside ? undefined : path);
  }

  /** Takes `file:line`, or `file:line:column`. A glance leaves the focus, and a screen with one pane, as they are. */
  async showSource(where: string, isGlance = false): Promise<void> {
    const [, path = "", line = 1, column = 1] = /^(.*?):(\d+)(?::(\d+))?$/.exec(where) ?? [];
    if (!isGlance || (this.#panes.capacity > 1 && !this.#host.hasOtherEditor)) this.#panes.show("write");
    await this.open(path);
    if (this.path === path) this.#editor.goTo(Number(line), Number(column), !isGlance);
  }

  reveal(): void {
    this.#panes.show("write");
  }

  #list(): void {
    const paths = [...this.#host.project.files.keys()];
    const listed = `${this.path} ${paths}`;
    if (listed !== this.#listed)
      byId("files").replaceChildren(...fileList(paths, this.path, (path) => this.open(path)));
    this.#listed = listed;
  }

  #showFiles(isShown: boolean): void {
    byId("show-files").ariaPressed = `${isShown}`;
  }

  #showVersions(): void {
    void trying(async () => {
      this.#setAside(await versionsSheet(this.#host.project, (path) => this.open(path)));
      byId("versions").ariaPressed = "true";
    });
  }

  #setAside(children: readonly Child[] | undefined): void {
    byId("aside").replaceChildren(element("div", "", ...(children ?? [])));
    byId("aside").hidden = !children;
    byId("editor").hidden = !!children;
    byId("versions").ariaPressed = "false";
  }
}

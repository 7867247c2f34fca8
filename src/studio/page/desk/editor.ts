import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { highlightSelectionMatches, searchKeymap } from "@codemirror/search";
import { Annotation, EditorState, type Extension, Transaction } from "@codemirror/state";
import {
  drawSelection,
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { TextDocument } from "vscode-languageserver-textdocument";
import { getOrInsert } from "../../../core/lists.ts";
import { byId } from "../../map-viewer/dom.ts";
import { pathOf } from "../../protocol.ts";
import { remark } from "../note.ts";
import { changeBetween } from "../project/changes.ts";
import type { Project } from "../project/project.ts";
import { assistance, type Elsewhere, markProblems } from "./assistance.ts";
import { highlightingFor } from "./highlighting.ts";
import { LanguageClient } from "./language-client.ts";

/** A change with this mark came from the project, and need not be told to it. */
const FROM_PROJECT = Annotation.define<boolean>();

/** Shows one of a project's files at a time. Each keeps its own undo and cursor. */
export class Editor {
  readonly #project: Project;
  readonly #client: LanguageClient;
  readonly #view = new EditorView({ parent: byId("editor") });
  readonly #states = new Map<string, EditorState>();
  readonly #extensions: Extension;
  #path: string | undefined;

  constructor(project: Project, server: Worker, showSource: Elsewhere["showSource"]) {
    this.#project = project;
    this.#client = new LanguageClient(server, project);
    const elsewhere: Elsewhere = {
      showSource,
      async edit({ changes = {} }) {
        const edits = Object.entries(changes).map(async ([uri, own]) => {
          const text = await project.open(pathOf(uri));
          return [pathOf(uri), TextDocument.applyEdits(TextDocument.create(uri, "", 0, text), own)] as const;
        });
        project.put(await Promise.all(edits));
      },
    };
    this.#client.onProblems = (problems) => void markProblems(this.#view, problems, this.#client, elsewhere);
    this.#extensions = [
      [
        lineNumbers(),
        highlightActiveLineGutter(),
        highlightActiveLine(),
        highlightSpecialChars(),
        highlightSelectionMatches(),
      ],
      [history(), drawSelection(), EditorView.lineWrapping, assistance(this.#client, elsewhere)],
      // Everything is saved already, and the browser's own answer to Ctrl-S would be to save the page.
      keymap.of([{ key: "Mod-s", run: () => true }, ...defaultKeymap, ...historyKeymap, ...searchKeymap]),
      EditorView.updateListener.of(
        ({ docChanged, transactions }) =>
          docChanged && this.#hear(transactions.every((each) => each.annotation(FROM_PROJECT))),
      ),
    ];
    project.listen((paths) => paths.includes(this.#path ?? "") && this.#catchUp());
  }

  /** Takes a file that the project has opened, or none. */
  show(path?: string): void {
    if (path === this.#path) return;
    if (this.#path !== undefined) this.#states.set(this.#path, this.#view.state);
    this.#path = path;
    if (path === undefined) this.#client.open();
    else this.#load(path);
  }

  #load(path: string): void {
    const doc = `${this.#project.files.get(path)}`;
    const label = EditorView.contentAttributes.of({ "aria-label": path, tabindex: "0" });
    this.#view.setState(
      getOrInsert(this.#states, path, () =>
        EditorState.create({ doc, extensions: [this.#extensions, highlightingFor(path), label] }),
      ),
    );
    this.#client.open({ path, text: this.#view.state.sliceDoc() });
    this.#catchUp();
    this.#view.dispatch({ scrollIntoView: true });
  }

  goTo(line: number, column: number, takesFocus: boolean): void {
    const { doc } = this.#view.state;
    const { from, text } = doc.line(Math.max(1, Math.min(line, doc.lines)));
    const anchor = from + [...text].slice(0, column - 1).join("").length;
    this.#view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
    if (takesFocus) this.#view.focus();
  }

  #hear(isFromProject: boolean): void {
    const [path, text] = [this.#path ?? "", this.#view.state.sliceDoc()];
    this.#client.change(text);
    if (isFromProject) return;
    remark();
    const hasCrlf = `${this.#project.files.get(path)}`.includes("\r\n");
    this.#project.put([[path, hasCrlf ? text.replaceAll("\n", "\r\n") : text]], true);
  }

  #catchUp(): void {
    const [path = "", { state }] = [this.#path, this.#view];
    const content = this.#project.files.get(path);
    // A file that has gone, or is no longer known as text, must not be typed over.
    if (typeof content !== "string") {
      this.show();
      return;
    }
    const changes = changeBetween(state.sliceDoc(), content.replace(/\r\n?/g, "\n"));
    if (changes.from === changes.to && changes.insert === "") return;
    // The author can undo a rename of their own, but not the work of another editor.
    const annotations = [FROM_PROJECT.of(true), Transaction.addToHistory.of(this.#project.unsaved.has(path))];
    this.#view.dispatch({ changes, annotations });
  }
}

import {
  BrowserMessageReader,
  BrowserMessageWriter,
  createMessageConnection,
  type MessageConnection,
} from "vscode-jsonrpc/browser";
import type {
  CodeAction,
  CompletionItem,
  Diagnostic,
  Hover,
  Location,
  Position,
  Range,
  WorkspaceEdit,
} from "vscode-languageserver";
import { FILES_CHANGED, pathOf, uriOf } from "../../protocol.ts";
import type { Project } from "../project/project.ts";

interface Answers {
  completion: CompletionItem[];
  hover: Hover;
  definition: Location;
  prepareRename: { placeholder: string };
  rename: WorkspaceEdit;
  codeAction: CodeAction[];
}

const CAPABILITIES = {
  textDocument: {
    publishDiagnostics: { versionSupport: true },
    rename: { prepareSupport: true },
    codeAction: { codeActionLiteralSupport: { codeActionKind: { valueSet: ["quickfix"] } } },
  },
};

/** Keeps the language server in step with a project, and with the one file that the editor shows. */
export class LanguageClient {
  /** This is only called about the text that the editor has at that moment. */
  onProblems = (_problems: readonly Diagnostic[]): void => {};
  readonly #project: Project;
  readonly #connection: MessageConnection;
  #path: string | undefined;
  #version = 0;

  constructor(server: Worker, project: Project) {
    this.#project = project;
    const connection = createMessageConnection(new BrowserMessageReader(server), new BrowserMessageWriter(server));
    this.#connection = connection;
    connection.onNotification("textDocument/publishDiagnostics", ({ uri, version, diagnostics }) => {
      if (pathOf(uri) === this.#path && version === this.#version) this.onProblems(diagnostics);
    });
    connection.listen();
    void connection.sendRequest("initialize", { capabilities: CAPABILITIES });
    project.listen((paths) => paths.some((path) => path !== this.#path) && this.#sendFiles());
  }

  /** Without a file, the editor shows none. */
  open(file?: { readonly path: string; readonly text: string }): void {
    if (this.#path !== undefined) this.#notify("didClose", {});
    this.#sendFiles();
    this.#path = file?.path;
    if (file) this.#notify("didOpen", { text: file.text, languageId: "" });
  }

  change(text: string): void {
    this.#notify("didChange", {}, { contentChanges: [{ text }] });
  }

  ask<Kind extends keyof Answers>(
    kind: Kind,
    about: { position: Position; newName?: string } | { range: Range },
  ): Promise<Answers[Kind] | null> {
    return this.#connection.sendRequest(`textDocument/${kind}`, {
      textDocument: { uri: uriOf(this.#path ?? "") },
      ...about,
    });
  }

  #notify(kind: string, file: object, rest?: object): void {
    const textDocument = { uri: uriOf(this.#path ?? ""), version: ++this.#version, ...file };
    void this.#connection.sendNotification(`textDocument/${kind}`, { textDocument, ...rest });
  }

  #sendFiles(): void {
    void this.#connection.sendNotification(FILES_CHANGED, this.#project.snapshot);
  }
}

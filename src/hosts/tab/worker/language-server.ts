import { BrowserMessageReader, BrowserMessageWriter, createConnection } from "vscode-languageserver/browser";
import { serve } from "../../../studio/language-server/server.ts";
import { FILES_CHANGED, type ProjectFiles } from "../../../studio/protocol.ts";
import { ProjectWorkspace } from "./workspace.ts";

const page = globalThis as unknown as Worker;
const connection = createConnection(new BrowserMessageReader(page), new BrowserMessageWriter(page));
const workspace = new ProjectWorkspace();
connection.onNotification(FILES_CHANGED, (files: ProjectFiles) => workspace.setFiles(files));
serve(connection, workspace);

import { createConnection } from "vscode-languageserver/node";
import { serve } from "../../studio/language-server/server.ts";
import { EXIT } from "../exit.ts";

/** The connection keeps the process alive, and ends it when the editor says so or goes away. */
export async function run(): Promise<number> {
  serve(createConnection(process.stdin, process.stdout));
  return EXIT.fine;
}

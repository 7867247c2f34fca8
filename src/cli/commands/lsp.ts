import { UsageError } from "../exit.ts";

export async function run(): Promise<number> {
  throw new UsageError("`wend lsp` is not built yet.");
}

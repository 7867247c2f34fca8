import { UsageError } from "../exit.ts";

export async function run(): Promise<number> {
  throw new UsageError("`wend dev` is not built yet.");
}

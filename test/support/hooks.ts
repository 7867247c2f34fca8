// Test files share a process, so a support module runs once and cannot register hooks. This runs before every file.
import { afterAll, afterEach, aroundEach, vi } from "vitest";
import { cleanUps, running } from "./lifetimes.ts";

const runAll = async (tasks) => {
  for (const task of tasks.splice(0).reverse()) await task();
};

aroundEach((run, context) => running.run(context, run));
afterEach(() => runAll(cleanUps.test));
afterAll(async () => {
  await runAll(cleanUps.file);
  vi.restoreAllMocks();
});

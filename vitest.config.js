import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["src/**/*.test.ts", "test/**/*.test.ts"],
    // Loading the source again for each file would add a quarter to the run.
    isolate: false,
    setupFiles: ["test/support/hooks.ts"],
    // The default leaves a core idle, which is half of a small machine.
    maxWorkers: "100%",
    // Each of the many Node processes that tests start would read these certificates first, and none needs them.
    env: { NODE_EXTRA_CA_CERTS: "" },
    // Some tests start real processes, which a busy machine delays.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    maxConcurrency: 4,
  },
});

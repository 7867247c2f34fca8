// Loaded into a measured process, to report the processor seconds that all its threads took.
const { isMainThread } = require("node:worker_threads");
const { writeSync } = require("node:fs");

if (isMainThread) {
  process.on("exit", () => {
    const { user, system } = process.cpuUsage();
    writeSync(4, String((user + system) / 1e6));
  });
}

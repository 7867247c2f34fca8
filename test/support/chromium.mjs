import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const INSTALLED = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/opt/google/chrome/chrome",
  join(process.env.ProgramFiles ?? "", "Google/Chrome/Application/chrome.exe"),
];
const onPath = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
  (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)),
);

/** This is undefined on a machine with no Chromium. */
export const executablePath = process.env.CHROMIUM || [...onPath, ...INSTALLED].find((path) => existsSync(path));

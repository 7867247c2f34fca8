import { existsSync } from "node:fs";
import { Command, InvalidArgumentError, Option } from "commander";
import { bundledFolder, bundledGames, packageVersion } from "../node/package-files.ts";
import { EXIT } from "./exit.ts";
import { hasFullScreen } from "./terminal.ts";

const GAME = "a game's folder or main file, or the name of a bundled game";

function wholeNumber(text: string): number {
  if (!/^-?\d+$/.test(text) || !Number.isSafeInteger(Number(text)))
    throw new InvalidArgumentError("Give a whole number.");
  return Number(text);
}

function portNumber(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65535) throw new InvalidArgumentError("Give a number from 0 to 65535.");
  return Number(text);
}

/** Runs a command line, and returns the exit status. A command's code is loaded only when it is asked for. */
export async function runProgram(words: readonly string[]): Promise<number> {
  let status: number = EXIT.fine;
  const lazily =
    <Args extends unknown[]>(load: () => Promise<{ run(...args: Args): Promise<number> }>) =>
    async (...args: Args): Promise<void> => {
      status = await (await load()).run(...args);
    };

  const program = new Command("wend")
    .description("Play, check and publish story games. `wend GAME` is short for `wend play GAME`.")
    .version(packageVersion())
    .addHelpText(
      "after",
      () =>
        `\nBundled games: ${bundledGames()
          .map(({ id }) => id)
          .join(", ")}`,
    )
    .showHelpAfterError("Run `wend --help` for the commands and their flags.")
    .exitOverride();

  program
    .command("play")
    .description("play a game")
    .argument("<game>", GAME)
    .addOption(new Option("--web", "in a browser, served to this machine only").conflicts(["plain", "json"]))
    .addOption(new Option("--port <n>", "the port for --web").argParser(portNumber).implies({ web: true }))
    .addOption(new Option("--plain", "line by line (the default in a pipe)").conflicts("json"))
    .option("--json", "one JSON frame for each line of input")
    .option("--seed <n>", "make luck repeatable", wholeNumber)
    .option("--saves <dir>", "keep saves here, not in your data folder")
    .action(lazily(() => import("./commands/play.ts")));

  program
    .command("check")
    .description("report every problem that shows without playing")
    .argument("<game>", GAME)
    .option("--json", "print the diagnostics as JSON")
    .option("--strict", "fail on warnings too")
    .action(lazily(() => import("./commands/check.ts")));

  program
    .command("build")
    .description("make a release for the web")
    .argument("<game>", GAME)
    .requiredOption("--out <path>", "a folder, a .zip for itch.io, or one .html file")
    .action(lazily(() => import("./commands/build.ts")));

  if (words.length > 0)
    await program.parseAsync(meansPlay(words, program) ? ["play", ...words] : words, { from: "user" });
  else if (hasFullScreen()) await lazily(() => import("./commands/menu.ts"))();
  else program.outputHelp();
  return status;
}

/** A first word that is neither a command nor a game, with more words behind it, is more likely a mistyped command. */
function meansPlay([first = "", second]: readonly string[], program: Command): boolean {
  if (
    ["help", "-h", "--help", "-V", "--version", ...program.commands.map((command) => command.name())].includes(first)
  ) {
    return false;
  }
  const isAlone = second === undefined || second.startsWith("-");
  return first.startsWith("-") || isAlone || existsSync(first) || bundledFolder(first) !== undefined;
}

import { existsSync } from "node:fs";
import { Command, InvalidArgumentError, Option } from "commander";
import { bundledFolder, bundledIds, packageVersion, templates } from "../node/package-files.ts";
import { EXIT } from "./exit.ts";
import { hasFullScreen } from "./terminal.ts";

const GAME = "a game's folder or main file, or the name of a bundled game";
const TEMPLATES = templates().map(({ id }) => id);

function wholeNumber(text: string): number {
  if (!/^-?\d+$/.test(text) || !Number.isSafeInteger(Number(text)))
    throw new InvalidArgumentError("Give a whole number.");
  return Number(text);
}

function positiveNumber(text: string): number {
  if (!(Number(text) > 0) || !Number.isFinite(Number(text))) throw new InvalidArgumentError("Give a number above 0.");
  return Number(text);
}

function positiveWholeNumber(text: string): number {
  if (wholeNumber(text) < 1) throw new InvalidArgumentError("Give a whole number above 0.");
  return Number(text);
}

function portNumber(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65535) throw new InvalidArgumentError("Give a number from 0 to 65535.");
  return Number(text);
}

/** An empty one is usually a shell variable that was never set, and would stand for the current folder. */
function somePath(text: string): string {
  if (text === "") throw new InvalidArgumentError("Give a path.");
  return text;
}

const formatOption = (): Option =>
  new Option("--format <name>", "with github, print annotations for GitHub Actions")
    .choices(["text", "github"])
    .conflicts("json");

/** Runs a command line, and returns the exit status. A command's code is loaded only when it is asked for. */
export async function runProgram(words: readonly string[]): Promise<number> {
  let status: number = EXIT.fine;
  const lazily =
    <Args extends unknown[]>(load: () => Promise<{ run(...args: Args): Promise<number> }>) =>
    async (...args: Args): Promise<void> => {
      status = await (await load()).run(...args);
    };

  const program = new Command("wend")
    .description("Play, check, prove and publish story games. `wend GAME` is short for `wend play GAME`.")
    .version(packageVersion())
    .addHelpText("after", () => `\nBundled games: ${bundledIds()}`)
    .showHelpAfterError("Run `wend --help` for the commands and their flags.")
    .exitOverride();
  const gameCommand = (name: string, description: string): Command =>
    program.command(name).description(description).argument("<game>", GAME);

  gameCommand("play", "play a game")
    .addOption(new Option("--web", "in a browser, served to this machine only").conflicts(["plain", "json"]))
    .addOption(new Option("--port <n>", "the port for --web").argParser(portNumber).implies({ web: true }))
    .addOption(new Option("--plain", "line by line (the default in a pipe)").conflicts("json"))
    .option("--json", "one JSON frame for each line of input")
    .addOption(new Option("--record <file>", "write this play as a walkthrough").argParser(somePath).conflicts("web"))
    .option("--seed <n>", "make luck repeatable", wholeNumber)
    .option("--saves <dir>", "keep saves here, not in your data folder", somePath)
    .option("--language <tag>", "start in this one of the game's languages")
    .action(lazily(() => import("./commands/play.ts")));

  gameCommand("check", "report every problem that shows without playing")
    .option("--json", "print the diagnostics as JSON")
    .option("--strict", "fail on warnings too")
    .addOption(formatOption())
    .action(lazily(() => import("./commands/check.ts")));

  gameCommand("prove", "search every way to play, for endings that cannot be reached and for traps")
    .option("--json", "print the findings as JSON")
    .option("--time <seconds>", "stop after this long", positiveNumber, 60)
    .option("--memory <mb>", "stop before using this much", positiveNumber, 1024)
    .option("--jobs <n>", "how many cores to use (default: all that memory allows)", positiveWholeNumber)
    .option("--out <dir>", "write the witnesses there, as walkthroughs", somePath)
    .option("--goal <ending>", "count only this ending, and find the points of no return")
    .option("--from <save>", "start from a save: a file, or the slot 1, 2, 3 or auto", somePath)
    .addOption(
      new Option("--since <old-game>", "prove that no save of that version is stranded")
        .argParser(somePath)
        .conflicts("from"),
    )
    .option("--strict", "fail on unreachable parts and dead options too")
    .addOption(formatOption())
    .option("--no-reductions", "visit every state, one by one and whole")
    .option("--saves <dir>", "where the slots are, if not in your data folder", somePath)
    .action(lazily(() => import("./commands/prove.ts")));

  gameCommand("test", "replay walkthroughs, and report coverage")
    .argument("[files...]", "walkthroughs (default: tests/*.walk in the game)")
    .option("--json", "print the results as JSON")
    .addOption(formatOption())
    .action(lazily(() => import("./commands/test.ts")));

  gameCommand("simulate", "let bots play many times, to balance a game")
    .option("--runs <n>", "how many plays", positiveWholeNumber, 2000)
    .option("--seed <n>", "the same seed gives the same result", wholeNumber, 1)
    .addOption(new Option("--bot <name>", "who plays").choices(["random", "careful"]).default("random"))
    .option("--goal <ending>", "the ending that careful play aims for")
    .option("--set <key=value>", "also try the game with this changed", (setting, all: string[] = []) => [
      ...all,
      setting,
    ])
    .option("--jobs <n>", "how many cores to use (default: all)", positiveWholeNumber)
    .option("--json", "print the results as JSON")
    .option("--out <file>", "write a page of plots, as .html", somePath)
    .action(lazily(() => import("./commands/simulate.ts")));

  gameCommand("map", "draw the story as a graph")
    .requiredOption("--out <file>", "an .html, .svg or .dot file", somePath)
    .option("--time <seconds>", "how long to search for unreachable parts and traps", positiveNumber, 10)
    .action(lazily(() => import("./commands/map.ts")));

  gameCommand("build", "make a release for the web")
    .requiredOption("--out <path>", "a folder, a .zip for itch.io, or one .html file", somePath)
    .action(lazily(() => import("./commands/build.ts")));

  gameCommand("translate", "write or update the gettext file for a language")
    .requiredOption("--language <tag>", "the language to translate into, such as fr or zh-CN")
    .action(lazily(() => import("./commands/translate.ts")));

  program
    .command("new")
    .description("start a game from a template")
    .argument("<dir>", "a folder for it")
    .addOption(new Option("--template <kind>", "the kind of game").choices(TEMPLATES).default(TEMPLATES[0]))
    .action(lazily(() => import("./commands/new.ts")));

  gameCommand("dev", "write with the game, its map and the prover open in a browser")
    .option("--port <n>", "the port to listen on", portNumber)
    .action(lazily(() => import("./commands/dev.ts")));

  program
    .command("studio")
    .description("make the studio as a static site, for writing with nothing installed")
    .requiredOption("--out <dir>", "a folder for it", somePath)
    .action(lazily(() => import("./commands/studio.ts")));

  program
    .command("lsp")
    .description("run the language server for editors, on standard input and output")
    // Editors add flags of their own, such as --stdio.
    .allowUnknownOption()
    .allowExcessArguments()
    .action(lazily(() => import("./commands/lsp.ts")));

  if (words.length > 0)
    await program.parseAsync(meansPlay(words, program) ? ["play", ...words] : words, { from: "user" });
  else if (hasFullScreen()) await lazily(() => import("./commands/menu.ts"))();
  else program.outputHelp();
  return status;
}

/** A first word that is neither a command nor a game, with more words behind it, is more likely a mistyped command. */
function meansPlay([first = "", second]: readonly string[], program: Command): boolean {
  const ownWords = ["help", "-h", "--help", "-V", "--version", ...program.commands.map((command) => command.name())];
  if (ownWords.includes(first)) return false;
  const isAlone = second === undefined || second.startsWith("-");
  return first.startsWith("-") || isAlone || existsSync(first) || bundledFolder(first) !== undefined;
}

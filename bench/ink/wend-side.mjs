import { loadGame, proveGame, startPlaythrough } from "wend";
import { measureSide } from "./side.mjs";

await measureSide({
  async open(folder) {
    const { game } = await loadGame(folder);
    return { game, play: startPlaythrough(game, { seed: 1 }) };
  },

  frameOf: ({ play }) => play.frame,

  goOn({ play }, { awaiting, choices }, pick) {
    if (awaiting === "none") return play.send(":restart");
    return play.send(choices.length > 0 ? `${pick(choices.length) + 1}` : "");
  },

  async search({ game }) {
    const { states, complete } = await proveGame(game, { reductions: false });
    return { states, complete };
  },
});

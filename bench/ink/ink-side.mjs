import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Compiler } from "inkjs/full";
import { measureSide } from "./side.mjs";

/** As much as a frame of Wend's says of this story. */
function readLine(story) {
  const text = story.Continue().trimEnd();
  const choices = story.currentChoices.map(({ text }) => ({ text, enabled: true }));
  return { text, choices, status: { mood: story.variablesState.mood, coins: story.variablesState.coins } };
}

await measureSide({
  open(folder) {
    const story = new Compiler(readFileSync(join(folder, "story.ink"), "utf8")).Compile();
    return { story, first: readLine(story) };
  },

  keep: ({ story }, folder) => writeFileSync(join(folder, "story.json"), story.ToJson()),

  frameOf: ({ first }) => first,

  goOn({ story }, { choices }, pick) {
    if (choices.length > 0) story.ChooseChoiceIndex(pick(choices.length));
    else if (!story.canContinue) story.ResetState();
    return readLine(story);
  },

  /** Breadth first. A state is a line with the values of the variables, as it is for Wend. It stops at the deadline. */
  search({ story }, deadline) {
    const [seen, queue] = [new Set(), []];
    const visit = () => {
      const { text, choices, status } = readLine(story);
      const key = `${text} ${status.mood} ${status.coins}`;
      if (!seen.has(key))
        queue.push({ save: story.state.toJson(), moves: choices.length || Number(story.canContinue) });
      seen.add(key);
    };
    story.ResetState();
    visit();
    let states = 0;
    for (; states < queue.length && performance.now() < deadline; states++) {
      const { save, moves } = queue[states];
      for (let move = 0; move < moves; move++) {
        story.state.LoadJson(save);
        if (!story.canContinue) story.ChooseChoiceIndex(move);
        visit();
      }
    }
    return { states, complete: states === queue.length };
  },
});

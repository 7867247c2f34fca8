import { startPlaythrough } from "../../src/hosts/node/library.ts";

/** No die has this side, so a move that asks for more luck than was fixed is refused, with the sides that it has. */
const NO_SUCH_ROLL = 99_999;
const SIDES = /^:roll 99999 cannot happen here\. The outcomes are ([\d, ]+)\.$/;
const FAULT =
  /loop that never waits|^Calls are more than|returns, but play did not|no longer makes that call|^story\.ink:\d+: /;
/** On the small maps of the tests, holding one key down finds whatever win and loss there are. */
const LEVEL_INPUTS = ["r", ...[..."wasd"].map((key) => key.repeat(12))];

/** Which places a loop is named by depends on where in it the engine stops. */
export const faultName = (message) => message.replace(/(?<=never waits for the player):.*/, "");

const isForDuels = (command) => /^(apply|doff) /.test(command);

function inputsAt({ awaiting, mode, choices }, commands) {
  if (awaiting === "none") return [];
  if (awaiting === "tick") return LEVEL_INPUTS;
  if (awaiting === "command") return mode === "fight" ? ["a", "r", ...commands.filter(isForDuels)] : commands;
  return ["", ...choices.map((_, index) => `${index + 1}`), ...(mode === "level" ? ["r"] : [])];
}

/** Two saves are one state if they differ only in a level's clock, or in what is left of a level that is over. */
export function stateOf(play, save = play.save()) {
  const { level, ...held } = save.state;
  const running = play.frame.awaiting === "tick" ? { ...level?.[save.at], ticks: undefined } : undefined;
  return JSON.stringify([save.kind, save.at, save.line?.index, held, running]);
}

/**
 * Plays a game every way through the library, as a very patient player would: by typing, reading frames, saving and
 * undoing. `commands` are the lines to try in a room. A move that asks for more than `mostRolls` gets ordinary luck
 * for the rest. It may start `from` a save. Undefined if there are more than `limit` states.
 */
export function bruteForce(game, { goal, commands = [], limit = 3000, mostRolls = 12, from } = {}) {
  let play = startPlaythrough(game, { seed: 5 });
  const states = new Map();
  const steps = [];
  const faults = new Set();

  /** Makes an input with every turn of luck. */
  const tryInput = (from, input) => {
    let isEndless = false;
    const tryRolls = (rolls) => {
      const isLeftToLuck = rolls.length >= mostRolls;
      if (isLeftToLuck && isEndless) return;
      play.send(`:roll ${rolls.join(" ")} ${isLeftToLuck ? "" : NO_SUCH_ROLL}`);
      const frame = play.send(input);
      const sides = frame.error?.match(SIDES)?.[1].split(", ");
      if (sides) for (const side of sides) tryRolls([...rolls, side]);
      else if (frame.error === undefined) {
        const save = { ...play.save(), history: undefined };
        const to = stateOf(play, save);
        if (!states.has(to)) states.set(to, { save, frame });
        steps.push({ from, to, notices: frame.notices });
        if (from === undefined) play = startPlaythrough(game, { seed: 5 });
        // Undo forgets the rolls that are left over, and so does a refusal.
        else play.send(to === from ? "0" : ":undo");
      } else if (FAULT.test(frame.error)) {
        faults.add(faultName(frame.error));
        isEndless ||= isLeftToLuck;
      }
    };
    tryRolls([]);
  };

  if (from) play.restore(from);
  if (from) states.set(stateOf(play), { save: { ...play.save(), history: undefined }, frame: play.frame });
  else tryInput(undefined, ":restart");
  for (const [state, { save, frame }] of states) {
    if (states.size > limit) return undefined;
    play.restore(save);
    if (stateOf(play) !== state) throw new Error(`A save of ${state} opens as ${stateOf(play)}`);
    for (const input of inputsAt(frame, commands)) tryInput(state, input);
  }

  const sources = new Map([...states.keys()].map((state) => [state, []]));
  for (const { from, to } of steps) if (from !== undefined) sources.get(to).push(from);
  const isGoal = ({ frame }) => frame.ending !== null && (goal === undefined || goal === frame.ending);
  const canWin = new Set([...states.keys()].filter((state) => isGoal(states.get(state))));
  for (const state of canWin) for (const source of sources.get(state)) canWin.add(source);

  const found = [...states.values()];
  return {
    states: states.size,
    endings: new Set(found.flatMap(({ frame }) => frame.ending ?? [])),
    // A room can be described and left again, with no wait in it.
    places: new Set(found.flatMap(({ frame, save }) => [frame.at, ...Object.keys(save.state.seen?.room ?? {})])),
    lines: new Set(found.map(({ save }) => `${save.at} ${save.line?.index}`)),
    notices: new Set(steps.flatMap(({ notices }) => notices)),
    faults,
    hasTrap: canWin.size < states.size,
    isLost: (state) => states.has(state) && !canWin.has(state),
    /** What the player held, in each state where a step with this notice left the game winnable. */
    survivorsOf: (notice) =>
      steps.flatMap(({ from, to, notices }) =>
        notices.includes(notice) && canWin.has(to) ? states.get(from).save.state : [],
      ),
  };
}

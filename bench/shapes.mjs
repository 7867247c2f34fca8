// Synthetic scripts with known answers, in shapes that each defeat a different way of searching.
// Every dialogue, option and ending is reachable. With `trap`, the last dialogue needs something that can be false.

const range = (count) => Array.from({ length: count }, (_, index) => index);
const inline = (fields) =>
  `{ ${Object.entries(fields)
    .map(([key, value]) => `${key} = ${JSON.stringify(value)}`)
    .join(", ")} }`;
const say = (id, rest) => `[dialogue.${id}]\ntext = "This is ${id}."\n${rest}`;
const ask = (id, options) =>
  say(id, `option = [${options.map((option) => inline({ text: "Go", ...option })).join(", ")}]`);
const status = (id, max, start) => `[status.${id}]\nmax = ${max}\nstart = ${start}`;
const flags = (ids) => `flags = ${JSON.stringify(ids)}`;
const stepAfter = (index, size, prefix, last) => (index + 1 < size ? `${prefix}${index + 1}` : last);

/** Each returns its tables, and a test that is sometimes true at "last". */
const SHAPES = {
  /** Eight statuses of 0 to 100, all read along the way: too many to hold together. */
  traits(size) {
    const traits = range(8).map((index) => `t${index}`);
    const scenes = range(size).flatMap((index) => [
      ask(
        `s${index}`,
        range(4).map((choice) => ({
          do: [
            `t${(index + choice * 2) % 8} += ${2 + ((index + choice) % 4)}`,
            `t${(index + choice * 3 + 1) % 8} -= ${1 + (choice % 3)}`,
          ],
          next: `r${index}`,
        })),
      ),
      `[dialogue.r${index}]\nlines = "{{if t${index % 8} > 52}} Noticed.\\nOn."\nnext = "${stepAfter(index, size, "s", "verdict")}"`,
    ]);
    const verdict = ask("verdict", [
      ...traits.map((id) => ({ if: `${id} >= 98`, next: `end-${id}` })),
      { next: "last" },
    ]);
    const tables = [
      ...traits.map((id) => status(id, 100, 50)),
      ...scenes,
      verdict,
      ...traits.map((id) => say(`end-${id}`, 'end = ""')),
    ];
    return [tables, "t0 >= 30"];
  },

  /** A shop visited at will, with a purse that ties all its goods together. */
  shop(size) {
    const goods = range(size).map((index) => ({ id: `g${index}`, price: 3 + ((index * 7) % 11) }));
    const buy = goods.map(({ id, price }) => ({
      if: `coins >= ${price} and not has ${id}`,
      do: [`coins -= ${price}`, `get ${id}`],
      next: "shop",
    }));
    const shop = ask("shop", [
      ...buy,
      { if: "shifts < 20", do: ["coins += 2d4", "shifts += 1"], next: "shop" },
      { next: "last" },
    ]);
    return [
      [status("coins", 200, 10), status("shifts", 20, 0), ...goods.map(({ id }) => `[item.${id}]`), shop],
      "has g0",
    ];
  },

  /** Flags set in one half, copied in the other, and all compared at the end. */
  echoes(size) {
    const ids = range(size);
    const first = ids.map((index) =>
      ask(
        `a${index}`,
        [{ do: `a${index} = true` }, {}].map((each) => ({ ...each, next: stepAfter(index, size, "a", "b0") })),
      ),
    );
    const arms = (index, prefix, then, test, action) =>
      `[dialogue.${prefix}${index}]\nbranch = [${inline({ if: test, do: action, next: stepAfter(index, size, prefix, then) })}, ${inline({ next: stepAfter(index, size, prefix, then) })}]`;
    const second = ids.map((index) => arms(index, "b", "c0", `a${index}`, `b${index} = true`));
    const third = ids.map((index) => arms(index, "c", "tally", `a${index} and b${index}`, "score += 1"));
    const tally = ask("tally", [{ if: `score == ${size}`, next: "perfect" }, { next: "last" }]);
    const names = flags(ids.flatMap((index) => [`a${index}`, `b${index}`]));
    return [
      [names, status("score", size, 0), ...first, ...second, ...third, tally, say("perfect", 'end = ""')],
      "score > 3",
    ];
  },

  /** Questions that can each be asked once, in any order, through a call. */
  interview(size) {
    const questions = range(size).map((index) => ({ once: true, next: `q${index}` }));
    const answers = range(size).map((index) => say(`q${index}`, 'call = "nod"\nnext = "hub"'));
    const hub = ask("hub", [...questions, { if: `asked >= ${size >> 1}`, next: "last" }]);
    return [
      [status("asked", size, 0), hub, ...answers, say("nod", 'do = "asked += 1"\nreturn = true')],
      `asked < ${size}`,
    ];
  },

  /** Arithmetic with no pattern in it, for which sets of states are no help. */
  scramble(size) {
    const options = [{ do: [`x = (x * 31 + y) % ${size}`] }, { do: [`y = (y * 17 + x + 1) % ${size}`] }].map(
      (each) => ({ ...each, next: "dial" }),
    );
    return [
      [status("x", size, 1), status("y", size, 0), ask("dial", [...options, { if: "x + y > 9", next: "last" }])],
      "x != y",
    ];
  },
};

export function shapeScript(shape, size, trap) {
  const [tables, sometimes] = SHAPES[shape](size);
  const last = trap ? ask("last", [{ if: sometimes, next: "the-end" }]) : say("last", 'next = "the-end"');
  return `${[...tables, last, say("the-end", 'end = ""')].join("\n\n")}\n`;
}

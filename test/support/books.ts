import { sendAll } from "./games.ts";

/** A file whose entries are numbered from `first`. */
export const entries = (bodies, terminator, first = 1) =>
  bodies.map((body, index) => `:${first + index}:\n${body}\n${terminator}\n`).join("");

/** A gamebook in which passage 2 reads "Two." and picture 2 is "<2>", so that a page tells where it came from. */
export const book = (modules, files = {}) => ({
  "modules.txt": modules,
  "script.txt": entries(["One.", "Two.", "Three.", "Four.", "Five.", "Six.", "Seven.", "Eight.", "Nine."], "~"),
  "images.txt": entries(["<1>", "<2>", "<3>", "<4>"], "$"),
  "objets.txt": ":0:Lamp;Brass; dented.$\n:1:Rope;Frayed.$\n:2:Map;Torn.$\n",
  ...files,
});

export const shown = ({ picture, text }) => (picture ? `${picture} ${text}` : text);

/** What is shown now, and after each line. */
export const read = (play, ...lines) => [shown(play.frame), ...lines.map((line) => shown(sendAll(play, line)))];

/** Winning takes the third answer and then the Map. Module 5 is defeat and module 6 victory. */
export const DEBATE_BOOK = book(":0:\nO o1 v1 O o2 v1\nF c0 d5 v6\n$\n:5:\n$\n:6:\n$\n", {
  "combats.txt": `:0: the miller
ethos 1.5
P i2 p1
[Boast][i1][p2][d15]
[Shout][i2][p3][d40]
[Reason][i3][p4][d0]
[Sulk][i4][p5][d0]
r3
L i1 p6
x[i2][p7][d25]
o[i3][p8][d0]
[i4][p9]
r2
$
`,
});

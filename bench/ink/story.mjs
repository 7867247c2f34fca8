// One branching story, written out for each engine. A passage is two lines and three choices, of which one has a test.
const MOST_MOOD = 10;
const MOST_COINS = 3;

const narration = (index) => `The road bends at milestone ${index}, and the hedges close in.`;
const remark = (index, mood) => `At milestone ${index} your mood stands at ${mood}.`;
const LAST_LINE = "You are home.";

function choicesOf(index, passages) {
  const to = (ahead) => (index + ahead < passages ? `p${index + ahead}` : "home");
  return [
    { text: "Walk on, whistling", to: to(1), change: ["mood", 1, MOST_MOOD] },
    { text: "Cut across the field", to: to(2), change: ["mood", -1, MOST_MOOD] },
    {
      text: "Bargain with the carter",
      to: to(3),
      change: ["coins", index % 2 ? 1 : -1, MOST_COINS],
      test: "mood >= 5",
    },
  ];
}

const each = (passages, write) => Array.from({ length: passages }, (_, index) => write(index)).join("\n");

export function wendScript(passages) {
  const option = ({ text, to, change: [status, by], test }) =>
    `  { text = "${text}", ${test ? `if = "${test}", hidden = true, ` : ""}do = "${status} ${by > 0 ? "+" : "-"}= 1", next = "${to}" },`;
  const passage = (index) => `[dialogue.p${index}]
lines = """
${narration(index)}
${remark(index, "{{mood}}")}
"""
option = [
${choicesOf(index, passages).map(option).join("\n")}
]
`;
  return `[status.mood]
start = 5
max = ${MOST_MOOD}

[status.coins]
start = 0
max = ${MOST_COINS}

${each(passages, passage)}
[dialogue.home]
text = "${LAST_LINE}"
end = "Home"
`;
}

export function inkScript(passages) {
  const choice = ({ text, to, change: [name, by, most], test }) => `+ ${test ? `{${test}} ` : ""}[${text}]
  ~ ${name} = ${by > 0 ? `MIN(${name} + 1, ${most})` : `MAX(${name} - 1, 0)`}
  -> ${to}`;
  const passage = (index) => `=== p${index} ===
${narration(index)}
${remark(index, "{mood}")}
${choicesOf(index, passages).map(choice).join("\n")}
`;
  return `VAR mood = 5
VAR coins = 0
-> p0

${each(passages, passage)}
=== home ===
${LAST_LINE}
-> END
`;
}

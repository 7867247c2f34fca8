import { picker } from "./ink.ts";

const [KNOTS, TUNNELS, THREADS, FUNCTIONS] = [4, 2, 2, 3];

const LIBRARY = `
== function bump(ref amount, by)
~ amount += by
== function pop(ref from)
~ temp first = LIST_MIN(from)
~ from -= first
~ return first
== function count(n, ref total)
{n <= 0:
  ~ return 0
}
~ temp mine = n
~ temp below = n + count(n - 1, mine)
~ total += mine
~ return below + mine
== function spell(items)
{LIST_COUNT(items) > 1: {pop(items)}, {spell(items)}|{items}}
== function since(-> place)
~ return TURNS_SINCE(place)
== each(items, -> back)
{not items: -> DONE}
~ temp item = pop(items)
<- each(items, back)
+ [take {item}]
  ~ bag += item
  took {item}
  -> back
`;

/**
 * Writes a story that uses most of ink. Outside a choice, it only goes to later knots and calls later ones, so no step
 * is endless. A `small` one keeps its numbers in a narrow range, so that a search of it ends, and may use luck.
 */
export function randomInk(seed, { isSmall = false } = {}) {
  const pick = picker(seed);
  const one = (...makers) => {
    const maker = makers[pick(makers.length)];
    return typeof maker === "function" ? maker() : maker;
  };
  const some = (most, make) => Array.from({ length: pick(most + 1) }, make);
  const wide = (...makers) => (isSmall ? [] : makers);
  const lucky = (...makers) => (isSmall ? makers : []);
  let [words, labels] = [0, 0];
  /** These say where the text being written stands. */
  let scope;
  const word = () => `w${words++}`;
  // A function may be called for a choice's words, where inkjs trims the space round a tag in another way.
  const tag = () => (scope.kind === "function" ? "" : `#${word()}`);
  const later = (prefix, count, own) => {
    const first = scope.kind === own ? scope.index + 1 : 0;
    return first < count ? `${prefix}${first + pick(count - first)}` : undefined;
  };
  const call = (depth) => {
    const name = later("f", FUNCTIONS, "function");
    return name ? `${name}(${int(depth + 1)})` : "1";
  };
  const nested = (depth, plain, ...others) => (depth > 1 || pick(2) ? one(...plain) : one(...others));

  const int = (depth = 0) =>
    nested(
      depth,
      [() => `${pick(4)}`, "x", "y", "t", ...wide(() => `k${pick(KNOTS)}`)],
      () => `(${int(depth + 1)} ${one("+", "-", "*")} ${int(depth + 1)}) % 5`,
      () => `(${int(depth + 1)} / ${one("2", "3", "2", "-2", "3", "2", "3", "y")})`,
      () => `${one("MIN", "MAX")}(${int(depth + 1)}, ${int(depth + 1)})`,
      () => `${one("LIST_COUNT", "LIST_VALUE")}(${list(depth + 1)})`,
      () => call(depth),
      ...lucky("RANDOM(0, 2)"),
      ...wide(
        "TURNS()",
        "CHOICE_COUNT()",
        "count(3, y)",
        () => `${one("TURNS_SINCE", "since", "READ_COUNT")}(-> k${pick(KNOTS)})`,
        () => `INT(${float(depth + 1)})`,
        () => `(${test(depth + 1)} + 1)`,
      ),
    );
  const float = (depth = 0) =>
    nested(
      depth,
      ["0.5", "2.0", "r"],
      () => `(${float(depth + 1)} ${one("+", "*", "-")} ${int(depth + 1)})`,
      () => `(${int(depth + 1)} / 4.0)`,
      () => `${one("FLOOR", "CEILING", "FLOAT", "-FLOOR")}(${float(depth + 1)})`,
    );
  const list = (depth = 0) =>
    nested(
      depth,
      ["bag", "mood", "red", "(green, blue)", "()", ...wide("calm", "(wild, red)")],
      () => `(${list(depth + 1)} ${one("+", "-", "^")} ${list(depth + 1)})`,
      () => `${one("LIST_MIN", "LIST_MAX", "LIST_ALL", "LIST_INVERT")}(${one("bag", "mood", "green")})`,
      () => `(${one("bag", "mood")} ${one("+", "-")} 1)`,
      () => `Colour(${int(depth + 1)})`,
      ...wide("pop(bag)", "LIST_RANGE(LIST_ALL(bag), 2, 3)"),
    );
  const string = (depth = 0) =>
    nested(
      depth,
      ['"a"', '"b c"', '""', "name"],
      ...wide(
        () => `"${inline(depth + 1)}"`,
        () => `("n" + ${int(depth + 1)})`,
      ),
      '"d"',
    );
  const test = (depth = 0) =>
    nested(
      depth,
      [
        "flag",
        "not flag",
        "true",
        "x",
        () => `k${pick(KNOTS)}`,
        () => one("flag", ...scope.labels),
        () => `k${pick(KNOTS)} > 1`,
      ],
      () => `(${int(depth + 1)} ${one("==", "!=", "<", ">=")} ${int(depth + 1)})`,
      () => `(${test(depth + 1)} ${one("and", "or")} ${test(depth + 1)})`,
      () => `(${list(depth + 1)} ${one("?", "!?", "==", "<", ">=")} ${list(depth + 1)})`,
      () => `(name ${one("==", "!=", "?")} "a")`,
      () => `(flag == ${test(depth + 1)})`,
    );

  const inline = (depth = 0) =>
    nested(
      depth,
      [word, word, () => `${word()} ${word()}`],
      () => `{${one(int, list, test, ...wide(float))}}`,
      () => `{${test(1)}:${inline(depth + 1)}${one("", () => `|${inline(depth + 1)}`)}}`,
      () => `{${one("", "&", "!", ...lucky("~"))}${inline(depth + 1)}|${one(word, "")}|${word()}}`,
      () => `${word()} {${one("name", "spell(bag)", () => call(0))}}`,
    );
  const line = () =>
    `${one("", "", "", "", "<> ")}${word()}${some(2, () => one(" ", "") + inline()).join("")}${one("", "", "", " <>", () => ` ${tag()}`, "", "")}`;
  const change = () =>
    one(
      () => `~ ${one("x", "y", "t")} = ${int()} % 3`,
      () => `~ flag = ${test()}`,
      () => `~ ${one("bag", "mood")} ${one("=", "+=", "-=")} ${list()}`,
      () => `~ name = ${string()}`,
      () => `~ ${call(0).replace(/^1$/, "y = 1")}`,
      () => `~ next = -> k${pick(KNOTS)}`,
      ...wide(
        () => `~ bump(${one("x", "t")}, ${int(1)})`,
        () => `~ r = ${float()}`,
        "~ x++",
        () => `~ any = ${one(int, list, test, string, float)}`,
        "{any}",
      ),
    );
  const tunnel = () => {
    const name = scope.kind === "function" ? undefined : later("u", TUNNELS, "tunnel");
    return name ? `-> ${name}(${int(1)} % 3) ->` : line();
  };
  const block = (depth) =>
    one(
      () => `{${test()}:\n${lines(depth + 1)}\n${one("", () => `- else:\n${lines(depth + 1)}\n`)}}`,
      () => `{${int(1)}:\n- 0: ${line()}\n- 1:\n${lines(depth + 1)}\n${one("", () => `- else: ${line()}\n`)}}`,
      () =>
        `{${one("stopping", "cycle", "once", ...lucky("shuffle"))}:\n- ${line()}\n- ${line()}\n${lines(depth + 1)}\n}`,
    );
  const statement = (depth) =>
    one(line, line, change, change, tunnel, depth > 0 ? line : () => block(depth), () => `${tag()}\n${line()}`);
  const lines = (depth = 0) => [statement(depth), ...some(1, () => statement(depth))].join("\n");

  const anywhere = () =>
    one(
      () => `-> k${pick(KNOTS)}`,
      () => `-> k${pick(KNOTS)}${one("", ".part")}`,
      "-> next",
      ...lucky("-> END"),
    );
  const onward = () => {
    if (scope.kind === "tunnel") return one("->->", "->->", "->->", "->-> finale");
    if (scope.kind === "thread") return "-> DONE";
    return `-> ${later("k", KNOTS, "knot") ?? "finale"}`;
  };
  const choice = (depth) => {
    const label = pick(4) === 0 ? `l${labels++}` : undefined;
    const head = `${one("*", "*", "+").repeat(depth)} ${label ? `(${label}) ` : ""}${one("", "", () => `{${test(1)}} `)}`;
    const text = one(
      word,
      () => `[${word()}]`,
      () => `${word()} ${inline(1)}[ ${inline(1)}] ${word()}`,
      () => `${word()} #${word()} [${word()} #${word()}] ${word()}`,
    );
    if (label) scope.labels.push(label);
    const tail =
      scope.kind === "thread"
        ? anywhere()
        : one("", "", depth < 2 ? () => weave(depth + 1) : "", scope.kind === "knot" ? anywhere : "");
    return `${head}${text}\n${one(line, lines)}\n${tail}`;
  };
  const weave = (depth) => {
    const fallback = one("", () => `${"+".repeat(depth)} ->\n${line()}\n${scope.kind === "thread" ? "-> finale" : ""}`);
    return [
      choice(depth),
      ...some(2, () => choice(depth)),
      fallback,
      scope.kind === "thread" ? "" : `${"- ".repeat(depth)}${line()}`,
    ].join("\n");
  };
  const threads = () =>
    some(2, () =>
      one(
        () => `<- h${pick(THREADS)}(${int(1)} % 3)`,
        "<- each(mood, -> k0)",
        () => `{${test(1)}:\n+ [${word()}] ${anywhere()}\n}`,
      ),
    ).join("\n");

  const flow = (kind, index, header, body) => {
    scope = { kind, index, labels: [] };
    return `== ${header}\n${body()}`;
  };
  const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));
  const part = () =>
    `~ temp t = ${pick(3)}\n${lines()}\n${one("", threads)}\n${one(
      () => weave(1),
      () => weave(1),
      "",
    )}\n${onward()}`;
  const part2 = () => {
    scope.labels = [];
    return part();
  };
  return [
    'VAR x = 0\nVAR y = 1\nVAR r = 1.5\nVAR flag = false\nVAR name = "a"\nVAR any = 0\nVAR next = -> k1',
    "LIST Colour = red, green, blue\nLIST mood = (calm), tense, wild\nVAR bag = (red)\n-> k0",
    ...many(KNOTS, (index) => flow("knot", index, `k${index}`, () => `${part()}\n= part\n${part2()}`)),
    ...many(TUNNELS, (index) =>
      flow("tunnel", index, `u${index}(t)`, () => `${lines()}\n${one("", () => weave(1))}\n{t}\n${onward()}`),
    ),
    ...many(THREADS, (index) =>
      flow(
        "thread",
        index,
        `h${index}(t)`,
        () =>
          `${one("", line, change)}\n${one(
            () => weave(1),
            () => weave(1),
            onward,
          )}`,
      ),
    ),
    ...many(FUNCTIONS, (index) =>
      flow("function", index, `function f${index}(t)`, () => `${one(lines, change, line)}\n~ return ${int(1)} % 3`),
    ),
    "== finale\nover {x} {y} {bag} {name}\n-> END",
    LIBRARY,
  ].join("\n");
}

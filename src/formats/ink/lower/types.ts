import type { Constant } from "../../../core/heap.ts";
import type { Block, OperationTerm, Term, Type, Variable } from "./blocks.ts";

export const TARGET = "->";
const ANY: readonly Type[] = ["int", "float", "bool", "string", "list", "void"];

export function typeOfConstant(value: Constant): Type {
  if (typeof value === "object") return value?.[0] === TARGET ? TARGET + value[1] : (value?.[0] ?? "void");
  if (typeof value === "number") return Number.isInteger(value) ? "int" : "float";
  return typeof value === "string" ? "string" : "bool";
}

/** Gives the variables that reading or changing this one may come to. */
export const behind = (variable: Variable): Variable[] =>
  variable.referents ? [...variable.referents].filter(({ referents }) => !referents) : [variable];

/** Gives the global that a `ref` parameter always stands for, if there is one. */
export function soleReferent(variable: Variable): Variable | undefined {
  const [only, other] = behind(variable);
  return other || only?.scope ? undefined : only;
}

export function typesOf(term: Term): ReadonlySet<Type> {
  switch (term.kind) {
    case "constant":
      return new Set([typeOfConstant(term.value)]);
    case "variable":
      return term.variable.referents
        ? new Set(behind(term.variable).flatMap(({ types }) => [...types]))
        : term.variable.types;
    case "operation":
      return resultTypes(term);
    default:
      return new Set(term.kind === "count" ? ["int"] : []);
  }
}

export const isOnly = (term: Term, ...types: Type[]): boolean =>
  [...typesOf(term)].every((type) => types.includes(familyOf(type)));
export const mayFail = (term: Term): boolean => term.kind === "operation" && typesOf(term).has("error");
export const targetsOf = (term: Term): string[] =>
  [...typesOf(term)].flatMap((type) => (type.startsWith(TARGET) ? type.slice(TARGET.length) : []));

export const familyOf = (type: Type): Type => (type.startsWith(TARGET) ? TARGET : type);

function resultTypes(term: OperationTerm): Set<Type> {
  const operands = term.operands.map((operand) => new Set(Array.from(typesOf(operand), familyOf)));
  const types = new Set<Type>(operands.some((each) => each.delete("error")) ? ["error"] : []);
  const [firsts = [undefined], seconds = [undefined]] =
    term.name === "join" || term.name === "external" ? [] : operands;
  for (const first of firsts)
    for (const second of seconds) for (const type of resultOf(term, first, second)) types.add(type);
  return types;
}

const FIXED_RESULTS = new Map<string, readonly Type[]>([
  ["join", ["string"]],
  ["external", ANY],
  ["isBound", ["bool"]],
  ...["turn", "choiceCnt", "seq"].map((name): [string, Type[]] => [name, ["int"]]),
]);

const isNumber = (type: Type | undefined): boolean => type === "int" || type === "float" || type === "bool";

/** Gives the types that an operation can make of two. It may give "error" where none is possible, but never omits one. */
function resultOf({ name, operands }: OperationTerm, first?: Type, second?: Type): readonly Type[] {
  const fixed = FIXED_RESULTS.get(name);
  if (fixed) return fixed;
  if (name === "condition") return [first === TARGET ? "error" : "bool"];
  if (name === "turns" || name === "readc") return [first === TARGET ? "int" : "error"];
  if (name === "listInt") return [isNumber(second) && second !== "bool" ? "list" : "error"];
  if (name === "LIST_RANGE" || name === "LIST_RANDOM") return [first === "list" ? "list" : "error"];
  const [left, right] = operands.map((operand) => (operand.kind === "constant" ? operand.value : undefined));
  if (name === "RANDOM")
    return Number.isInteger(left) &&
      Number.isInteger(right) &&
      Number(right) >= Number(left) &&
      Number(right) - Number(left) < 2 ** 40
      ? ["int"]
      : ["int", "error"];
  if (isNumber(first) && (second === undefined || isNumber(second)))
    return onNumbers(name, first === "float" || second === "float", right);
  if (first === "void" || second === "void") return ["error"];
  if (/^(&&|\|\|)$/.test(name)) return [first === "list" || second === "list" ? "bool" : "error"];
  if (first === "list") return [onList(name, second)];
  if (first === TARGET && second === TARGET && /^[!=]=$/.test(name)) return ["bool"];
  const areTexts = [first, second].every((type) => type === "string" || isNumber(type));
  if (areTexts && name === "+") return ["string", "error"];
  return [areTexts && /^([!=]=|!?\?)$/.test(name) ? "bool" : "error"];
}

function onNumbers(name: string, areFloats: boolean, divisor: Constant | undefined): readonly Type[] {
  const number = areFloats ? ["int", "float"] : ["int"];
  if (/^([<>]=?|[!=]=|&&|\|\|)$/.test(name)) return ["bool"];
  if (name === "!") return [areFloats ? "float" : "bool"];
  if (name === "INT" || name === "FLOAT") return [name.toLowerCase()];
  if (name === "POW") return ["int", "float", "error"];
  if (name === "/" || name === "%") return typeof divisor === "number" && divisor !== 0 ? number : [...number, "error"];
  return /^([-+*_]|MIN|MAX|FLOOR|CEILING)$/.test(name) ? number : ["error"];
}

function onList(name: string, second: Type | undefined): Type {
  if (second === undefined)
    return /^(!|LIST_COUNT|LIST_VALUE)$/.test(name) ? "int" : name.startsWith("LIST_") ? "list" : "error";
  if (name === "+" || name === "-") return second === "list" || second === "int" ? "list" : "error";
  if (second !== "list") return "error";
  return name === "^" ? "list" : /^([<>]=?|[!=]=|!?\?)$/.test(name) ? "bool" : "error";
}

/** Spreads types from terms to the variables that they are given to, until no variable gains any. */
export function inferTypes(blocks: readonly Block[]): void {
  const assignments = blocks.flatMap(({ statements }) => statements.filter((each) => "variable" in each));
  for (let hasGrown = true; hasGrown; ) {
    hasGrown = false;
    const grow = <T>(set: Set<T> | undefined, more: Iterable<T>): void => {
      for (const each of more) if (set && each !== "error" && !set.has(each)) hasGrown = set.add(each).size > 0;
    };
    for (const statement of assignments) {
      const { variable } = statement;
      if (statement.kind === "endCapture") grow(variable.types, ["string"]);
      else if (statement.term.kind === "pointer") grow(variable.referents, behind(statement.term.variable));
      else for (const { types, isTyped } of behind(variable)) if (!isTyped) grow(types, typesOf(statement.term));
    }
  }
}

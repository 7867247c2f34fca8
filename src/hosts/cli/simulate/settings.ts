import { parse } from "smol-toml";
import { type Diagnostic, isError, listOf } from "../../../compiler/diagnostics/diagnostics.ts";
import type { Reading } from "../../../compiler/reading.ts";
import { isRecord } from "../../../core/save-data.ts";
import { Speller } from "../../../core/speller.ts";
import type { ChangedGame } from "../../../tools/simulate/result.ts";
import { UsageError } from "../../common/usage-error.ts";
import { load } from "../../node/load.ts";

type Setting = ChangedGame["settings"][number];

/** Loads the game with each `KEY=VALUE` applied. Its files are not touched. */
export function loadChanged(
  path: string,
  given: readonly string[],
  known: readonly Diagnostic[],
): { reading: Reading; settings: Setting[] } {
  const settings: Setting[] = [];
  const { reading, diagnostics } = load(path, (tables) => settings.push(...given.map((text) => apply(text, tables))));
  if (settings.length === 0) throw new UsageError("--set works only on a script.toml.");
  // A key that nothing reads is only a warning in a file, but here it would pass for a change with no effect.
  const isNewKey = ({ code, message }: Diagnostic): boolean =>
    code === "unknown-key" && !known.some((old) => old.message === message);
  const problems = diagnostics.filter((each) => isError(each) || isNewKey(each));
  if (reading && problems.length === 0) return { reading, settings };
  const lines = problems.slice(0, 5).map(({ message, suggestion }) => `  ${message}. ${suggestion}`);
  throw new UsageError([`With --set ${given.join(" --set ")}, the game has errors:`, ...lines].join("\n"));
}

function apply(text: string, tables: readonly unknown[]): Setting {
  const [, key = "", written = ""] = /^([^=]*)=(.*)$/s.exec(text)?.map((part) => part.trim()) ?? [];
  const path = key.match(/"[^"]*"|[^.]+/g)?.map((part) => part.replace(/^"(.*)"$/, "$1")) ?? [];
  const last = path.pop();
  if (last === undefined || written === "") {
    throw new UsageError(`--set takes KEY=VALUE, such as status.hp.max=80, and not "${text}".`);
  }

  if ((path[0] ?? last) === "include")
    throw new UsageError("--set cannot change include, since it is applied once the files are read.");
  // Any of the script's files may hold the table.
  let holders = tables;
  for (const [depth, part] of path.entries()) {
    const inner = holders.map((holder) => childOf(holder, part)).filter((child) => child !== undefined);
    if (inner.length === 0) throw unknownKey(key, path.slice(0, depth), part, holders);
    holders = inner;
  }
  const holder = holders.find((each) => childOf(each, last) !== undefined) ?? holders[0];
  const old = childOf(holder, last);
  const value = readValue(written, old);
  if (Array.isArray(holder) && old !== undefined) holder[Number(last) - 1] = value;
  else if (isRecord(holder)) Object.defineProperty(holder, last, { value, enumerable: true, configurable: true });
  else throw unknownKey(key, path, last, holders);
  return { key, from: old === undefined ? undefined : JSON.stringify(old), to: JSON.stringify(value) };
}

/** Lists count from 1, as they do in every message. */
function childOf(holder: unknown, key: string): unknown {
  if (Array.isArray(holder)) return /^\d+$/.test(key) ? holder[Number(key) - 1] : undefined;
  return isRecord(holder) && Object.hasOwn(holder, key) ? holder[key] : undefined;
}

/** A shell takes the quotes away, so whatever is not TOML is a text. */
function readValue(written: string, old: unknown): unknown {
  try {
    return parse(`value = ${written}`).value;
  } catch {
    if (typeof old === "number") throw new UsageError(`--set needs a number in place of ${old}, and not "${written}".`);
    return written;
  }
}

function unknownKey(key: string, path: readonly string[], missing: string, holders: readonly unknown[]): UsageError {
  const where = path.length > 0 ? `"${path.join(".")}"` : "the script";
  const [first] = holders;
  const keys = new Set(holders.flatMap((holder) => (isRecord(holder) ? Object.keys(holder) : [])));
  const nearest = new Speller().nearest(missing, keys);
  let advice = nearest === undefined ? `It has ${listOf(keys, "and") || "no keys"}.` : `Did you mean "${nearest}"?`;
  if (Array.isArray(first)) advice = `It is a list of ${first.length}, counted from 1.`;
  return new UsageError(`Cannot set ${key}: ${where} has no "${missing}". ${advice}`);
}

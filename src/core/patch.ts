/** It turns some JSON into other JSON. A list of one holds the whole new value, and a record has a patch for each key. */
export type Patch = readonly [unknown] | { readonly [key: string]: Patch };

type Json = Record<string, unknown>;

/** Gives undefined where there is no difference. */
export function patchBetween(old: unknown, now: unknown): Patch | undefined {
  if (old === now) return undefined;
  if (!old || !now || typeof old !== "object" || typeof now !== "object") return [now];
  if ((old as Json).length !== (now as Json).length || Object.keys(old).some((key) => !(key in now))) return [now];
  const changes = Object.entries(now).flatMap(([key, value]) => {
    const patch = patchBetween((old as Json)[key], value);
    return patch ? [[key, patch]] : [];
  });
  return changes.length > 0 ? Object.fromEntries(changes) : undefined;
}

/** Leaves the old value as it is, and shares with it whatever has not changed. */
export function patched<T>(old: T, patch: Patch): T {
  if (Array.isArray(patch)) return patch[0];
  const changes = Object.entries(patch).map(([key, inner]) => [key, patched((old as Json)[key], inner as Patch)]);
  return Object.assign(Array.isArray(old) ? [] : {}, old, Object.fromEntries(changes));
}

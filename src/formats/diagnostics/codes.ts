export type Severity = "error" | "warning";

/** Each has an example in docs/diagnostics.md, which the tests run. Programs match on these names. */
export const SEVERITIES = {
  "bad-encoding": "error",
  "bad-toml": "error",
  "duplicate-id": "error",
  "unknown-table": "error",
  "wrong-type": "error",
  "bad-value": "error",
  "missing-field": "error",
  "conflicting-fields": "error",
  "unknown-dialogue": "error",
  "unknown-event": "error",
  "unknown-scene": "error",
  "unknown-character": "error",
  "unknown-status": "error",
  "unknown-item": "error",
  "unknown-condition": "error",
  "unknown-update": "error",
  "unknown-tachie": "error",
  "status-not-held": "error",
  "no-exit": "error",
  "conflicting-exits": "error",
  "min-above-max": "error",
  "path-outside-game": "error",
  "unknown-key": "warning",
  "next-with-options": "warning",
  "missing-asset": "warning",
  "asset-case": "warning",
  "start-out-of-range": "warning",
  "impossible-condition": "warning",
  "narrator-tachie": "warning",
  unused: "warning",
  unlinked: "warning",
} as const satisfies Record<string, Severity>;

export type Code = keyof typeof SEVERITIES;

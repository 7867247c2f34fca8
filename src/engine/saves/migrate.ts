import { SAVE_VERSION, type SaveData, type SavedValue } from "../../core/save-data.ts";
import { CALL_STACK } from "../../core/state.ts";
import { stateFingerprint } from "./capture-history.ts";

/** Version 1 had a value for each call that had not returned, from `call-1`, the latest. Now they are one stack. */
export function migrated(save: SaveData): SaveData {
  if (save.version === SAVE_VERSION) return save;
  const callers: SavedValue[] = [];
  const isCall = (id: string, caller: unknown): boolean => {
    const depth = /^call-(\d\d?)$/.exec(id)?.[1];
    if (depth) callers[Number(depth)] = `${caller}`;
    return !!depth;
  };
  const calls = (): SavedValue => {
    const stack = callers.flatMap((id) => (id ? [["at", id]] : [])).reverse();
    return stack.length && JSON.stringify({ stack });
  };
  const back = Object.fromEntries(Object.entries(save.state.back ?? {}).filter((entry) => !isCall(...entry)));
  const state = calls() ? { ...save.state, back, [CALL_STACK.kind]: { [CALL_STACK.id]: calls() } } : save.state;
  const upgraded = { ...save, version: SAVE_VERSION, state };
  if (!save.history) return upgraded;

  const { slots } = save.history;
  const steps = save.history.steps.toReversed().map((step) => {
    const was = step.was?.filter(([slot, value]) => slots[slot]?.kind !== "back" || !isCall(slots[slot].id, value));
    return was?.length === step.was?.length ? step : { ...step, was: was?.concat([[slots.length, calls()]]) };
  });
  const history = {
    ...save.history,
    leadsTo: stateFingerprint(state),
    slots: [...slots, { ...CALL_STACK, initial: 0 }],
    steps: steps.reverse(),
  };
  return { ...upgraded, history };
}

import type { SlotTraits } from "../core/state.ts";

/** The kinds of slot that belong to no mode. */
export const SLOT_KINDS: Readonly<Record<string, SlotTraits>> = {
  /** These four hold the node, the event, the scene and the track. */
  position: { followsRoute: true },
  status: { isWatched: true },
  inventory: { worth: "prize", isWatched: true, isPresence: true, ofItem: true },
  flag: { worth: "prize", isWatched: true },
  /** It counts how often a place or event has been entered, up to 2. */
  seen: { followsRoute: true, worth: "milestone", isWatched: true, isPresence: true },
  /** It says whether an option that can be used once has been. */
  used: { followsRoute: true, worth: "milestone" },
  /** It says whether a trigger has fired and not been armed again. */
  spent: { followsRoute: true },
  /** It holds where to go back to, or NONE. */
  back: { followsRoute: true },
  /** It holds frames: of calls, or of whatever else is under way. */
  stack: { followsRoute: true },
  /** It is a script's text variable, or any of ink's that is not temporary. */
  variable: { isWatched: true },
  /** It is one of ink's temporary variables, or a value that is part way through being worked out. */
  local: { followsRoute: true },
  /** These hold how often ink has been to a knot, a label or a sequence, and at which turn it last was. */
  visits: { followsRoute: true, worth: "milestone", isWatched: true, isAmount: true },
  turn: { followsRoute: true, isAmount: true },
  /** It holds who and what is on stage. */
  stage: { followsRoute: true },
  /** It holds a number for a moment within one step, and is never saved. */
  scratch: { followsRoute: true },
};

import type { Definition } from "../../../formats/script/script.ts";
import type { ItemStates } from "./states.ts";
import type { Clock } from "./time.ts";
import type { Whereabouts } from "./whereabouts.ts";

/** The modes that are built on rooms add to this before the rooms are laid out. */
export interface RoomSetting {
  readonly whereabouts: Whereabouts;
  readonly states: ItemStates;
  readonly clock: Clock;
  /** Each function makes what follows an attack on that character, and returns its first node. */
  readonly opponents: ReadonlyMap<Definition<"character">, () => number>;
  /** The items with these slots are of use in another mode. */
  readonly keptForLater: ReadonlySet<number>;
  /** By place, these nodes show a room again, without its rules for entering. */
  readonly returns: ReadonlyMap<number, number>;
}

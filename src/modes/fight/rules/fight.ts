import type { Expression } from "../../../core/expression.ts";
import type { Prompt } from "../../../core/nodes.ts";
import type { Text } from "../../../core/text.ts";

/** The pause between two rounds. The rounds themselves are passing nodes. */
export interface FightNode extends Prompt {
  readonly kind: "fight";
  /** The player, then the opponent. */
  readonly fighters: readonly { readonly name: string; readonly slot: number }[];
  /** A fight that takes commands has these words for each option, of which the first spells it. */
  readonly keys?: readonly (readonly string[])[];
  readonly deeds?: readonly Deed[];
  /** A fight with weapons has the parts of each option's text here, and its item's icon. */
  readonly weapons?: readonly { readonly name: Text; readonly effects: string; readonly icon?: string }[];
}

/** A command that uses a thing in a duel. The first that applies is a move, or says something, or must wait. */
export interface Deed {
  readonly thing: number;
  readonly verbs: readonly string[];
  readonly condition: Expression;
  readonly move?: number;
  readonly says?: Text;
}

/** One side of a fight, as a player draws it. The player comes first. */
export interface FighterView {
  readonly name: string;
  readonly health: number;
  readonly max: number;
}

/** A choice in a fight with weapons. */
export interface WeaponView {
  /** It stays the same from round to round, which its number among the choices does not. */
  readonly move: number;
  /** The name includes the count, as in "Knife ×3". */
  readonly name: string;
  readonly effects: string;
  readonly icon?: string;
}

declare module "../../../core/nodes.ts" {
  interface WaitingNodes {
    readonly fight: FightNode;
  }
}

declare module "../../../core/mode.ts" {
  interface ModeView {
    readonly fighters?: readonly FighterView[];
    /** In a duel, these letters make the first moves. */
    readonly moveKeys?: readonly string[];
    /** In a fight with weapons, there is one for each choice. */
    readonly weapons?: readonly WeaponView[];
  }
}

import type { Direction } from "./direction.ts";
import type { Effect } from "./effects.ts";
import type { Expression } from "./expression.ts";
import type { Text } from "./text.ts";

/** Every format compiles to one graph of nodes. Play runs through passing nodes until one waits. */
export type StoryNode = WaitingNode | PassingNode;

/** The nodes that wait, by kind. Each mode adds its own to this interface. */
export interface WaitingNodes {
  readonly line: LineNode;
}

export type WaitingNode = WaitingNodes[keyof WaitingNodes];

/** These are the same in every mode, and the engine runs them itself. */
export type PassingNode = EffectsNode | BranchNode | AsideNode | FaultNode;

/** Stands for where a part was written. */
export type Origin = number;

export interface NodeBase {
  /** This is NONE for a node that belongs to an event rather than to a place. */
  readonly place: number;
}

/** Words, and the choices that follow them. */
export interface Prompt extends NodeBase {
  readonly text: Text;
  readonly speaker?: number;
  readonly portrait?: string;
  readonly sound?: string;
  /** ASCII art. */
  readonly picture?: string;
  readonly options: readonly Option[];
  /** Where continuing leads when there are no options. With NONE and no options, the game ends here. */
  readonly next: number;
}

export interface LineNode extends Prompt {
  readonly kind: "line";
}

export interface Option {
  /** It is empty only for a fallback that is taken by continuing. */
  readonly text: Text;
  readonly condition?: Expression;
  /** Where the condition itself was written. */
  readonly conditionOrigin?: Origin;
  /** The option is left out, not shown disabled, while its condition is false. */
  readonly hidden?: boolean;
  /** An option that can be used once has this slot, and is left out after that. */
  readonly usedSlot?: number;
  /** It is offered only while no other option can be chosen. */
  readonly fallback?: boolean;
  /** Wend offers it, and no author wrote it, so it is no fault if it can never be chosen. */
  readonly generated?: boolean;
  /** A player that keeps time chooses it after this many seconds. */
  readonly timeout?: number;
  readonly effects: readonly Effect[];
  readonly next: number;
  readonly origin: Origin;
}

export interface EffectsNode extends NodeBase {
  readonly kind: "effects";
  readonly effects: readonly Effect[];
  /** Asks for the auto slot to be written once play waits again. */
  readonly autosave?: boolean;
  /** They change only what is seen and heard, so a search passes them by. */
  readonly directions?: readonly Direction[];
  /** It makes a call, which returns to this node. */
  readonly resume?: number;
  readonly next: number;
}

/** Takes the first arm that applies, or else `next`. */
export interface BranchNode extends NodeBase {
  readonly kind: "branch";
  readonly arms: readonly Arm[];
  /** A deck: every arm has a chance, which is a weight among the others, and `next` is only for when none applies. */
  readonly weighted?: boolean;
  /** It goes back to where play came from, so its arms are no links that an author made. */
  readonly goesBack?: boolean;
  /** Its arms fire the game's triggers, so they are no links of this place's own either. */
  readonly testsTriggers?: boolean;
  readonly next: number;
}

export interface Arm {
  readonly condition?: Expression;
  /** The chance is out of 100. Neighbouring arms with a chance share one roll. */
  readonly chance?: number;
  readonly next: number;
  readonly origin?: Origin;
}

/** Text or a picture that does not wait, and appears with whatever comes next. */
export interface AsideNode extends NodeBase {
  readonly kind: "aside";
  readonly text: Text;
  readonly picture?: string;
  readonly next: number;
}

/** Play cannot go on from here, and the step that arrives is refused. */
export interface FaultNode extends NodeBase {
  readonly kind: "fault";
  readonly message: string;
  readonly origin?: Origin;
}

/** This is asked several times in every step, so it compares: a look-up by a key that varies costs far more. */
export function isWaiting(node: StoryNode): node is WaitingNode {
  const { kind } = node;
  return kind !== "effects" && kind !== "branch" && kind !== "aside" && kind !== "fault";
}

/** Says whether an author wrote its words and its options. */
export const isLine = (node: StoryNode): node is WaitingNode & Prompt =>
  node.kind === "line" || node.kind === "ink" || node.kind === "question";

export const goesBack = (node: StoryNode): node is BranchNode & { goesBack: true } =>
  node.kind === "branch" && node.goesBack === true;

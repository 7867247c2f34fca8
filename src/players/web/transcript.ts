import type { Notice } from "../../core/frame.ts";
import { nth } from "../../core/lists.ts";
import { modeCalled } from "../../engine/modes.ts";
import type { Moment } from "../../engine/moment.ts";
import type { Play } from "../../engine/play.ts";
import type { View } from "../../engine/view.ts";

/** Older exchanges are still in the backlog. */
export const MOST_EXCHANGES = 120;

/** An exchange is one input and its answer. */
export interface Exchange {
  /** Play stood here afterwards. A refusal shares it with the exchange before. */
  readonly moment: Moment;
  readonly input?: string;
  readonly text: string;
  readonly speaker?: string;
  readonly notices: readonly Notice[];
  /** It names the place where this was said. */
  readonly heading?: string;
}

/** Holds what has passed between the player and the game. Unlike the backlog, it holds what was refused too. */
export class Transcript {
  exchanges: (Exchange & { readonly id: number })[] = [];
  #count = 0;

  add(exchange: Exchange): void {
    this.exchanges = [...this.exchanges.slice(1 - MOST_EXCHANGES), { ...exchange, id: this.#count++ }];
  }

  addLine(moment: Moment, { speaker, heading }: View, input?: string): void {
    this.add({ moment, input, speaker, text: moment.frame.text, notices: moment.notices, heading });
  }

  /** Catches up with a playthrough. Returns whether play has come back to a moment that it holds. */
  follow(play: Play, view: View, input?: string): boolean {
    const kept = this.exchanges.findIndex((exchange) => exchange.moment === play.moment) + 1;
    if (kept > 0) {
      this.exchanges.length = kept;
      return true;
    }
    const { past } = play;
    const isNextLine = past.at(-1)?.from === this.exchanges.at(-1)?.moment;
    if (!isNextLine) this.#refill(play);
    this.addLine(play.moment, view, isNextLine ? input : play.backlog.at(-2)?.chosen);
    return false;
  }

  /** A game that has been started or loaded brings its own past. */
  #refill({ past, backlog, game }: Play): void {
    this.exchanges = [];
    past.forEach(({ from: moment }, index) => {
      const { mode, speaker, text } = moment.frame;
      const web = modeCalled(game, mode)?.web;
      if (web?.isRealTime || past.length - index > MOST_EXCHANGES) return;
      const [input, heading] = [backlog[index - 1]?.chosen, web?.headingOf?.(nth(game.nodes, moment.node))];
      this.add({ moment, input, speaker: speaker ?? undefined, text, notices: moment.notices, heading });
    });
  }
}

/** Gives the exchanges since the last in another place or mode. It is no method, so that a story ships without it. */
export function visitOf({ exchanges }: Transcript): Transcript["exchanges"] {
  const now = exchanges.at(-1)?.moment.frame;
  const isElsewhere = ({ moment: { frame } }: Exchange): boolean => frame.at !== now?.at || frame.mode !== now.mode;
  return exchanges.slice(exchanges.findLastIndex(isElsewhere) + 1);
}

import { nth } from "../../../core/lists.ts";
import type { ReleaseHints } from "../../../tools/publish/drafts/hints.ts";
import { isOffered } from "../../../tools/publish/drafts/nodes.ts";
import type { FightNode } from "../rules/fight.ts";

export const fightRelease: ReleaseHints = {
  node(node: FightNode, reach) {
    // The last weapon is bare hands, which gives nothing away.
    const weapons = node.weapons?.map((weapon, move, all) =>
      isOffered(node.options[move], reach) ? weapon : nth(all, all.length - 1),
    );
    return { ...node, weapons, deeds: node.deeds?.filter(({ condition }) => reach.mayHold(condition)) };
  },
};

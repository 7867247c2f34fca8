import { plural } from "../../core/words/plurals.ts";
// Games override these by key, so a key is never renamed or removed.
export const WORDS = {
  actRun: "Run",
  notInFight: "There is no time for that in a fight.",
  you: "You",
  experienceName: "Experience",
  levelName: "Level",
  youHit: plural("You strike. {who} loses {damage}.", "You strike. {who} lose {damage}."),
  youMiss: "Your blow does no harm.",
  foeHits: plural("{who} strikes. You lose {damage}.", "{who} strike. You lose {damage}."),
  foeMisses: plural("{who} strikes, and does no harm.", "{who} strike, and do no harm."),
  fightStanding: "You: {health} of {max}. {foe}: {foeHealth} of {foeMax}.",
  attackOrRun: "Attack again or run? (a/r)",
  attackOrNothing: "There is no running. Attack again? (a)",
  foeDefeated: plural("{who} is defeated.", "{who} are defeated."),
  youAreDefeated: "You are defeated.",
  gotAway: "You get away.",
  caught: "You cannot get away!",
  leftBehind: "Left behind: {list}.",
  bareHands: "Bare hands",
  chooseWeapon: "Choose a weapon.",
  fightPoints: "points",
  pointsExplained: "Blows cost points, not health. Points last for one fight, and whoever runs out loses.",
};

declare module "../../core/words/words.ts" {
  interface Words extends Translation<typeof WORDS> {}
}

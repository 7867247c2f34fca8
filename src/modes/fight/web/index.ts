import type { Mode } from "../../../core/mode.ts";
import { sentencesOf } from "../../../players/web/shell/announcer.tsx";
import { fight } from "../rules/mode.ts";
import { aboutPoints } from "../views/points.ts";
import { FightScreen } from "./fight-screen.tsx";

export const fightWeb: Mode = {
  ...fight,
  web: {
    Screen: FightScreen,
    // A weapon's key stays as it was when the fight began, which its place among the choices does not.
    announce: (session) => [
      ...aboutPoints(session.view, session.game.words),
      ...sentencesOf(session, !session.view.weapons?.length),
    ],
  },
};

import "../../../players/web/player.css";
import "../../../players/web/stagecraft.css";
import { fightWeb } from "../../../modes/fight/web/index.ts";
import { novel } from "../../../modes/novel/rules/mode.ts";
import { survivalWeb } from "../../../modes/survival/web/index.tsx";
import { STAGECRAFT } from "../../../players/web/full-stagecraft.ts";
import { startPlayer } from "../start.tsx";

startPlayer([survivalWeb, fightWeb, novel], STAGECRAFT);

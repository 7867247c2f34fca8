import "../../../players/web/player.css";
import "../../../players/web/stagecraft.css";
import { fightWeb } from "../../../modes/fight/web/index.ts";
import { novel } from "../../../modes/novel/rules/mode.ts";
import { roomWeb } from "../../../modes/room/web/index.ts";
import { STAGECRAFT } from "../../../players/web/full-stagecraft.ts";
import { startPlayer } from "../start.tsx";

startPlayer([roomWeb, fightWeb, novel], STAGECRAFT);

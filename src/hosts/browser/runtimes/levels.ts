import "../../../players/web/player.css";
import "../../../players/web/stagecraft.css";
import { levelWeb } from "../../../modes/level/web/index.tsx";
import { novel } from "../../../modes/novel/rules/mode.ts";
import { STAGECRAFT } from "../../../players/web/full-stagecraft.ts";
import { startPlayer } from "../start.tsx";

startPlayer([levelWeb, novel], STAGECRAFT);

import "../../../players/web/player.css";
import "../../../players/web/stagecraft.css";
import { novel } from "../../../modes/novel/rules/mode.ts";
import { STAGECRAFT } from "../../../players/web/full-stagecraft.ts";
import { startPlayer } from "../start.tsx";

startPlayer([novel], STAGECRAFT);

import "../../../players/web/player.css";
import "../../../players/web/stagecraft.css";
import { STAGECRAFT } from "../../../players/web/full-stagecraft.ts";
import { WEB_MODES } from "../modes.ts";
import { startPlayer } from "../start.tsx";

startPlayer(WEB_MODES, STAGECRAFT);

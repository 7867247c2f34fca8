import "../../../players/web/player.css";
import "../../../players/web/stagecraft.css";
import { STAGECRAFT } from "../../../players/web/full-stagecraft.ts";
import { startPlayer } from "../start.tsx";

startPlayer([], STAGECRAFT);

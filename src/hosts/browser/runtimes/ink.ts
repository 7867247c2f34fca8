import "../../../players/web/player.css";
import { ink } from "../../../modes/ink/rules/mode.ts";
import { startPlayer } from "../start.tsx";

startPlayer([ink]);

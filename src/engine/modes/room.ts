export { room } from "../../modes/room/room.ts";
export { spokenCommand } from "../spoken-commands.ts";

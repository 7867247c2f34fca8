export { room } from "../../modes/room/room.ts";

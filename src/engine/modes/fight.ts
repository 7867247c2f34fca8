export { fight } from "../../modes/fight/fight.ts";

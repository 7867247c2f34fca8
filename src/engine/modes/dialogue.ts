export { dialogue } from "../../modes/dialogue/dialogue.ts";

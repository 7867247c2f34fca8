export { level, levelMenu } from "../../modes/level/level.ts";

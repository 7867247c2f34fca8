export { survival } from "../../modes/survival/survival.ts";

// Libraries that were written for Node import these. Only gettext-parser's streams need the last two, and Wend uses none.
export { Buffer } from "buffer";
export class Transform {}
export default { inherits(): void {} };

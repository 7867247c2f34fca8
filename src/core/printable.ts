// Controls other than the line feed, and the marks that reorder the text around them.
const UNPRINTABLE = /(?!\n)[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

/** An author's text, made unable to steer a terminal. Line breaks stay, and nothing changes its index. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (mark) => (mark === "\t" || mark === "\r" ? " " : "\ufffd"));
}

/** JSON that is safe on a terminal too: `JSON.stringify` lets the C1 controls and the reordering marks through. */
export function printableJson(value: unknown, indent?: number): string {
  return JSON.stringify(value, null, indent).replace(
    /[\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g,
    (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

import { attempt } from "../../../core/attempt.ts";

const STRICT = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });

/** Gives undefined for bytes that are not UTF-8. */
export const asUtf8 = (bytes: Uint8Array): string | undefined => attempt(() => STRICT.decode(bytes));

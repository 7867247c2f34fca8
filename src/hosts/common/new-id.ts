/** `randomUUID` is missing from a page that is served without HTTPS. */
export const newId = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join("");

export const WORDS = { wrongAnswer: "That is not it." };

declare module "../../src/core/words/words.ts" {
  interface Words extends Translation<typeof WORDS> {}
}

import { expect, test } from "vitest";
import { closestLanguage } from "./languages.ts";

test.each([
  [["pt-BR", "en"], "pt"],
  [["zh-TW", "en-GB"], "en"],
  [["C", "pt"], "pt"],
  [["C"], undefined],
])("a reader of %j gets %s", (wanted, language) => {
  expect(closestLanguage(wanted, ["en", "pt", "zh-CN"])).toBe(language);
});

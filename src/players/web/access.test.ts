import { expect } from "vitest";
import {
  ANIMATED,
  DESKTOP,
  eventually,
  expectNoViolations,
  INN,
  INN_AS_BOOK,
  innWith,
  listen,
  open,
  PHONE,
  press,
  singleFile,
  startGame,
  test,
  type,
} from "../../../test/support/browser.ts";
import { sampleOf } from "../../../test/support/thorough.ts";

test.each(
  sampleOf([
    ["a stage on a desktop", INN, DESKTOP],
    ["a book on a phone", INN_AS_BOOK, PHONE],
  ]),
)("axe finds no violation on any screen of %s", async (_, game, device) => {
  const page = await open(singleFile(game), device);
  await expectNoViolations(page, "title");
  await type(page, "Enter", "Enter");
  await expectNoViolations(page, "line");
  await type(page, "Enter", "2");
  await expectNoViolations(page, "choices");
  await type(page, "3");
  await expectNoViolations(page, "ending");
  await type(page, "s", "Tab", "Enter", "Enter");
  await page.getByText("Overwrite Slot 1?").waitFor();
  await expectNoViolations(page, "question");
  await press(page, "No");
  for (const name of ["Save", "Load", "Backlog", "Status", "Items", "Endings", "Help", "Settings"]) {
    await press(page, name);
    await expectNoViolations(page, name);
  }
  await page.getByLabel("High contrast").check();
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "SecurityError");
    };
  });
  await press(page, "Close");
  await type(page, "u", "h");
  await page.getByRole("alert").waitFor();
  await expectNoViolations(page, "storage warning, in high contrast");
});

test.each(sampleOf(['panel = "#808080"\naccent = "#777777"', 'text = "#204060"']))(
  "the colours left out of a theme with %j are readable",
  async (theme) => {
    const page = await startGame(singleFile(innWith((script) => `${script}\n[theme]\n${theme}\n`)));
    await type(page, "t");
    await expectNoViolations(page, "status");
  },
);

test("a screen reader is given each line once and whole, however it is typed out", async () => {
  const page = await open(singleFile(INN), ANIMATED);
  const heard = await listen(page);
  await type(page, "Enter");
  await page.locator(".typed").waitFor();
  await type(page, "Enter");
  await eventually(heard).toHaveLength(2);
  await page.locator(".typed").waitFor();
  await type(page, "s", "Tab", "Enter");
  await press(page, "Close");
  await type(page, "Enter");
  await page.locator(".typed .choices").waitFor();
  await type(page, "2", "3");
  await eventually(heard).toEqual([
    "Rain falls on the yard.",
    "Host: Come in, come in. | Ada gains Key",
    "Host: What will it be? | 1. A bed | 2. A feast (unavailable) | 3. The road",
    "You walk on, wet. | The End",
  ]);
  expect((await page.locator("main").ariaSnapshot()).match(/You walk on/g)).toHaveLength(1);
});

import { expect } from "@playwright/test";
import { allOn, cell, click, expectUsable, headline, paste, set, test } from "./fixture";

test("following the circles solves the board", async ({ page }) => {
  await expectUsable(page, "lights");
  for (let left = 9; left > 0; left--) {
    await expect(page.locator(".press")).toHaveCount(left);
    await page.locator(".press").first().click();
  }
  await expect(headline(page)).toHaveText("Solved");
  await expect(page.locator(".cell.lit")).toHaveCount(0);
});

test("a hint gives one press, and the keyboard plays it", async ({ page }) => {
  await page.getByLabel("Show presses").uncheck();
  await click(page, "All off");
  await cell(page, 1, 1).focus();
  for (const key of ["ArrowDown", "End", "ArrowLeft", "Space"]) await page.keyboard.press(key);
  await expect(headline(page)).toHaveText("1 press");
  await expect(page.locator(".press")).toHaveCount(0);
  await click(page, "Hint");
  await expect(page.getByRole("status")).toContainText("row 2, column 4");
  await expect(cell(page, 2, 4)).toHaveClass(/hinted/);
  await expectUsable(page, "hint");
});

test("an impossible board shows its certificate, and a hole changes the answer", async ({
  page,
}) => {
  await click(page, "All off");
  await page.getByLabel("Edit lights").check();
  await cell(page, 1, 1).click();
  await expect(headline(page)).toHaveText("Impossible");
  await expect(page.getByRole("status")).toContainText("an even number of the marked lights");
  await expect(page.locator(".marked")).toHaveCount(12);
  await expectUsable(page, "impossible");
  await page.getByLabel("Holes").check();
  await cell(page, 1, 1).click();
  await expect(headline(page)).toHaveText("Solved");
});

test("size, states, rule, wrapping and target reach the solver", async ({ page }) => {
  await click(page, "All on");
  await expect(headline(page)).toHaveText("15 presses");
  await page.getByLabel("Opposite edges meet").check();
  await expect(headline(page)).toHaveText("5 presses");
  await page.getByLabel("Opposite edges meet").uncheck();
  await set(page, "Rows", "3");
  await set(page, "Columns", "4");
  await page.getByLabel("A press reaches").selectOption("Hex neighbours");
  await expect(headline(page)).toHaveText("7 presses");
  await set(page, "Rule or stencil", "cross");
  await set(page, "States", "4");
  await page.getByLabel("Target").selectOption("All equal");
  await paste(page, "013\n120\n201");
  await expect(headline(page)).toHaveText("8 presses");
  await paste(page, "013_\n1202\n_013");
  await expectUsable(page, "states");
});

test("a new puzzle has the chosen difficulty", async ({ page }) => {
  await set(page, "Presses needed", "12");
  await click(page, "Make one");
  await expect(headline(page)).toHaveText("12 presses");
  await set(page, "Presses needed", "16");
  await click(page, "Make one");
  await expect(page.getByRole("alert")).toContainText("try fewer");
  await expect(headline(page)).toHaveText("12 presses");
});

test("a wiring is edited and played", async ({ page }) => {
  await page.getByLabel("Own wiring").check();
  await expect(headline(page)).toHaveText("5 presses");
  await expectUsable(page, "wiring");
  await page.getByRole("button", { name: "Button 4 press ×1" }).click();
  await expect(headline(page)).toHaveText("4 presses");
  await set(page, "Buttons", "1");
  await click(page, "All off");
  await page.getByRole("gridcell", { name: "Light 4" }).click();
  await expect(headline(page)).toHaveText("Impossible");
  await page.getByLabel("Button 1 turns light 3").check();
  await expect(headline(page)).toHaveText("1 press");
});

test("pastes are read by the core, and a bad one changes nothing", async ({ page }) => {
  await paste(page, "3x3:d074191263c3246c0f098,b00");
  await expect(headline(page)).toHaveText("3 presses");
  await paste(page, '{"lights": [1, 1], "buttons": [[1], [2], [1, 2]]}');
  await expect(headline(page)).toHaveText("1 press");
  await paste(page, '{"<img src=x>": 1}');
  await expect(page.getByRole("alert")).toContainText("`<img src=x>`");
  await expect(page.locator("main img")).toHaveCount(0);
  await paste(page, allOn(101));
  await expect(page.getByRole("alert")).toContainText("limit of 100");
  await paste(page, "010\n0?0");
  await expect(page.getByRole("alert")).toContainText("Line 2, column 2");
  await expect(headline(page)).toHaveText("1 press");
  await expectUsable(page, "bad-paste");
  await paste(page, allOn(39));
  await expect(headline(page)).toHaveText("561 presses");
  await expectUsable(page, "large");
});

test("Stop keeps the best plan so far, and the page goes on working", async ({ page }) => {
  await paste(page, allOn(95));
  await expect(page.getByRole("status")).toContainText("not proven");
  await expect(page.getByRole("progressbar")).toBeVisible();
  if (process.env.SCREENSHOTS)
    await page.screenshot({ path: `${process.env.SCREENSHOTS}/working.png` });
  await click(page, "Stop");
  await expect(page.getByRole("progressbar")).toBeHidden();
  await expect(page.getByRole("status")).toContainText("At least");
  await paste(page, allOn(5));
  await expect(headline(page)).toHaveText("15 presses");
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 740 } });

  test("a tap presses", async ({ page }) => {
    await page.locator(".press").first().tap();
    await expect(headline(page)).toHaveText("8 presses");
  });
});

import { expect } from "@playwright/test";
import { cell, click, DEMO, expectLights, field, headline, paste, set, test } from "./fixture";

const MINE = "110/100/001";

test("each item has its own undo, which outlasts a reload", async ({ page }) => {
  await cell(page, 1, 1).click();
  await click(page, "Remote");
  await set(page, "Channel to reach", "321");
  await page.reload();
  await click(page, "Undo");
  await expect(field(page, "Channel to reach")).toHaveValue("5457");
  await expect(page.locator("#undo")).toBeDisabled();
  await click(page, "Lights Out");
  await expectLights(page, `1${DEMO.slice(1)}`);
  await page.keyboard.press("Control+z");
  await expectLights(page, DEMO);
  await click(page, "Remote");
  await page.keyboard.press("Control+Shift+z");
  await expect(headline(page)).toHaveText("3 presses");
});

test("Back keeps a board's later edits, and the tests of a diagnosis", async ({ page }) => {
  await click(page, "Display");
  await click(page, "Lights Out");
  await cell(page, 1, 1).click();
  await click(page, "Display");
  await set(page, "Seen in test 1", "1__4");
  for (let step = 0; step < 2; step++) await page.goBack();
  await expect(field(page, "Seen in test 1")).toHaveValue("1__4");
  await page.goBack();
  await expectLights(page, `1${DEMO.slice(1)}`);
});

test("a board survives another view, Back, a reload and a new visit", async ({ page, context }) => {
  await paste(page, MINE);
  await click(page, "Display");
  await page.reload();
  await expect(page.locator("#display")).toBeVisible();
  await page.evaluate(() => history.back());
  await expect(page.locator("#lights")).toBeVisible();
  await expectLights(page, MINE);
  await page.evaluate(() => history.back());
  await expectLights(page, DEMO);
  await page.evaluate(() => history.forward());
  await expectLights(page, MINE);

  await page.goto("/icon.svg");
  const later = await context.newPage();
  await later.goto("/");
  await expectLights(later, MINE);
});

test("a setting that is changed and changed back loses nothing", async ({ page }) => {
  await cell(page, 5, 1).click();
  const mine = DEMO.replace(/00001$/, "10001");
  for (const label of ["Rows", "Columns"])
    for (const size of ["4", "5"]) await set(page, label, size);
  await click(page, "New wiring");
  for (const label of ["States", "Lights", "Buttons"])
    for (const count of ["2", "4"]) await set(page, label, count);
  await expect(headline(page)).toHaveText("5 presses");
  await page.goBack();
  await expectLights(page, mine);
});

test("a refused setting is put back, and says why", async ({ page }) => {
  await set(page, "Rows", "1.5");
  await expect(page.getByRole("alert")).toContainText("Rows must be a whole number from 1 to 100");
  await expect(field(page, "Rows")).toHaveValue("5");
  await set(page, "Rule or stencil", "knight");
  await expect(page.getByRole("alert")).toContainText("“knight”");
  await expect(headline(page)).toHaveText("9 presses");
});

test("a refusal outlasts the click that shows it", async ({ page }) => {
  await field(page, "Rows").fill("0");
  await page.locator("footer").click();
  await expect(page.getByRole("alert")).toContainText("Rows must be");
});

/** No piece of work needs Undo to get it back. */

import { expect } from "@playwright/test";
import {
  cell,
  choose,
  click,
  DEMO,
  expectLights,
  field,
  headline,
  items,
  lightsOf,
  paste,
  pick,
  set,
  test,
} from "./fixture";

const MINE = "110/100/001";

test("picking a game leaves my boards and my wiring, and a hexagon stays one", async ({ page }) => {
  await paste(page, MINE);
  await pick(page, "hex");
  await cell(page, 3, 1).click();
  await expectLights(page, "_000_/0000_/10000/0000_/_000_");
  await set(page, "Rows", "4");
  await expectLights(page, "00_/000/10_");
  await expect(page.getByLabel("Game", { exact: true })).toHaveValue("hex");
  await paste(page, '{"lights": [1, 1], "buttons": [[1, 2]]}');
  await pick(page, "cubes");
  await expect(headline(page)).toHaveText("5 presses");
  await expect(items(page)).toHaveText([/Cubes/, /2 lights/, /Hex board/, /3×3, Classic/, /5×5/]);
  await items(page).nth(3).click();
  await expectLights(page, MINE);
});

test("a deleted item is restored, also after a reload", async ({ page }) => {
  await paste(page, MINE);
  await click(page, "Delete Board 3×3, Classic");
  await expectLights(page, DEMO);
  await page.getByRole("alert").getByRole("button", { name: "Undo" }).click();
  await expectLights(page, MINE);
  await click(page, "Delete Board 3×3, Classic");
  await page.reload();
  await page.getByText("Deleted", { exact: true }).click();
  await page.locator("#deleted .item").click();
  await expectLights(page, MINE);
});

test("a game and my own board do not overwrite each other", async ({ page, browser }) => {
  await paste(page, MINE);
  await choose(page, "Play");
  await set(page, "Presses of a new puzzle", "2");
  await pick(page, "wrapped");
  await expect(page).toHaveURL(/wrap=/);
  for (const move of [1, 2]) {
    await click(page, "Hint");
    await page.locator(".hinted").click();
    await expect(headline(page)).toContainText(`${move} move`);
  }
  await expect(headline(page)).toHaveText("Solved in 2 moves");
  await click(page, "Undo");
  const game = await lightsOf(page);
  await choose(page, "Solve my puzzle");
  await expectLights(page, MINE);
  await choose(page, "Play");
  await expectLights(page, MINE);
  await items(page).filter({ hasText: "1 move" }).click();
  await expectLights(page, game);
  const other = await browser.newPage();
  await other.goto(page.url());
  await expect(headline(other)).toHaveText("1 move");
});

test("two tabs that change one board before either hears of the other keep both", async ({
  page,
  context,
}) => {
  await context.addInitScript(() =>
    addEventListener("storage", (event) => event.stopImmediatePropagation()),
  );
  const deaf = await context.newPage();
  await deaf.goto("/");
  await expectLights(deaf, DEMO);
  await cell(page, 1, 1).click();
  await expect
    .poll(() => deaf.evaluate(() => Object.values(localStorage).join()))
    .toContain("[[1,0,0,0,1]");
  await cell(deaf, 1, 2).click();
  await expectLights(deaf, `01${DEMO.slice(2)}`);
  await expect(items(page)).toHaveCount(2);
  await expectLights(page, `10${DEMO.slice(2)}`);
});

test("a full storage is reported, and the work stays in the tab", async ({ page }) => {
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await paste(page, MINE);
  await expect(page.getByRole("alert")).toContainText("would not save");
  await page.goBack();
  await items(page).first().click();
  await expectLights(page, MINE);
});

test("Clear takes the locks that are out of sight", async ({ page }) => {
  await choose(page, "Locks");
  await cell(page, 5, 5).click();
  await set(page, "Rows", "3");
  await click(page, "Clear");
  await set(page, "Rows", "5");
  await expect(page.locator(".lock")).toHaveCount(0);
});

test("a paste keeps its rule while I edit, and nothing of it outlasts Cancel", async ({ page }) => {
  const [text, result] = [page.locator("#paste textarea"), page.locator("#paste-result")];
  await click(page, "Paste");
  await text.fill("11\n10");
  await page.locator("#paste").getByLabel("Rules").selectOption("square");
  await text.fill(DEMO);
  await expect(result).toContainText("a 3×3 square");
  await click(page, "Cancel");
  await pick(page, "three");
  await click(page, "Paste");
  await expect(text).toBeEmpty();
  await text.fill(DEMO);
  await expect(result).toContainText("with 2 states. A press reaches a cross.");
  await page.goBack();
  await expect(page.locator("#paste")).toBeHidden();
});

test("each question of the display has its own range", async ({ page }) => {
  await click(page, "Display");
  await choose(page, "What can it turn into?");
  await set(page, "Highest reading", "48");
  await choose(page, "What does it really say?");
  await expect(headline(page)).toHaveText("It says 51");
  await choose(page, "What can it turn into?");
  await expect(field(page, "Highest reading")).toHaveValue("48");
});

test("a new display takes no setting from the last", async ({ page }) => {
  await click(page, "Display");
  await choose(page, "What does it really say?");
  await page.getByLabel("It is a 24-hour clock").check();
  await page.getByLabel("Font").selectOption("7447");
  await click(page, "New display");
  await expect(page.getByLabel("Font")).toHaveValue("standard");
  await choose(page, "What can it turn into?");
  await expect(page.getByLabel("It is a 24-hour clock")).not.toBeChecked();
});

test("a half-entered test and a typo are not replaced", async ({ page }) => {
  await click(page, "Display");
  await click(page, "Add test");
  await set(page, "Sent in test 2", "5678");
  await click(page, "Add this test");
  await expect(field(page, "Sent in test 2")).toHaveValue("5678");
  await expect(field(page, "Seen in test 3")).toBeFocused();
  await expect(field(page, "Seen in test 3")).toBeInViewport();
  await set(page, "Seen in test 2", "abx bc");
  await page.getByRole("group", { name: "Lit in test 2" }).getByRole("button").first().click();
  await expect(field(page, "Seen in test 2")).toHaveValue("abx bc");
});

test("Undo right after a deletion restores the item, and changes no other", async ({ page }) => {
  await paste(page, MINE);
  await paste(page, "11/10");
  await page.locator("#kept .remove").first().click();
  await page.keyboard.press("Control+z");
  await expectLights(page, "11/10");
  await items(page).nth(1).click();
  await expectLights(page, MINE);
});

test("a new display takes any question, and an edited wiring is not Cubes", async ({ page }) => {
  for (const reading of ["12", "88"]) {
    await click(page, "New display");
    await choose(page, "What can it turn into?");
    await set(page, "True reading", reading);
  }
  await expect(items(page).filter({ hasText: "Misreadings" })).toHaveText([/88/, /12/]);
  await click(page, "New wiring");
  await set(page, "Lights", "5");
  await expect(items(page).first()).toContainText("Own rules");
});

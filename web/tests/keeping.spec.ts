/** No piece of work needs Undo to get it back. */

import { expect, type Page } from "@playwright/test";
import {
  cell,
  choose,
  click,
  DEMO,
  expectLights,
  field,
  headline,
  lightsOf,
  paste,
  set,
  test,
} from "./fixture";

const MINE = "110/100/001";

function pick(page: Page, game: string): Promise<unknown> {
  return page.getByLabel("Game", { exact: true }).selectOption(game);
}

test("each shape keeps its board, and a hexagon stays one", async ({ page }) => {
  await paste(page, MINE);
  await pick(page, "hex");
  await cell(page, 3, 1).click();
  await pick(page, "cubes");
  await pick(page, "classic");
  await expectLights(page, MINE);
  await pick(page, "hex");
  await expectLights(page, "_000_/0000_/10000/0000_/_000_");
  await set(page, "Rows", "4");
  await expectLights(page, "00_/000/10_");
  await expect(page.getByLabel("Game", { exact: true })).toHaveValue("hex");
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
  await expectLights(page, game);
  const other = await browser.newPage();
  await other.goto(page.url());
  await expect(headline(other)).toHaveText("1 move");
});

test("closing an old tab leaves the newer tab's board", async ({ page, context }) => {
  const saved = (tab: Page) => () => tab.evaluate(() => localStorage.getItem("fewest"));
  await expect.poll(saved(page)).toContain('"isSettled":true');
  const newer = await context.newPage();
  await newer.goto("/");
  await paste(newer, MINE);
  await expect.poll(saved(newer)).toContain('"rows":3');
  await page.goto("/icon.svg");
  expect(await saved(newer)()).toContain('"rows":3');
});

test("a state that version 1 saved opens whole", async ({ page, context }) => {
  const board = {
    layout: "grid",
    rows: 1,
    columns: 2,
    states: 2,
    cells: [[1, 0]],
    target: "off",
    goal: [],
    rule: "cross",
    wrap: false,
    locked: [],
    buttons: 0,
    gains: [],
  };
  const wiring = { ...board, layout: "wiring", cells: [[1, 1]], buttons: 1, gains: [[1, 1]] };
  const paste = {
    text: "y.\n..\n\nyy\nyy",
    rule: "",
    wrap: false,
    states: "",
    lit: "y",
    symbols: "",
    size: "",
    level: 1,
  };
  const lights = {
    mode: "enter",
    tool: "light",
    puzzle: wiring,
    shelved: board,
    moves: [],
    outcome: null,
    isSettled: false,
    hint: null,
    hintsUsed: 0,
    difficulty: 7,
    paste,
  };
  const present = { view: "lights", lights, display: { mode: "diagnose", max: "48" }, remote: {} };
  await page.goto("/icon.svg");
  await page.evaluate(
    (text) => localStorage.setItem("fewest", text),
    JSON.stringify({ past: [], present, future: [] }),
  );
  const later = await context.newPage();
  await later.goto("/");
  await expect(headline(later)).toHaveText("1 press");
  await choose(later, "Grid");
  await expectLights(later, "10");
  await click(later, "Paste");
  await click(later, "Solve this");
  await expectLights(later, "11/11");
  await click(later, "Display");
  await choose(later, "What can it turn into?");
  await expect(field(later, "Highest reading")).toHaveValue("48");
});

test("Clear takes the locks that are out of sight", async ({ page }) => {
  await choose(page, "Locks");
  await cell(page, 5, 5).click();
  await set(page, "Rows", "3");
  await click(page, "Clear");
  await set(page, "Rows", "5");
  await expect(page.locator(".lock")).toHaveCount(0);
});

test("a paste keeps its rule while I edit, drops it on Cancel, and takes the picked game", async ({
  page,
}) => {
  const [text, result] = [page.locator("#paste textarea"), page.locator("#paste-result")];
  await click(page, "Paste");
  await text.fill("11\n10");
  await page.locator("#paste").getByLabel("Rules").selectOption("square");
  await text.fill(DEMO);
  await expect(result).toContainText("a 3×3 square");
  await click(page, "Cancel");
  await click(page, "Paste");
  await expect(result).toContainText("a cross.");
  await click(page, "Cancel");
  await pick(page, "wrapped");
  await click(page, "Paste");
  await expect(result).toContainText("opposite edges meet");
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

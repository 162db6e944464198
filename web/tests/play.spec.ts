import { expect, type Page } from "@playwright/test";
import { sealed } from "../src/link/hash";
import {
  cell,
  choose,
  click,
  DEMO,
  detail,
  expectLights,
  expectUsable,
  followPlan,
  headline,
  lightsOf,
  paste,
  set,
  test,
} from "./fixture";

async function makePuzzle(page: Page, presses: number): Promise<void> {
  const before = await page.locator("#board").innerHTML();
  await set(page, "Presses of a new puzzle", String(presses));
  await click(page, "New puzzle");
  await expect.poll(() => page.locator("#board").innerHTML()).not.toBe(before);
}

async function playByHints(page: Page, moves: number): Promise<void> {
  for (let move = 0; move < moves; move++) {
    await click(page, "Hint");
    await page.locator(".hinted").click();
  }
}

test("playing hides the answer, also after a reload, and ends by comparing", async ({ page }) => {
  await choose(page, "Play");
  await cell(page, 3, 3).click();
  await page.reload();
  await expect(headline(page)).toHaveText("1 move");
  await expect(page.locator(".press")).toHaveCount(0);
  await expect(detail(page)).toHaveText("Turn all the lights off.");
  await click(page, "Restart");
  await expectLights(page, DEMO);

  await cell(page, 3, 3).click();
  await cell(page, 3, 3).click();
  await click(page, "Hint");
  await expect(detail(page)).toHaveText("Next, press row 1, column 1.");
  await expectUsable(page, "hint");
  await playByHints(page, 9);
  await expect(headline(page)).toHaveText("Solved in 11 moves");
  await expect(detail(page)).toHaveText("The fewest is 9. You took 9 hints.");
  await expectUsable(page, "ending");
});

test("a new puzzle keeps the holes and the target, and needs the chosen presses", async ({
  page,
}) => {
  await paste(page, "_000\n0010\n000_");
  await page.locator("#rules").getByLabel("Target").selectOption("on");
  await choose(page, "Play");
  await makePuzzle(page, 3);
  expect(await lightsOf(page)).toMatch(/^_\d{3}\/\d{4}\/\d{3}_$/);
  await expect(headline(page)).toHaveText("0 moves");
  await playByHints(page, 3);
  await expectLights(page, "_111/1111/111_");
  await expect(detail(page)).toContainText("That is the fewest possible!");
});

test("a puzzle that cannot be made leaves the old one", async ({ page }) => {
  await choose(page, "Play");
  await set(page, "Presses of a new puzzle", "16");
  await click(page, "New puzzle");
  await expect(page.getByRole("alert")).toContainText("try fewer");
  await expectLights(page, DEMO);
});

test("making a large puzzle says so, and can be stopped", async ({ page }) => {
  await set(page, "Rows", "79");
  await set(page, "Columns", "79");
  await choose(page, "Play");
  await set(page, "Presses of a new puzzle", "2800");
  await click(page, "New puzzle");
  await expect(headline(page)).toHaveText("Making a puzzle…");
  await click(page, "Stop");
  await expect(headline(page)).not.toHaveText("Making a puzzle…");
});

test("a game never starts solved, though half of all boards are", async ({ page }) => {
  const picker = page.getByLabel("Game", { exact: true });
  await set(page, "Rows", "1");
  await set(page, "Columns", "1");
  await choose(page, "Play");
  for (let round = 0; round < 4; round++)
    for (const game of ["lines", "classic"]) {
      const before = page.url();
      await picker.selectOption(game);
      await expect(page).not.toHaveURL(before);
      await expectLights(page, "1");
    }
});

test("a board that no press changes makes no game", async ({ page }) => {
  await set(page, "Rows", "1");
  await set(page, "Columns", "1");
  await choose(page, "Locks");
  await cell(page, 1, 1).click();
  await choose(page, "Play");
  await page.getByLabel("Game", { exact: true }).selectOption("lines");
  await expect(page.getByRole("alert")).toContainText("nothing to play");
});

for (const game of ["wrapped", "three", "hex", "cubes", "lines"])
  test(`one tap starts the game "${game}", which can be won`, async ({ page }) => {
    const picker = page.getByLabel("Game", { exact: true });
    const before = page.url();
    await choose(page, "Play");
    await picker.selectOption(game);
    await expect(page).toHaveURL(/wrap=|states=|rule=/);
    expect(page.url()).not.toBe(before);
    await expect(picker).toHaveValue(game);
    await expectUsable(page, game);
    // The game's own address, as a puzzle to solve.
    const [version, view, data] = new URL(page.url()).hash.slice(1).split(".");
    await page.goto(`/#${sealed(`${version}.${view}.${data?.replace("mode=play&", "")}`)}`);
    await expect(detail(page)).toContainText("in any order");
    const buttons = page.getByRole("button", { name: "press ×" });
    if (game !== "cubes") await followPlan(page);
    while (await buttons.count()) await buttons.first().click();
    await expect(headline(page)).toHaveText("Solved");
  });

import { expect } from "@playwright/test";
import {
  allOn,
  cell,
  choose,
  click,
  DEMO,
  detail,
  expectLights,
  expectUsable,
  followPlan,
  headline,
  paste,
  set,
  test,
} from "./fixture";

test("a board is tapped in, and then its presses are followed", async ({ page }) => {
  await expectUsable(page, "enter");
  await click(page, "Clear");
  await expect(headline(page)).toHaveText("Enter your board");
  for (const [row, column] of [
    [1, 1],
    [1, 2],
    [2, 1],
  ] as const)
    await cell(page, row, column).click();
  await expect(headline(page)).toHaveText("1 press");
  await expect(page.locator(".press")).toHaveCount(0);
  await click(page, "Show the presses");
  await followPlan(page);
  await expect(headline(page)).toHaveText("Solved");
  await expect(page.locator("#board .lit")).toHaveCount(0);
});

test("a stray press is made up for, and the keyboard presses too", async ({ page }) => {
  await click(page, "Show the presses");
  await expectUsable(page, "follow");
  await cell(page, 1, 1).focus();
  for (const key of ["ArrowDown", "End", "ArrowLeft", "Space"]) await page.keyboard.press(key);
  await expect(headline(page)).toHaveText("10 presses to go");
  await expect(cell(page, 2, 4)).toHaveClass(/press/);
  await followPlan(page);
  await expect(headline(page)).toHaveText("Solved");
});

test("an impossible board shows its certificate, and holes and locks count", async ({ page }) => {
  await click(page, "Clear");
  await cell(page, 1, 1).click();
  await click(page, "Show why");
  await expect(detail(page)).toContainText("an even number of the marked lights");
  await expect(page.locator(".marked")).toHaveCount(12);
  await expectUsable(page, "impossible");

  await paste(page, "11");
  await click(page, "Edit the board");
  await choose(page, "Locks");
  await cell(page, 1, 1).click();
  await expect(detail(page)).toContainText("The only solution");
  await expectUsable(page, "locked");
  await cell(page, 1, 2).click();
  await expect(headline(page)).toHaveText("Impossible as it is");
  await choose(page, "Holes");
  await cell(page, 1, 2).click();
  await expectLights(page, "1_");
});

test("the closest board marks the likely slip, and its presses leave one light", async ({
  page,
}) => {
  await paste(page, `1${DEMO.slice(1)}`);
  await click(page, "Get as close as I can");
  await expect(headline(page)).toHaveText("1 light must stay wrong");
  await expect(cell(page, 1, 1)).toHaveAccessibleName(/may be wrong/);
  await expectUsable(page, "closest");
  await followPlan(page);
  await expect(page.locator("#board .lit")).toHaveCount(1);
});

test("the hardest board is added, and the chase table is shown", async ({ page }) => {
  await click(page, "Hardest board");
  await expect(headline(page)).toHaveText("15 presses");
  await expect(detail(page)).toContainText("No board like this needs more");
  await click(page, "Chase table");
  await expect(page.locator("#chase-rows td")).toHaveText(["1", "1, 2", "2", "1", "4", "4"]);
  await expectUsable(page, "chase");
  await click(page, "Close");
  await page.locator("#rules").getByLabel("Opposite edges meet").check();
  await click(page, "Chase table");
  await expect(page.getByRole("alert")).toContainText("chased");
});

test("size, rule, wrapping and target reach the solver", async ({ page }) => {
  await click(page, "Turn all the lights on");
  await expect(headline(page)).toHaveText("15 presses");
  await page.locator("#rules").getByLabel("Opposite edges meet").check();
  await expect(headline(page)).toHaveText("5 presses");
  await page.locator("#rules").getByLabel("Opposite edges meet").uncheck();
  await set(page, "Rows", "3");
  await set(page, "Columns", "4");
  await set(page, "Rule or stencil", "110/111/011");
  await expect(headline(page)).toHaveText("7 presses");
  await click(page, "Paste");
  await page.locator("#paste textarea").fill("013\n120\n201");
  await page.locator("#paste").getByLabel("States").fill("4");
  await click(page, "Solve this");
  await page.locator("#rules").getByLabel("Target").selectOption("All equal");
  await expect(headline(page)).toHaveText("8 presses");
  await expectUsable(page, "states");
});

test("a wiring is edited and followed", async ({ page }) => {
  await click(page, "New wiring");
  await click(page, "Show the presses");
  await expect(headline(page)).toHaveText("5 presses");
  await expectUsable(page, "wiring");
  await click(page, "Button 4 press ×1");
  await expect(headline(page)).toHaveText("4 presses to go");

  await paste(page, '{"states": 4, "lights": [2, 2], "matrix": [[2, 0]]}');
  await expect(headline(page)).toHaveText("Impossible");
  await click(page, "Button 1, light 2: +0");
  await click(page, "Button 1, light 2: +1");
  await expect(headline(page)).toHaveText("1 press");
});

test("the labels of a wide wiring stay in view", async ({ page }) => {
  await click(page, "New wiring");
  await set(page, "Lights", "30");
  await page.getByLabel("Button 2, light 30").scrollIntoViewIfNeeded();
  await expect(page.getByRole("rowheader", { name: "Button 2" })).toBeInViewport({ ratio: 0.9 });
});

test("counts are legible on a 20×20 board of a phone", async ({ page }) => {
  await set(page, "Rows", "20");
  await set(page, "Columns", "20");
  await set(page, "States", "4");
  await click(page, "Turn all the lights on");
  await page.locator("#follow").click();
  await expect(page.locator(".count").first()).toBeVisible();
  await expectUsable(page, "dense");
  await page.setViewportSize({ width: 360, height: 740 });
  const [text, size] = await page
    .locator(".count")
    .first()
    .evaluate((tag) => {
      const { content, fontSize } = getComputedStyle(tag, "::after");
      return [content, parseFloat(fontSize)];
    });
  expect(text).toMatch(/^"[123]"$/);
  expect(size).toBeGreaterThanOrEqual(12);
});

test("Stop keeps the best plan, which then stays put, even offline", async ({ page, context }) => {
  await paste(page, allOn(95));
  await expect(detail(page)).toContainText("not proven");
  await context.setOffline(true);
  const count = async () => parseInt((await headline(page).innerText()).replace(",", ""));
  const first = await count();
  await click(page, "Stop");
  await expect(page.getByRole("progressbar")).toBeHidden();
  expect(await page.evaluate(() => scrollY)).toBe(0);
  const best = await count();
  expect(best).toBeLessThanOrEqual(first);

  for (const left of [best - 1, best - 2]) {
    await page.locator(".press").first().click();
    await expect(page.locator(".press")).toHaveCount(left);
  }
  await expect(page.getByRole("progressbar")).toBeHidden();
  await paste(page, allOn(39));
  await expect(headline(page)).toHaveText("561 presses");
});

test("no presses are marked while a search may change them, and a tap keeps its best", async ({
  page,
}) => {
  await paste(page, allOn(95));
  await expect(detail(page)).toContainText("Stop to get its presses");
  await expect(page.locator(".press")).toHaveCount(0);
  const shown = parseInt((await headline(page).innerText()).replace(",", ""));
  await cell(page, 1, 1).click();
  await expect(detail(page)).toContainText("in any order");
  expect(await page.locator(".press").count()).toBeLessThanOrEqual(shown);
});

test("a tag covers neither its state nor a neighbour, and focus stays in the view", async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.getByLabel("Game", { exact: true }).selectOption("three");
  await click(page, "Turn all the lights on");
  await click(page, "Show the presses");
  await expect(page.locator("#lights-answer")).toBeFocused();
  const pressed = page.locator(".press").first();
  const [whole, tag, state] = [
    await pressed.boundingBox(),
    await pressed.locator(".count").boundingBox(),
    await pressed.locator(".state").boundingBox(),
  ];
  expect(tag!.y).toBeGreaterThanOrEqual(whole!.y);
  expect(tag!.x + tag!.width).toBeLessThanOrEqual(whole!.x + whole!.width);
  expect(tag!.y + tag!.height).toBeLessThanOrEqual(state!.y);
});

/** The main paths in a stock Firefox, which Playwright cannot drive and Puppeteer can. */

import { execSync } from "node:child_process";
import { test as base, expect } from "@playwright/test";
import puppeteer, { type Browser, type Page } from "puppeteer-core";
import { allOn } from "./fixture";

const test = base.extend<{ tab: Page }, { firefox: Browser }>({
  firefox: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads the needed fixtures from it.
    async ({}, use) => {
      const executablePath =
        process.env.FIREFOX ??
        execSync("command -v firefox-esr || command -v firefox", { encoding: "utf8" }).trim();
      const firefox = await puppeteer.launch({
        browser: "firefox",
        executablePath,
        timeout: 90_000,
      });
      await use(firefox);
      await firefox.close();
    },
    { scope: "worker", timeout: 120_000 },
  ],
  tab: async ({ firefox, baseURL }, use) => {
    const context = await firefox.createBrowserContext();
    const tab = await context.newPage();
    const faults: unknown[] = [];
    tab.on("pageerror", (error) => faults.push(error));
    await tab.setViewport({ width: 1180, height: 900 });
    await tab.goto(baseURL ?? "");
    await expectAnswer(tab, "9 presses");
    await use(tab);
    await context.close();
    expect(faults).toEqual([]);
  },
});

async function expectAnswer(tab: Page, words: string): Promise<void> {
  const answer = () =>
    tab
      .evaluate(() => document.querySelector(".view:not([hidden]) .answer")?.textContent)
      .catch(() => "");
  await expect.poll(async () => (await answer()) ?? "").toContain(words);
}

async function click(tab: Page, ...selectors: string[]): Promise<void> {
  for (const selector of selectors) await tab.locator(selector).click();
}

async function followPlan(tab: Page): Promise<void> {
  await tab.waitForSelector("#board .press");
  while (await tab.$("#board .press")) await tab.click("#board .press");
  await expectAnswer(tab, "Every light is at its target");
}

async function paste(tab: Page, text: string): Promise<void> {
  await click(tab, "#open-paste");
  await tab.$eval(
    "#paste textarea",
    (field, value) =>
      Object.assign(field, { value }).dispatchEvent(new Event("input", { bubbles: true })),
    text,
  );
  await click(tab, "#load");
}

test("a board is entered, a step is undone, and the plan is followed", async ({ tab }) => {
  await click(tab, "#board .cell");
  await expectAnswer(tab, "Impossible");
  await click(tab, "#undo", "#follow");
  await followPlan(tab);
});

test("a paste survives another view, a reload and Back", async ({ tab }) => {
  await paste(tab, allOn(5));
  await expectAnswer(tab, "15 presses");
  await click(tab, "#display-tab");
  await tab.reload();
  await expectAnswer(tab, "reverse");
  await tab.evaluate(() => history.back());
  await expectAnswer(tab, "15 presses");
  await click(tab, "#remote-tab");
  await expectAnswer(tab, "6 presses");
});

test("a game is played with a hint", async ({ tab }) => {
  await click(tab, "[name=purpose][value=play]", "#hint", ".hinted");
  await expectAnswer(tab, "1 move");
});

test("a screenshot is read and solved", async ({ tab }) => {
  await (await tab.$("input#picture-file"))?.uploadFile("picture/tests/screenshots/lightsoff.png");
  await tab.waitForSelector("#picture[data-stage=placed]");
  await click(tab, "#use-picture");
  await expectAnswer(tab, "1 press");
  await followPlan(tab);
});

test("Stop keeps the best plan", async ({ tab }) => {
  await paste(tab, allOn(95));
  await expectAnswer(tab, "not proven");
  await click(tab, "#stop");
  await tab.waitForSelector("#working", { hidden: true });
  await tab.waitForSelector("#search-on", { visible: true });
  await expectAnswer(tab, "At least");
});

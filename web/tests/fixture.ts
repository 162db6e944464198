/** Every test fails on a console error, or on a request to another host. */

import { test as base, expect, type Locator, type Page } from "@playwright/test";
import axe from "axe-core";

/** Runs in the page, so that each run of a test gets the same new puzzles. */
function seedRandom(): void {
  let state = 1;
  Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647;
}

export const test = base.extend({
  page: async ({ page, baseURL }, use) => {
    const faults: string[] = [];
    const isOwn = (url: string) => url.replace(/^blob:/, "").startsWith(baseURL ?? "");
    page.on("console", (message) => {
      // A search learns of Stop by failing to read a blob, which the browser logs.
      if (message.type() === "error" && !message.location().url.startsWith("blob:"))
        faults.push(message.text());
    });
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("request", (request) => isOwn(request.url()) || faults.push(request.url()));
    await page.addInitScript(seedRandom);
    await page.goto("/");
    await expect(headline(page)).toHaveText("9 presses");
    await use(page);
    expect(faults).toEqual([]);
  },
});

function view(page: Page): Locator {
  return page.locator(".view:not([hidden])");
}

export function headline(page: Page): Locator {
  return view(page).locator(".answer h2");
}

export function detail(page: Page): Locator {
  return view(page).locator(".answer p");
}

export function cell(page: Page, row: number, column: number): Locator {
  return page.locator(`#board [aria-label^="Row ${row}, column ${column},"]`);
}

/** A two-state board as rows such as "10_/011". */
export function lightsOf(page: Page, board = "#board"): Promise<string> {
  return page.locator(`${board} [role=row]`).evaluateAll((rows) => {
    const mark = (cell: Element) => (cell.matches(".hole") ? "_" : cell.matches(".lit") ? 1 : 0);
    return rows.map((row) => [...row.children].map(mark).join("")).join("/");
  });
}

export async function expectLights(page: Page, lights: string, board?: string): Promise<void> {
  await expect.poll(() => lightsOf(page, board)).toBe(lights);
}

export async function click(page: Page, name: string): Promise<void> {
  await page.getByRole("button", { name, exact: true }).click();
}

export function field(page: Page, label: string): Locator {
  return view(page).getByLabel(label, { exact: true }).and(page.locator("input:not([type=radio])"));
}

export async function set(page: Page, label: string, value: string): Promise<void> {
  await field(page, label).fill(value);
  await field(page, label).blur();
}

export async function choose(page: Page, label: string): Promise<void> {
  await page.getByRole("radio", { name: label, exact: true }).check();
}

export async function paste(page: Page, text: string): Promise<void> {
  await click(page, "Paste");
  await page.locator("#paste textarea").fill(text);
  await click(page, "Solve this");
}

/** Presses the marked cells until none is left. */
export async function followPlan(page: Page): Promise<void> {
  const marked = page.locator("#board .press");
  await expect(marked.first()).toBeVisible();
  while (await marked.count()) await marked.first().click();
}

export function pick(page: Page, game: string): Promise<unknown> {
  return page.getByLabel("Game", { exact: true }).selectOption(game);
}

/** The entries of the list, the newest first. */
export function items(page: Page): Locator {
  return page.locator("#kept .item");
}

export const DEMO = "00001/00110/01001/11101/00001";

export function allOn(side: number): string {
  return `${"1".repeat(side)}\n`.repeat(side);
}

/** Checks both themes, on a desktop and on a small phone. SCREENSHOTS names a folder for pictures. */
export async function expectUsable(page: Page, name: string): Promise<void> {
  await page.evaluate(axe.source);
  for (const [width, colorScheme] of [
    [360, "light"],
    [360, "dark"],
    [1180, "dark"],
    [1180, "light"],
  ] as const) {
    await page.setViewportSize({ width, height: 820 });
    await page.emulateMedia({ colorScheme });
    const { violations } = await page.evaluate(() =>
      (window as unknown as { axe: typeof axe }).axe.run(),
    );
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
      width,
    );
    if (process.env.SCREENSHOTS) {
      await page.screenshot({
        path: `${process.env.SCREENSHOTS}/${name}-${width}-${colorScheme}.png`,
        fullPage: true,
      });
    }
  }
}

/** Every test fails on a console error, or on a request to another host. */

import { test as base, expect, type Locator, type Page } from "@playwright/test";
import axe from "axe-core";

export const test = base.extend({
  page: async ({ page, baseURL }, use) => {
    const faults: string[] = [];
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("pageerror", (error) => faults.push(error.message));
    page.on(
      "request",
      (request) => request.url().startsWith(baseURL ?? "") || faults.push(request.url()),
    );
    await page.goto("/");
    await expect(headline(page)).toHaveText("9 presses");
    await use(page);
    expect(faults).toEqual([]);
  },
});

export function headline(page: Page): Locator {
  return page.getByRole("status").getByRole("heading");
}

export function cell(page: Page, row: number, column: number): Locator {
  return page.locator(`[aria-label^="Row ${row}, column ${column},"]`);
}

export async function click(page: Page, name: string): Promise<void> {
  await page.getByRole("button", { name, exact: true }).click();
}

export async function set(page: Page, label: string, value: string): Promise<void> {
  const field = page
    .locator(".view:not([hidden])")
    .getByLabel(label, { exact: true })
    .and(page.locator("input"));
  await field.fill(value);
  await field.blur();
}

export async function paste(page: Page, text: string): Promise<void> {
  await page.locator("details").evaluate((details: HTMLDetailsElement) => (details.open = true));
  await page.locator("#pasted").fill(text);
  await click(page, "Load");
}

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

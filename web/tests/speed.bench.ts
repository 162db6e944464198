/** Prints the page's size and speed. It asserts no times. */

import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, type Page } from "@playwright/test";
import { allOn, headline, paste, test } from "./fixture";

/** Milliseconds from a click on a cell until the headline gives the next answer. */
function timeAnswer(page: Page, cell: number): Promise<number> {
  return page.evaluate((cell) => {
    const start = performance.now();
    const detail = document.querySelector("#lights-detail") as HTMLElement;
    return new Promise<number>((resolve) => {
      const observer = new MutationObserver(() => {
        if (!/Proven|Every light/.test(detail.textContent)) return;
        observer.disconnect();
        resolve(performance.now() - start);
      });
      observer.observe(detail, { childList: true });
      document.querySelectorAll<HTMLElement>(".cell")[cell]?.click();
    });
  }, cell);
}

async function report(page: Page, name: string): Promise<void> {
  const times: number[] = [];
  for (let cell = 0; cell < 21; cell++) {
    times.push(await timeAnswer(page, cell));
    await page.waitForTimeout(50);
  }
  times.sort((a, b) => a - b);
  console.log(`${name}: median ${times[10]?.toFixed(1)} ms, slowest ${times[20]?.toFixed(1)} ms`);
}

test("size and speed", async ({ page }) => {
  const bytes = readdirSync("dist").reduce(
    (sum, file) => sum + gzipSync(readFileSync(`dist/${file}`)).length,
    0,
  );
  console.log(`The page is ${Math.round(bytes / 1000)} KB gzipped.`);
  await report(page, "5×5, from a click to the answer");
  await paste(page, allOn(39));
  await expect(headline(page)).toHaveText("561 presses");
  await report(page, "39×39, from a click to the proof");
});

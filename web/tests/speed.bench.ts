/** Prints the page's speed. It asserts no times. */

import { expect, type Page } from "@playwright/test";
import { click, headline, set, test } from "./fixture";

/** Milliseconds from turning all the lights on until the proof is in the document. */
function timeProof(page: Page): Promise<number> {
  return page.evaluate(() => {
    const start = performance.now();
    const detail = document.querySelector("#lights-detail") as HTMLElement;
    return new Promise<number>((resolve) => {
      const observer = new MutationObserver(() => {
        if (!detail.textContent.includes("Proven")) return;
        observer.disconnect();
        resolve(performance.now() - start);
      });
      observer.observe(detail, { childList: true });
      document.getElementById("all-on")?.click();
    });
  });
}

for (const side of ["5", "39"])
  test(`all-on ${side}×${side}`, async ({ page }) => {
    for (const label of ["Rows", "Columns"]) await set(page, label, side);
    const times: number[] = [];
    while (times.length < 21) {
      await click(page, "Clear");
      await expect(headline(page)).toHaveText("Enter your board");
      await page.waitForTimeout(200);
      times.push(await timeProof(page));
    }
    times.sort((a, b) => a - b);
    console.log(`Median ${times[10]?.toFixed(1)} ms, slowest ${times[20]?.toFixed(1)} ms`);
  });

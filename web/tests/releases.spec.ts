/**
 * What the released pages stored must open whole. Each file in `saved/` has the state and the links
 * that one release wrote after the same steps: a pack was pasted, a wiring was edited and played,
 * and the remote and each question of the display were changed. 0.3.0 also has a hex board.
 */

import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { click, expectLights, field, headline, items, paste, test } from "./fixture";

async function visitWith(page: Page, stored: Record<string, string>): Promise<void> {
  await page.goto("/icon.svg");
  await page.evaluate((stored) => {
    localStorage.clear();
    for (const [key, text] of Object.entries(stored)) localStorage.setItem(key, text);
  }, stored);
  await page.goto("/");
}

function open(page: Page, caption: string): Promise<void> {
  return items(page).filter({ hasText: caption }).click();
}

async function expectDisplays(page: Page, hasRange: boolean): Promise<void> {
  await expect(field(page, "Seen in test 1")).toHaveValue("1__4");
  await open(page, "3 digits");
  await expect(page.locator("#frames .switches .digit")).toHaveCount(3);
  await open(page, "Misreadings");
  await expect(field(page, "True reading")).toHaveValue("27");
  await expect(field(page, "Highest reading")).toHaveValue(hasRange ? "48" : "");
}

for (const release of ["0.2.0", "0.3.0"]) {
  const text = readFileSync(`tests/saved/${release}.json`, "utf8");
  const { state, links } = JSON.parse(text) as { state: string; links: string[] };

  test(`the state that ${release} saved opens whole, once, and is left as it was`, async ({
    page,
  }) => {
    await visitWith(page, { fewest: state });
    await expectDisplays(page, true);
    await open(page, "3×3, Classic");
    await expectLights(page, "110/100/001");
    await open(page, "Game, 1 move");
    await expect(field(page, "Lights")).toHaveValue("3");
    await open(page, "321");
    await expect(headline(page)).toHaveText("3 presses");
    if (release === "0.3.0") {
      await open(page, "Hex board");
      await expectLights(page, "_000_/0000_/10000/0000_/_000_");
    }
    await open(page, "Pasted text");
    await page.locator("#levels").selectOption("2 of 2: Hard");
    await click(page, "Solve this");
    await expectLights(page, "11/11");

    const count = await items(page).count();
    await page.reload();
    await expect(items(page)).toHaveCount(count);
    expect(await page.evaluate(() => localStorage.getItem("fewest"))).toBe(state);
  });

  test(`the links that ${release} made open whole`, async ({ page }) => {
    const [board, game, remote, display] = links;
    await page.goto(`/#${board}`);
    await expectLights(page, "110/100/001");
    await page.goto(`/#${game}`);
    await expect(field(page, "Lights")).toHaveValue("3");
    // The links of 0.2.0 held no moves, and those of 0.3.0 only the range of the question in view.
    await expect(headline(page)).toHaveText(release === "0.2.0" ? "0 moves" : "1 move");
    await page.goto(`/#${remote}`);
    await expect(field(page, "Channel to reach")).toHaveValue("321");
    await page.goto(`/#${display}`);
    await expectDisplays(page, release === "0.2.0");
  });
}

test("what cannot be read is reported, and never overwritten", async ({ page }) => {
  const later = JSON.stringify({ version: 4, kind: "remote", data: {} });
  for (const [key, text] of [
    ["fewest", '{"present":'],
    ["fewest.item.a", later],
    ["fewest.item.b", "null"],
  ] as const) {
    await visitWith(page, { [key]: text });
    await paste(page, "11/10");
    await page.reload();
    await expect(page.locator("#unreadable")).toBeVisible();
    expect(await page.evaluate((key) => localStorage.getItem(key), key)).toBe(text);
  }
});

import { expect, type Page } from "@playwright/test";
import {
  allOn,
  click,
  DEMO,
  expectLights,
  expectUsable,
  headline,
  paste,
  set,
  test,
} from "./fixture";

async function drop(page: Page, bytes: Buffer): Promise<void> {
  await page.evaluate(
    (bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], "board.txt"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    },
    [...bytes],
  );
}

test("tables, code, wirings and game IDs are read", async ({ page }) => {
  for (const [text, answer] of [
    ["board = [[True, True], [True, False]]", "1 press"],
    ["3x3:d074191263c3246c0f098,b00", "3 presses"],
    ["My level\n\n| 1 | 1 |\n|---|---|\n| 1 | 1 |", "4 presses"],
    ['{"lights": [1, 1], "buttons": [[1], [2], [1, 2]]}', "1 press"],
    ["[.##.] (3) (1,3) (2) (2,3) (0,2) (0,1) {3,5,4,7}", "2 presses"],
  ] as const) {
    await paste(page, text);
    await expect(headline(page)).toHaveText(answer);
  }
});

test("a pack offers its levels, and stays for the next", async ({ page }) => {
  await click(page, "Paste");
  await page.locator("#paste textarea").fill("Easy\n11\n10\n\nHard\n11\n11");
  await expectUsable(page, "pack");
  await click(page, "Solve this");
  await expectLights(page, "11/10");
  await page.getByRole("button", { name: /^Pasted text Easy/ }).click();
  await page.locator("#levels").selectOption("2 of 2: Hard");
  await click(page, "Solve this");
  await expectLights(page, "11/11");
});

test("earlier settings do not change a paste", async ({ page }) => {
  await set(page, "States", "4");
  await paste(page, DEMO);
  await expect(headline(page)).toHaveText("9 presses");

  await click(page, "Paste");
  await page.locator("#paste textarea").fill("O.\n..");
  await page.getByLabel("Lit symbols").fill(".");
  await click(page, "Solve this");
  await expectLights(page, "01/11");
  await paste(page, "O.\n..");
  await expectLights(page, "10/00");

  await click(page, "Paste");
  await page.locator("#paste textarea").fill("2 2\n0 1\n1 0");
  await page.locator("#paste").getByLabel("States").fill("3");
  await expect(page.locator("#paste-result")).toContainText("could be the size or the first row");
});

test("a bad paste is refused in the page's own terms, and stays text", async ({ page }) => {
  const result = page.locator("#paste-result");
  await click(page, "Paste");
  for (const [text, cause] of [
    ['{"<img src=x>": 1}', "<img src=x>"],
    [allOn(101), "limit of 100"],
    ["010\n0?0", "Line 2, column 2"],
    ["012\n120", "“States”"],
    ["ab\nba", "“Lit symbols”"],
    ["SAVEFILE:41:Simon Tatham's Portable Puzzle Collection", "Game ID"],
    ["3x3:d074191263c3246c0f09z,b00", "Line 1"],
  ] as const) {
    await page.locator("#paste textarea").fill(text);
    await expect(result).toContainText(cause);
    await expect(result).not.toContainText(/`|--|\bfile\b|argument|invalid digit/);
    await expect(page.locator("#load")).toBeDisabled();
  }
  await expect(page.locator("main img")).toHaveCount(0);
  await expectUsable(page, "bad-paste");
  await click(page, "Cancel");
  await expectLights(page, DEMO);
});

test("a dropped text is read, also in UTF-16", async ({ page }) => {
  await drop(page, Buffer.from("\ufeff1\t1\r\n0\t1\r\n", "utf16le"));
  await click(page, "Solve this");
  await expectLights(page, "11/01");
});

test("names, graphs and counters are read", async ({ page }) => {
  await paste(
    page,
    '{"lights": {"hall": 1, "<i>": 0}, "buttons": {"left": ["hall", "<i>"], "right": ["<i>"]}}',
  );
  await expect(page.getByRole("gridcell", { name: "<i>, dark" })).toBeVisible();
  await expect(page).toHaveURL(/hall/);
  await expectUsable(page, "names");
  await click(page, "left press ×1");
  await expect(headline(page)).toHaveText("1 press to go");

  await click(page, "Paste");
  await page.getByLabel("Written as").selectOption("edges");
  await page.locator("#paste textarea").fill("a b\nb c");
  await click(page, "Solve this");
  await expect(page.getByRole("button", { name: "b press ×1" })).toBeVisible();

  await click(page, "Paste");
  await page.locator("#paste textarea").fill("[..] (0) (0,1) {500,300}\n[.] (0) {7}");
  await page.getByLabel("Counters that never wrap").check();
  await expect(page.locator("#paste-result")).toContainText("507 presses together");
  await expect(page.locator("#paste-result")).toContainText("button 1 ×200; button 2 ×300");
  await expectUsable(page, "counters");
});

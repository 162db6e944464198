import { expect, type Page } from "@playwright/test";
import { choose, click, detail, expectUsable, field, headline, set, test } from "./fixture";

const RECOVER = "What does it really say?";

async function toggle(page: Page, frame: number, digit: number, letters: string): Promise<void> {
  const group = page.getByRole("group", { name: `Frame ${frame}` });
  for (const letter of letters)
    await group.getByLabel(new RegExp(`Digit ${digit}, .*\\(${letter}\\)`)).click();
}

test.beforeEach(({ page }) => click(page, "Display"));

test("a miswired display is diagnosed, with a table and a next test", async ({ page }) => {
  await expect(detail(page)).toContainText("reverse");
  await set(page, "Sent in test 1", "0.7");
  await set(page, "Seen in test 1", "abcdegp abc");
  await expect(detail(page)).toContainText("Wires f and g are exchanged.");
  await expect(page.locator("pre")).toContainText("DIGITS[10] = {0x5F, 0x06, 0x3B,");
  await expectUsable(page, "diagnose");
  await click(page, "Add this test");
  await expect(field(page, "Sent in test 2")).not.toHaveValue("");
});

test("a decoder is asked for numbers, and an unknown fault shows the frames that conflict", async ({
  page,
}) => {
  await page.getByLabel("A decoder such as the 7447 drives it").check();
  await set(page, "Seen in test 1", "2134");
  await expect(page.locator("#results")).toContainText("show this number next");
  await page.getByLabel("A decoder such as the 7447 drives it").uncheck();
  await click(page, "Add test");
  await set(page, "Sent in test 2", "1234");
  await set(page, "Seen in test 2", "5678");
  await expect(headline(page)).toHaveText("Nothing fits");
  await expect(page.locator("#results strong")).toHaveText(["Sent", "Seen", "Sent", "Seen"]);
  await expectUsable(page, "conflict");
});

test("all misreadings can be seen, drawn with their faults", async ({ page }) => {
  const cards = page.getByRole("list", { name: "Readings" }).getByRole("listitem");
  await choose(page, "What can it turn into?");
  await set(page, "Lowest reading", "1");
  await set(page, "Highest reading", "48");
  await set(page, "Most faults", "5");
  await expect(headline(page)).toHaveText("30 other readings");
  await expect(cards).toHaveCount(31);
  await expect(
    page.getByRole("img", { name: "the lower left (e) of digit 2 is stuck", exact: true }),
  ).toBeVisible();
  await expectUsable(page, "misread");
  await set(page, "Highest reading", "99");
  await set(page, "Most faults", "14");
  await click(page, "Show all 98");
  await expect(cards).toHaveCount(99);
  await set(page, "True reading", "<b>");
  await expect(detail(page)).toContainText("“<b>”");
});

test("tapped segments give the true reading, over several frames too", async ({ page }) => {
  await choose(page, RECOVER);
  await page.getByLabel("Kind of fault").selectOption("dead");
  await expect(headline(page)).toHaveText("It says 51");
  await expect(detail(page)).toContainText("This assumes the fewest faults");
  await expect(page.locator("#results")).toContainText("the bottom (d) of digit 1 is dead.");
  await expectUsable(page, "recover");

  await click(page, "Add frame");
  await toggle(page, 2, 2, "acdeg");
  await expect(headline(page)).toHaveText("No reading fits");
  await expectUsable(page, "misfit");
  await set(page, "Step per frame", "1");
  await expect(page.getByRole("group", { name: "Frame 2" })).toContainText("Frame 2 reads 52");
  await set(page, "Step per frame", "1.5");
  await expect(headline(page)).toHaveText("Check the settings");
  await expect(page.locator("#results")).toBeEmpty();
});

test("a sign is suggested before faults are blamed, and a point is kept", async ({ page }) => {
  await choose(page, RECOVER);
  await toggle(page, 1, 1, "acf");
  await toggle(page, 1, 2, "p");
  await click(page, "Add digit");
  await toggle(page, 1, 3, "abc");
  await expect(page.locator(".suggestion").first()).toContainText("-1.7 with 0 faults");
  await expectUsable(page, "suggestion");
  await page.getByRole("button", { name: "Use this" }).first().click();
  await expect(headline(page)).toHaveText("It says -1.7");
});

test("on a phone a clock fits one row, and nothing moves under the finger", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await choose(page, RECOVER);
  const faults = field(page, "Most faults");
  await faults.focus();
  const place = await faults.boundingBox();
  await faults.fill("6");
  await expect(headline(page)).toContainText("possible readings");
  expect(await faults.boundingBox()).toEqual(place);

  await faults.fill("");
  await page.getByLabel("It is a 24-hour clock").check();
  const tops = await page
    .locator("#frames .digit")
    .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().top));
  expect(tops).toEqual(Array(4).fill(tops[0]));
  const lit = await page.locator("#frames .lit").count();
  await page.getByRole("button", { name: "Add frame" }).dblclick();
  await expect(page.locator("#frames .lit")).toHaveCount(3 * lit);
  await expectUsable(page, "clock");
});

test("thin evidence gives no code, and the code can be copied", async ({ page, context }) => {
  await set(page, "Seen in test 1", "1__4");
  await expect(headline(page)).toHaveText("Not known yet");
  await expect(page.locator("pre")).toHaveCount(0);
  await expectUsable(page, "not-known");
  await set(page, "Sent in test 1", "1347");
  await set(page, "Seen in test 1", "def cefg adefg ef");
  await expect(detail(page)).toContainText("upside down");
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await click(page, "Copy the code");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain("void encode");
  const overflow = (box: Element) => box.scrollHeight - box.clientHeight;
  expect(await page.locator("#display-answer").evaluate(overflow)).toBe(0);
});

test("no frame is captioned while several readings fit", async ({ page }) => {
  await choose(page, RECOVER);
  await expect(page.getByRole("group", { name: "Frame 1" })).toContainText("reads 51");
  await set(page, "Most faults", "3");
  await expect(headline(page)).toContainText("possible readings");
  await expect(page.getByRole("group", { name: "Frame 1" })).not.toContainText("reads");
});

test("thousands of readings are listed as text, and slow work shows", async ({ page }) => {
  await choose(page, "What can it turn into?");
  await set(page, "True reading", "1234");
  await set(page, "Most faults", "any");
  for (const listed of [48, 192, 768]) {
    await expect(page.locator("#results")).toContainText(`the first ${listed},`);
    await click(page, "Show more");
  }
  await click(page, "Show all 9999");
  await expect(page.locator("#results .aside")).toHaveCount(0);
  await expect(page.locator("#display-answer")).toBeFocused();
  expect(await page.locator("#results li").count()).toBeLessThan(300);
  const isBusy = await field(page, "True reading").evaluate((input: HTMLInputElement) => {
    input.value = "1235";
    input.dispatchEvent(new Event("input", { bubbles: true }));
    return document.getElementById("display-answer")?.ariaBusy;
  });
  expect(isBusy).toBe("true");
});

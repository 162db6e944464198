import { expect, test, type Page } from "@playwright/test";
import { cell, expectUsable, headline } from "./fixture";

test.use({ locale: "ko-KR" });

/** Names, code, and the letters of segments. */
const UNTRANSLATED = /fewest|English|JavaScript|JSON|Flip|graph6|CD4511|0x\w+|\b(off|[a-gp]+)\b/g;

async function expectKorean(page: Page, name: string): Promise<void> {
  await expect(page.locator(".view:not([hidden]) [aria-busy=true]")).toHaveCount(0);
  const texts = await page.evaluate(() => {
    const body = document.body.cloneNode(true) as HTMLElement;
    for (const code of body.querySelectorAll("pre, noscript, .segment")) code.replaceChildren();
    const attributes = [...body.querySelectorAll("*")].flatMap((part) =>
      ["aria-label", "title", "placeholder"].map((own) => part.getAttribute(own)),
    );
    return [document.title, body.textContent, ...attributes].join(" ");
  });
  expect(texts.replace(UNTRANSLATED, "").match(/[A-Za-z]{3,}/g)).toBeNull();
  await expectUsable(page, `ko-${name}`);
}

test("a Korean browser gets every view and message in Korean", async ({ page }) => {
  await page.goto("/");
  await expect(headline(page)).toHaveText("9번");
  await expectKorean(page, "enter");
  await page.locator("#board .cell").first().click();
  await page.locator("#follow").click();
  await expect(headline(page)).toHaveText("풀 수 없습니다");
  await expectKorean(page, "impossible");
  await page.locator("#open-paste").click();
  await page.locator("#paste textarea").fill("012\n120");
  await expect(page.locator("#paste-result")).toContainText("“상태 수”");
  await expectKorean(page, "paste");
  await page.locator("#cancel-paste").click();
  await page.locator("#picture-file").setInputFiles("picture/tests/screenshots/flip-3x3.png");
  await expect(page.locator("#use-picture")).toBeEnabled();
  await expectKorean(page, "picture");
  await page.locator("#cancel-picture").click();
  await page.locator("#display-tab").click();
  for (const mode of ["diagnose", "recover", "misread"]) {
    await page.locator(`[name=mode][value=${mode}]`).check();
    await expectKorean(page, mode);
  }
  await page.locator("#remote-tab").click();
  await expectKorean(page, "remote");
});

test("the switch outweighs the browser's language, and keeps the board and its undo", async ({
  page,
}) => {
  await page.goto("/");
  await page.locator("#board .cell").first().click();
  await page.getByTitle("English").click();
  await expect(cell(page, 1, 1)).toHaveClass(/lit/);
  await page.getByRole("button", { name: "Undo" }).click();
  await expect(headline(page)).toHaveText("9 presses");
  await expect(page.locator("html")).toHaveAttribute("lang", "en");
});

import { expect } from "@playwright/test";
import { click, detail, expectUsable, headline, set, test } from "./fixture";

test("broken keys change the route, and the keypad stays put", async ({ page }) => {
  await click(page, "Remote");
  await expect(detail(page)).toContainText("5 4 5 5, then + twice");
  await expectUsable(page, "remote");
  await page.setViewportSize({ width: 360, height: 820 });
  const place = await page.locator("#keypad").boundingBox();
  await click(page, "Key up is broken");
  await expect(detail(page)).toContainText("5 4 5 9, then - twice");
  await click(page, "Key down is broken");
  await expect(headline(page)).toHaveText("Unreachable");
  expect(await page.locator("#keypad").boundingBox()).toEqual(place);
  await expectUsable(page, "unreachable");
  await set(page, "Channel to reach", "321");
  await expect(headline(page)).toHaveText("3 presses");
});

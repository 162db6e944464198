import { expect } from "@playwright/test";
import { click, expectUsable, headline, set, test } from "./fixture";

test("a reading's misreadings are drawn with their changed segments", async ({ page }) => {
  await click(page, "Display");
  await set(page, "Lowest reading", "1");
  await set(page, "Highest reading", "48");
  await set(page, "Most faults", "5");
  await expect(headline(page)).toHaveText("30 other readings");
  await expect(
    page.getByRole("img", { name: "lower left of digit 2 stuck", exact: true }),
  ).toBeVisible();
  await expectUsable(page, "misread");
  await set(page, "True reading", "<b>");
  await expect(page.getByRole("status")).toContainText("`<b>`");
});

test("clicked segments give the true reading, over several frames too", async ({ page }) => {
  await click(page, "Display");
  await page.getByLabel("What does it really say?").check();
  await page.getByLabel("Kind of fault").selectOption("dead");
  await expect(headline(page)).toHaveText("It says 51");
  await expect(page.getByRole("status")).toContainText("The bottom of digit 1 is dead.");
  await set(page, "Most faults", "2");
  await expectUsable(page, "recover");

  await click(page, "Add frame");
  for (const segment of ["top", "lower right", "bottom", "lower left", "middle"]) {
    await page.getByRole("group", { name: "Frame 2" }).getByLabel(`Digit 2, ${segment}`).click();
  }
  await expect(headline(page)).toHaveText("No reading fits");
  await expectUsable(page, "misfit");
  await set(page, "Most faults", "");
  await set(page, "Step per frame", "1");
  await expect(headline(page)).toHaveText("It says 51");
});

test("broken keys change the route", async ({ page }) => {
  await click(page, "Remote");
  await expect(page.getByRole("status")).toContainText("5 4 5 5, then + twice");
  await expectUsable(page, "remote");
  await click(page, "Key up is broken");
  await expect(page.getByRole("status")).toContainText("5 4 5 9, then - twice");
  await click(page, "Key down is broken");
  await expect(headline(page)).toHaveText("Unreachable");
  await expectUsable(page, "unreachable");
  await set(page, "Channel to reach", "321");
  await expect(headline(page)).toHaveText("3 presses");
});

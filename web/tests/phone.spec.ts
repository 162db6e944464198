import { expect, type Page } from "@playwright/test";
import {
  allOn,
  cell,
  choose,
  click,
  expectUsable,
  lightsOf,
  paste,
  pick,
  set,
  test,
} from "./fixture";

test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });

/** A checkbox or a radio button is tapped through its label. */
async function expectLargeTargets(page: Page): Promise<void> {
  const small = await page
    .locator("button, input, select, textarea, summary, .cell")
    .evaluateAll((all) =>
      all.flatMap((control) => {
        const target = control.matches("[type=checkbox], [type=radio]")
          ? control.closest("label")!
          : control;
        const { width, height } = target.getBoundingClientRect();
        const isTapped =
          target.checkVisibility() && getComputedStyle(target).pointerEvents !== "none";
        return isTapped && Math.min(width, height) < 43.9
          ? [`${width}×${height} ${target.outerHTML.slice(0, 90)}`]
          : [];
      }),
    );
  expect(small).toEqual([]);
}

test("the board and its controls are on the first screen, and stay put", async ({ page }) => {
  for (const id of ["#clear", "#board", "#follow"])
    await expect(page.locator(id)).toBeInViewport({ ratio: 1 });
  const place = await page.locator("#board").boundingBox();
  for (const name of ["Show why", "Edit the board"]) {
    await cell(page, 1, 1).tap();
    await click(page, name);
    expect(await page.locator("#board").boundingBox()).toEqual(place);
  }
});

test("everything that is tapped is at least 44 px each way", async ({ page }) => {
  await expectLargeTargets(page);
  for (const game of ["hex", "cubes"]) {
    await pick(page, game);
    await expectLargeTargets(page);
  }
  await paste(page, allOn(12));
  await page.getByLabel("Large cells").check();
  await expectLargeTargets(page);
  for (const name of ["Paste", "Cancel", "Remote", "Display"]) {
    await click(page, name);
    await expectLargeTargets(page);
  }
});

test("the goal of a picture is in view beside the button that solves it", async ({ page }) => {
  await page.locator("#picture-file").setInputFiles("picture/tests/screenshots/flip-3x3.png");
  for (const id of ["#goals", "#lit-colours", "#use-picture"])
    await expect(page.locator(id)).toBeInViewport({ ratio: 1 });
  await page.getByRole("radio", { name: "All 1" }).tap();
  await expectLargeTargets(page);
});

test("no marked press is scrolled out of its well", async ({ page }) => {
  const tall = "11\n".repeat(60);
  const wiring = JSON.stringify({
    lights: Array(20).fill(1),
    buttons: Array.from({ length: 20 }, (_, light) => [light + 1]),
  });
  for (const text of [tall, allOn(30), wiring]) {
    await paste(page, text);
    await expect(page.locator(".press, #buttons strong:not(:empty)").first()).toBeVisible();
    const hidden = (well: Element) => [
      well.scrollHeight - well.clientHeight,
      well.scrollWidth - well.clientWidth,
    ];
    expect(await page.locator("#board-well").evaluate(hidden)).toEqual([0, 0]);
  }
});

test("a tap changes the hexagon under it and no other, at any size", async ({ page }) => {
  await pick(page, "hex");
  for (const size of ["5", "7", "3"]) {
    await set(page, "Rows", size);
    for (const hexagon of await page.locator("#board .cell").all()) {
      const [before, label] = [await lightsOf(page), await hexagon.getAttribute("aria-label")];
      await hexagon.tap();
      const changes = [...(await lightsOf(page))].filter((mark, at) => mark !== before[at]);
      const isHole = label!.endsWith("hole");
      expect([changes.length, (await hexagon.getAttribute("aria-label")) === label]).toEqual(
        isHole ? [0, true] : [1, false],
      );
    }
  }
});

test("six digits stay on one line, and a tap enlarges one", async ({ page }) => {
  const expectOneLineEach = async () => {
    const lines = (rows: Element[]) =>
      rows.map(
        (row) => new Set([...row.children].map((digit) => digit.getBoundingClientRect().top)).size,
      );
    expect(Math.max(...(await page.locator(".digits").evaluateAll(lines)))).toBe(1);
  };
  await click(page, "Display");
  await set(page, "Sent in test 1", "123456");
  await set(page, "Seen in test 1", "654321");
  await expect(page.locator(".labelled .digit")).toHaveCount(6);
  await expectOneLineEach();
  await choose(page, "What does it really say?");
  for (let digit = 2; digit < 6; digit++) await click(page, "Add digit");
  await page.locator("#frames .digit").nth(5).tap();
  await page.locator(".enlarged").getByLabel("Digit 6, top (a)").tap();
  await expect(page.locator("#frames .switches").getByLabel("Digit 6, top (a)")).toHaveClass(/lit/);
  await expectOneLineEach();
  await expectLargeTargets(page);
  await expectUsable(page, "six-digits");
});

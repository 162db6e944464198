import { crc32 } from "node:zlib";
import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import {
  choose,
  click,
  DEMO,
  expectLights,
  expectUsable,
  followPlan,
  headline,
  test,
} from "./fixture";

const READ = "#picture-board";
const screenshot = (name: string) => readFileSync(`picture/tests/screenshots/${name}.png`);

async function open(page: Page, buffer: Buffer): Promise<void> {
  await page
    .locator("#picture-file")
    .setInputFiles({ name: "board.png", mimeType: "image/png", buffer });
}

test("a screenshot of Flip is read, and solved to the goal that I name", async ({ page }) => {
  await open(page, screenshot("flip-7x4"));
  await expectLights(page, "0110101/0100011/1010111/0010111", READ);
  await choose(page, "All 1");
  await expectUsable(page, "picture");
  await click(page, "Solve this");
  await followPlan(page);
  await expectLights(page, Array(4).fill("1111111").join("/"));
});

test("which colour is lit is asked beside the button, and the picked game holds", async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.getByLabel("Game", { exact: true }).selectOption("lines");
  await open(page, screenshot("flip-3x3"));
  await expectLights(page, "111/111/101", READ);
  await expect(page.locator("#picture-result")).toContainText("its row and column");
  for (const id of ["#lit-doubt", "#use-picture"]) await expect(page.locator(id)).toBeInViewport();
  await choose(page, "First");
  await expectLights(page, "000/000/010", READ);
  await page.locator(`${READ} .cell`).first().click();
  await page.getByLabel("Top left corner").press("ArrowRight");
  await click(page, "Solve this");
  await expectLights(page, "100/000/010");
  await expect(page.getByLabel("Game", { exact: true })).toHaveValue("lines");
});

test("a box is dragged round a part, and a part of one colour is not solved", async ({ page }) => {
  await open(page, screenshot("lightsoff"));
  await expectLights(page, "00001/00011/00001/00000/00000", READ);
  const [from, to] = [
    (await page.getByLabel("Top left corner").boundingBox())!,
    (await page.getByLabel("Bottom right corner").boundingBox())!,
  ];
  const at = (x: number, y: number): [number, number] => [
    from.x + from.width / 2 + (x * (to.x - from.x)) / 5,
    from.y + from.height / 2 + (y * (to.y - from.y)) / 5,
  ];
  await page.mouse.move(...at(3, 2));
  await page.mouse.down();
  await page.mouse.move(...at(0, 5));
  await page.mouse.up();
  await expectLights(page, "111/111/111", READ);
  await expectUsable(page, "one-colour");
  await click(page, "Solve this");
  await expect(headline(page)).toHaveText("5 presses");
});

test("a picture of text has no grid, and offers no board", async ({ page }) => {
  await open(page, await page.locator("header").screenshot());
  await expect(page.locator("#picture-result")).toContainText("No grid was found");
  await expect(page.locator("#use-picture")).toBeDisabled();
  await expectUsable(page, "no-grid");
});

test("the size, the corners and single lights can be corrected", async ({ page }) => {
  await open(page, screenshot("lightsoff-played"));
  await expectLights(page, "11101/01101/10101/01101/01011", READ);
  for (const side of ["left", "right"]) {
    const [top, bottom] = [
      page.getByLabel(`Top ${side} corner`),
      page.getByLabel(`Bottom ${side} corner`),
    ];
    const [from, to] = [(await bottom.boundingBox())!, (await top.boundingBox())!];
    await bottom.hover();
    await page.mouse.down();
    await page.mouse.move(
      from.x + from.width / 2,
      from.y + from.height / 2 + 0.4 * (to.y - from.y),
    );
    await page.mouse.up();
  }
  await page.locator("#picture").getByLabel("Rows").fill("3");
  await page.keyboard.press("Tab");
  await expectLights(page, "11101/01101/10101", READ);
  await page.locator(`${READ} .cell`).first().click();
  await click(page, "Solve this");
  await expectLights(page, "01101/01101/10101");
});

test("a picture that is too large, or is none, is refused", async ({ page }) => {
  const vast = screenshot("flip-3x3");
  for (const side of [16, 20]) vast.writeUInt32BE(9000, side);
  vast.writeUInt32BE(crc32(vast.subarray(12, 29)), 29);
  for (const [bytes, cause] of [
    [vast, "million pixels"],
    [Buffer.alloc(31e6), "30 MB"],
    [Buffer.from("no picture"), "cannot read"],
  ] as const) {
    await open(page, bytes);
    await expect(page.getByRole("alert")).toContainText(cause);
  }
  await expectLights(page, DEMO);
  await expect(headline(page)).toHaveText("9 presses");
});

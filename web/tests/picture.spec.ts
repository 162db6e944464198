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
  field,
  headline,
  pick,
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
  await click(page, "Yes, solve this");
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
  await click(page, "Yes, solve this");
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
  await click(page, "Yes, solve this");
  await expect(headline(page)).toHaveText("5 presses");
});

/** Ruled boards side by side. A cell is dark, lit, or with a 2 part of the way between. */
async function drawn(page: Page, ...boards: string[]): Promise<Buffer> {
  const url = await page.evaluate((boards) => {
    const canvas = Object.assign(document.createElement("canvas"), {
      width: 300 * boards.length,
      height: 300,
    });
    const context = canvas.getContext("2d")!;
    context.fillStyle = "#fff";
    context.fillRect(0, 0, canvas.width, canvas.height);
    boards.forEach((board, index) =>
      board.split("/").forEach((row, y) =>
        [...row].forEach((state, x) => {
          context.fillStyle = ["#222244", "#ffcc00", "#b09018"][Number(state)]!;
          context.fillRect(300 * index + 50 + 40 * x, 50 + 40 * y, 36, 36);
        }),
      ),
    );
    return canvas.toDataURL();
  }, boards);
  return Buffer.from(url.split(",")[1]!, "base64");
}

test("one tap picks one of two boards, and an odd cell is marked as doubtful", async ({ page }) => {
  await open(page, await drawn(page, DEMO, "11011/10101/01210/10101/11011"));
  await click(page, "Left");
  await expectLights(page, DEMO, READ);
  await expect(page.locator(`${READ} .doubt`)).toHaveCount(0);
  await click(page, "Right");
  await expectLights(page, "11011/10101/01110/10101/11011", READ);
  await expect(page.locator(`${READ} [aria-label*="may be wrong"]`)).toHaveAccessibleName(
    /Row 3, column 3/,
  );
  await expectUsable(page, "doubtful");
});

test("a picture has as many states as the picked game, whatever colours it shows", async ({
  page,
}) => {
  await pick(page, "three");
  await open(page, await drawn(page, DEMO));
  await click(page, "Yes, solve this");
  await expectLights(page, DEMO);
  await expect(field(page, "States")).toHaveValue("3");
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
  for (let tap = 0; tap < 2; tap++) await click(page, "Fewer rows");
  await expectLights(page, "11101/01101/10101", READ);
  await page.locator(`${READ} .cell`).first().click();
  await click(page, "Yes, solve this");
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

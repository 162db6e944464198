import { expect } from "@playwright/test";
import { encode } from "../src/link";
import { click, headline, paste, set, test } from "./fixture";

/** Links as version 1 wrote them. They must open in every later version. */
const STORED_LINKS = [
  [
    "v1.lights.eyJjb2x1bW5zIjozLCJjZWxscyI6WzEsMSwxLDEsbnVsbCwxLDEsMSwxXSwic3RhdGVzIjoyLCJydWxlIjoiY3Jvc3MiLCJ3cmFwIjpmYWxzZSwidGFyZ2V0Ijoib2ZmIiwiYnV0dG9ucyI6bnVsbCwiaXNHcmlkIjp0cnVlfQ.ug8khr",
    "8 presses",
  ],
  [
    "v1.lights.eyJjb2x1bW5zIjoyLCJjZWxscyI6WzAsMV0sInN0YXRlcyI6NCwicnVsZSI6ImNyb3NzIiwid3JhcCI6ZmFsc2UsInRhcmdldCI6WzIsM10sImJ1dHRvbnMiOltbMV0sWzEsMl1dLCJpc0dyaWQiOmZhbHNlfQ.1ttktr5",
    "2 presses",
  ],
  [
    "v1.display.eyJtb2RlIjoicmVjb3ZlciIsInJlYWRpbmciOiIzNSIsImZyYW1lcyI6W1sxMDEsNl1dLCJmYXVsdHMiOiIiLCJraW5kIjoiZGVhZCIsImZvbnQiOiJzdGFuZGFyZCIsIm1pbiI6IiIsIm1heCI6IiIsInN0ZXAiOiIiLCJibGFua1plcm9zIjpmYWxzZSwiY2xvY2siOmZhbHNlfQ.ic7m6",
    "It says 51",
  ],
  [
    "v1.remote.eyJ0YXJnZXQiOiI1NDU3IiwiYnJva2VuIjpbIjYiLCI3IiwiOCJdLCJtaW4iOiIiLCJtYXgiOiIiLCJjaGFubmVscyI6IiIsIndpZHRoIjoiIiwid3JhcCI6ZmFsc2UsImNvbmZpcm0iOmZhbHNlLCJmcm9tIjoiMTAwIn0.3o70yw",
    "6 presses",
  ],
] as const;

test("stored links open", async ({ page }) => {
  for (const [fragment, answer] of STORED_LINKS) {
    await page.goto(`/#${fragment}`);
    await expect(headline(page)).toHaveText(answer);
  }
});

test("a copied link reproduces the puzzle", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await set(page, "States", "3");
  await paste(page, "012\n120\n201");
  await click(page, "Copy link");
  const other = await context.newPage();
  await other.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await expect(headline(other)).toHaveText("4 presses");
  await expect(other.getByLabel("States")).toHaveValue("3");
});

test("a damaged link gets a message and leaves the puzzle", async ({ page }) => {
  const [[whole]] = STORED_LINKS;
  for (const [fragment, cause] of [
    [whole.slice(0, -9), "cut short"],
    [whole.replace("v1", "v2"), "newer version"],
    [whole.replace("eyJ", "eyK"), "altered"],
    [encode({ view: "lights", state: { columns: 2 } }), "missing field"],
    [encode({ view: "remote", state: null }), "invalid type"],
    [encode({ view: "chess", state: {} }), "no puzzle"],
  ] as const) {
    await page.goto(`/#${fragment}`);
    await expect(page.getByRole("alert")).toContainText(cause);
    await expect(headline(page)).toHaveText("9 presses");
  }
});

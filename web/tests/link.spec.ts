import { expect } from "@playwright/test";
import { sealed } from "../src/link/hash";
import {
  allOn,
  choose,
  click,
  DEMO,
  expectLights,
  field,
  headline,
  items,
  paste,
  set,
  test,
} from "./fixture";

/** Links as each version wrote them. They must open in every later one. */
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
  [
    "v2.lights.mode=enter&rows=3&columns=3&states=3&cells=17wE&holes=1EAA&locked=1AQA.f9zkpd",
    "Impossible as it is",
  ],
  [
    "v2.lights.layout=wiring&rows=1&columns=2&states=4&target=own&buttons=2&cells=1Ag&goal=2Dg&gains=2Ug.1lsefui",
    "2 presses",
  ],
  [
    "v2.display.mode=recover&reading=35&frames=%5B%5B101%2C6%5D%5D&tests=%5B%7B%22sent%22%3A%221234%22%2C%22seen%22%3A%224321%22%7D%5D&kind=dead.r4rdl1",
    "It says 51",
  ],
  ["v2.remote.target=5457&from=100&broken=%5B%226%22%2C%227%22%2C%228%22%5D.j1u0f", "6 presses"],
] as const;

test("stored links open, also with the end of a sentence on them", async ({ page }) => {
  for (const end of ["", ")", ",", ").", "?utm_source=x"])
    for (const [fragment, answer] of STORED_LINKS) {
      await page.goto(`/#${fragment}${end}`);
      await expect(headline(page)).toHaveText(answer);
    }
});

test("a copied link is short, and reproduces the puzzle and the mode", async ({
  page,
  context,
  browser,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const copy = async () => {
    await click(page, "Copy link");
    return page.evaluate(() => navigator.clipboard.readText());
  };
  await paste(page, allOn(27));
  expect(new URL(await copy()).hash.length).toBeLessThan(200);

  await paste(page, "01_\n110\n101");
  await set(page, "States", "3");
  await choose(page, "Play");
  const other = await browser.newPage();
  await other.goto(await copy());
  await expectLights(other, "01_/110/101");
  await expect(field(other, "States")).toHaveValue("3");
  await expect(other.getByRole("radio", { name: "Play" })).toBeChecked();
});

test("a friend's link adds a board beside mine, and only once", async ({ page }) => {
  await paste(page, "11/10");
  for (const end of ["", ")"]) await page.goto(`/#${STORED_LINKS[0][0]}${end}`);
  await expect(items(page)).toHaveText([/3×3/, /2×2/, /5×5/]);
  await items(page).nth(1).click();
  await expectLights(page, "11/10");
});

test("a damaged link gets a message and leaves my puzzle, also on a reload", async ({ page }) => {
  const [[whole]] = STORED_LINKS;
  await expectLights(page, DEMO);
  await paste(page, "11/10");
  for (const [fragment, cause] of [
    [whole.replace("v1", "v3"), "newer version"],
    [whole.replace("eyJ", "eyK"), "altered"],
    [sealed("v1.remote.bnVsbA"), "does not describe"],
    [sealed("v2.lights.rows=99999&columns=99999"), "does not describe"],
    [sealed("v2.lights.rows=2&columns=2&states=1"), "from 2 to 256"],
    [sealed("v2.chess."), "no puzzle"],
    [whole.slice(0, -9), "cut short"],
  ] as const) {
    await page.goto(`/#${fragment}`);
    await expect(page.getByRole("alert")).toContainText(cause);
    await expectLights(page, "11/10");
  }
  await page.reload();
  await expectLights(page, "11/10");
  await page.goto(`/#${whole}`);
  await expect(page.getByRole("alert")).toBeEmpty();
});

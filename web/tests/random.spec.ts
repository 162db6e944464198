/** Random actions in two tabs. After each, every item but the one that was acted on must be as it was. */

import { expect, type Page } from "@playwright/test";
import { sealed } from "../src/link/hash";
import { choose, click, items, paste, pick, test } from "./fixture";

const STEPS = 60;

type Draw = <T>(choices: readonly T[]) => T;

interface Action {
  /** It is skipped unless this is in view. */
  needs?: string;
  /** Whether it may change the item in view. */
  edits?: boolean;
  run: (tab: Page, draw: Draw) => Promise<unknown>;
}

const LINKS = [
  "v2.lights.rows=2&columns=2&cells=1Bw",
  "v2.remote.target=12",
  "v2.display.reading=7",
].map(sealed);
const GAMES = ["classic", "wrapped", "three", "hex", "cubes"];

async function clickAny(tab: Page, selector: string, draw: Draw): Promise<void> {
  await draw(await tab.locator(selector).all()).click();
}

const ACTIONS: Record<string, Action> = {
  tap: { needs: "#board", edits: true, run: (tab, draw) => clickAny(tab, "#board .cell", draw) },
  rule: {
    needs: "[name=preset]",
    edits: true,
    run: (tab, draw) => tab.locator("[name=preset]").selectOption(draw(["hex", "square", "cross"])),
  },
  type: {
    needs: "[name='seen.0']",
    edits: true,
    run: (tab, draw) => tab.locator("[name='seen.0']").fill(draw(["1", "43", "abc"])),
  },
  breakKey: {
    needs: "#keypad",
    edits: true,
    run: (tab, draw) => clickAny(tab, "#keypad button", draw),
  },
  undo: {
    edits: true,
    run: (tab, draw) => tab.locator(draw(["#undo", "#undo", "#redo"])).click({ force: true }),
  },
  paste: {
    needs: "#open-paste",
    run: (tab, draw) => paste(tab, draw(["11/10", "101/010/111", "11\n10\n\n01\n11"])),
  },
  link: { run: (tab, draw) => tab.evaluate((link) => (location.hash = link), draw(LINKS)) },
  game: { needs: "[name=game]", run: (tab, draw) => pick(tab, draw(GAMES)) },
  play: {
    needs: "[name=purpose][value=play]",
    run: (tab, draw) => choose(tab, draw(["Play", "Solve my puzzle"])),
  },
  view: { run: (tab, draw) => click(tab, draw(["Lights Out", "Lights Out", "Display", "Remote"])) },
  open: { run: (tab, draw) => clickAny(tab, "#kept .item:not(:has-text('Pasted text'))", draw) },
  back: {
    run: (tab) => tab.evaluate("navigation.canGoBack && navigation.back().finished.then(() => 0)"),
  },
  forward: {
    run: (tab) =>
      tab.evaluate("navigation.canGoForward && navigation.forward().finished.then(() => 0)"),
  },
  reload: { run: (tab) => tab.reload() },
};

/** The saved text of each item, once both tabs agree on it. */
async function savedItems(tabs: Page[]): Promise<Record<string, string>> {
  const read = (tab: Page) =>
    tab.evaluate(() =>
      Object.entries<string>(localStorage)
        .filter(([key]) => key.startsWith("fewest.item."))
        .sort(),
    );
  let agreed: [string, string][] = [];
  await expect(async () => {
    agreed = await read(tabs[0]!);
    expect(await read(tabs[1]!)).toEqual(agreed);
    for (const tab of tabs) expect(await items(tab).count()).toBe(agreed.length);
  }).toPass({ intervals: [20] });
  return Object.fromEntries(agreed);
}

for (const seed of [1, 2, 3])
  test(`no action changes another item, with seed ${seed}`, async ({ page, context }) => {
    let state = seed * 7919;
    const draw: Draw = (choices) =>
      choices[(state = (state * 48271) % 2147483647) % choices.length]!;
    const [tabs, done, faults] = [[page, await context.newPage()], [] as string[], [] as Error[]];
    tabs[1]!.on("pageerror", (error) => faults.push(error));
    await tabs[1]!.goto("/");
    let before = await savedItems(tabs);
    while (done.length < STEPS) {
      const [tab, [name, { needs, edits, run }]] = [
        draw([page, ...tabs]),
        draw(Object.entries(ACTIONS)),
      ];
      if (needs && !(await tab.locator(needs).isVisible())) continue;
      done.push(name);
      const inView = `fewest.item.${await tab.locator("#kept li:has([aria-current])").getAttribute("data-id")}`;
      await run(tab, draw);
      const after = await savedItems(tabs);
      const changed = Object.keys(before).filter((key) => after[key] !== before[key]);
      expect(
        changed.filter((key) => !(edits && key === inView && key in after)),
        done.join(),
      ).toEqual([]);
      before = after;
    }
    expect(Object.keys(before).length).toBeGreaterThan(5);
    expect(faults).toEqual([]);
  });

/** Each test has a host of its own, with a copy of the page in a folder. */

import * as fs from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { test as base, expect, type Page } from "@playwright/test";
import { click, headline } from "./fixture";

const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};
const RELEASE = fs.readdirSync("dist").find((name) => /^\d+$/.test(name)) ?? "";

const test = base.extend<{ host: { url: string; folder: string; close: () => void } }>({
  host: async ({ page }, use, info) => {
    const root = info.outputPath();
    fs.cpSync("dist", join(root, "fewest"), { recursive: true });
    const server = createServer(({ url = "" }, response) => {
      const file = join(root, url.replace(/\/$/, "/index.html"));
      if (fs.existsSync(join(root, "down"))) return response.writeHead(502).end();
      if (!fs.existsSync(file)) return response.writeHead(404).end();
      response.writeHead(200, {
        "content-type": TYPES[extname(file)] ?? "",
        "cache-control": "max-age=600",
      });
      response.end(fs.readFileSync(file));
    });
    await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
    const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/fewest/`;
    const close = () => server.close().closeAllConnections();
    await use({ url, folder: join(root, "fewest"), close });
    await page.close();
    close();
  },
});

async function expectCached(page: Page, release: string): Promise<void> {
  const releases = () =>
    page.evaluate(async () => (await caches.keys()).map((name) => name.split(" ").at(-1)));
  await expect.poll(releases).toEqual([release]);
  await expect
    .poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state))
    .toBe("activated");
}

test("the page opens offline, and takes a new release whole", async ({ page, host }) => {
  await page.goto(host.url);
  await expectCached(page, RELEASE);

  fs.renameSync(join(host.folder, RELEASE), join(host.folder, "77"));
  for (const name of ["index.html", "service-worker.js"]) {
    const file = join(host.folder, name);
    fs.writeFileSync(file, fs.readFileSync(file, "utf8").replaceAll(RELEASE, "77"));
  }
  await page.reload();
  await expect(page.locator("script")).toHaveAttribute("src", "77/main.js");
  await expect(headline(page)).toHaveText("9 presses");
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expectCached(page, "77");

  fs.writeFileSync(join(host.folder, "../down"), "");
  await page.reload();
  await expect(headline(page)).toHaveText("9 presses");

  host.close();
  await page.reload();
  await click(page, "Remote");
  await expect(headline(page)).toHaveText("6 presses");
});

test("the page can be installed", async ({ page, host, context }) => {
  await page.goto(host.url);
  await expectCached(page, RELEASE);
  const session = await context.newCDPSession(page);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
});

test("opened from disk, or without its solver, the page says so", async ({ page, host }) => {
  await page.goto(pathToFileURL(join(host.folder, "index.html")).href);
  await expect(page.getByRole("alert")).toContainText("opened from disk");
  fs.rmSync(join(host.folder, RELEASE, "first_bg.wasm"));
  await page.goto(host.url);
  await expect(page.getByRole("alert")).toContainText("first_bg.wasm, is missing");
});

test("the first view loads under 450 KB gzipped", async ({ page, host }) => {
  const paths = new Set<string>();
  page.on(
    "request",
    (request) =>
      request.url().startsWith(host.url) &&
      paths.add(request.url().slice(host.url.length) || "index.html"),
  );
  await page.goto(host.url);
  await expect(headline(page)).toHaveText("9 presses");
  await expectCached(page, RELEASE);
  const sizes = [...paths].map((path) => gzipSync(fs.readFileSync(join("dist", path))).length);
  const total = sizes.reduce((sum, size) => sum + size);
  console.log(`The first view is ${Math.round(total / 1000)} KB gzipped.`);
  expect([...paths]).toContain(`${RELEASE}/first_bg.wasm`);
  expect(total).toBeLessThan(450_000);
});

import { execSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

const port = process.env.PORT ?? "8731";
const chromium =
  process.env.CHROMIUM ?? execSync("command -v chromium", { encoding: "utf8" }).trim();

export default defineConfig({
  testDir: "tests",
  projects: [{ name: "tests" }, { name: "bench", testMatch: "*.bench.ts" }],
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: { baseURL: `http://127.0.0.1:${port}`, launchOptions: { executablePath: chromium } },
  webServer: {
    command: "npm run serve",
    env: { PORT: port },
    stderr: "ignore",
    url: `http://127.0.0.1:${port}`,
  },
});

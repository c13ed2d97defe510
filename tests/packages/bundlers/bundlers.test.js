// A game that has the package installed runs in Chromium, from each bundler with no configuration.
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { after, test } from "node:test";
import { promisify } from "node:util";
import { chromium } from "playwright-core";
import * as vite6 from "vite6";
import * as vite7 from "vite7";
import * as vite8 from "vite8";
import webpack from "webpack";

process.chdir(import.meta.dirname);
const browser = await chromium.launch({
  executablePath: execSync("command -v chromium || command -v chromium-browser", { encoding: "utf8" }).trim(),
});
after(() => browser.close());

async function plays(open) {
  const page = await browser.newPage();
  const said = new Promise((resolve) => {
    page.on("console", (message) => message.type() !== "debug" && resolve(message.text()));
    page.on("pageerror", (error) => resolve(error.message));
  });
  await open(page);
  assert.equal(await said, "moved 1.00");
  await page.close();
}

const timeout = 120_000;
const quiet = () => ({ logLevel: "error" });

for (const [name, vite] of Object.entries({ vite6, vite7, vite8 })) {
  for (const [mode, serve] of Object.entries({
    dev: async () => (await vite.createServer(quiet())).listen(),
    build: async () => (await vite.build(quiet()), vite.preview(quiet())),
  })) {
    test(`${name} ${mode}`, { timeout }, async (context) => {
      // Each sets it for itself, and would take the last one's.
      delete process.env.NODE_ENV;
      const server = await serve();
      context.after(() => server.close());
      await plays((page) => page.goto(server.resolvedUrls.local[0]));
    });
  }
}

test("webpack", { timeout }, async () => {
  const stats = await promisify(webpack)({ mode: "production" });
  assert.deepEqual(stats.compilation.errors, []);
  await plays((page) => page.addScriptTag({ path: "dist/main.js" }));
});

// node browser.mjs FOLDER PICTURE plays a web export of the example in Chromium, and prints its console.
// It plays the tour undrawn, then clicks and walks as a player would, and takes a picture.
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { chromium } from "playwright-core";

// An unoptimised engine, drawn in software.
const timeout = 20 * 60 * 1000;
const [folder, picture] = process.argv.slice(2);
const browser = await chromium.launch({
  executablePath: execSync("command -v chromium || command -v chromium-browser", { encoding: "utf8" }).trim(),
  args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
});

// Emscripten reports a slow load on the error console, every ten seconds.
const stillLoading = /^(still waiting on run dependencies:|dependency: .*|\(end of list\))$/;
const isError = (message) => message.type() === "error" && !stillLoading.test(message.text());

function stop(why) {
  console.log(`ERROR: ${why}`);
  process.exit(1);
}

/** Starts the game with these arguments. `said` waits for a line in its console. */
async function open(args) {
  const page = await browser.newPage({ viewport: { width: 640, height: 360 } });
  page.setDefaultTimeout(timeout);
  page.on("console", (message) => (isError(message) ? stop(message.text()) : console.log(message.text())));
  page.on("pageerror", (error) => stop(error.stack || error.message));
  await page.route("**/*", async (route) => {
    const path = join(folder, new URL(route.request().url()).pathname);
    if (!path.endsWith(".html")) return route.fulfill({ path });
    const body = (await readFile(path, "utf8")).replace('"args":[]', `"args":${JSON.stringify(args)}`);
    return route.fulfill({ body, contentType: "text/html" });
  });
  await page.addInitScript(() => {
    const request = Element.prototype.requestPointerLock;
    Element.prototype.requestPointerLock = function () {
      if (!navigator.userActivation.isActive) console.error("The pointer was asked for before a click");
      return request.call(this);
    };
  });
  await page.goto("http://localhost/index.html", { waitUntil: "commit" });
  return { page, said: (line) => page.waitForEvent("console", (message) => message.text() === line) };
}

const tour = await open(["--fixed-fps", "60", "--disable-render-loop", "--audio-driver", "Dummy"]);
await tour.said("The witness has left");
await tour.page.close();

const { page, said } = await open(["--audio-driver", "Dummy", "--", "--by-hand"]);
await said("Waiting for a click");
await Promise.all([said("The pointer is captured"), page.mouse.click(320, 180)]);
await Promise.all([said("The hero has walked"), page.keyboard.down("w")]);
await page.keyboard.up("w");
assert.ok(await page.evaluate(() => document.pointerLockElement !== null), "the browser gave the pointer");
await page.screenshot({ path: picture });
await browser.close();

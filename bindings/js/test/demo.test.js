// Plays the built demo in Chromium. Screenshots go to build/demo.
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { basename } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

const project = fileURLToPath(new URL("../../../", import.meta.url));

test("the demo locks, circles, strafes, cuts and tunes", { timeout: 400_000 }, async (context) => {
  const server = createServer(async ({ url }, response) => {
    const file = await readFile(`${project}dist/demo/${basename(url) || "index.html"}`).catch(() => undefined);
    response.writeHead(file ? 200 : 404, { "content-type": url.endsWith(".js") ? "text/javascript" : "text/html" }).end(file);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  context.after(() => server.close());
  const browser = await chromium.launch({
    executablePath: execSync("command -v chromium || command -v chromium-browser", { encoding: "utf8" }).trim(),
    args: ["--enable-unsafe-swiftshader"],
  });
  context.after(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  page.setDefaultTimeout(120_000);
  const errors = [];
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  page.on("pageerror", (error) => errors.push(error.message));

  const shows = (id, text) => page.waitForFunction(([id, text]) => document.getElementById(id).textContent === text, [id, text]);
  const look = (name) => page.screenshot({ path: `${project}build/demo/${name}.png` });
  const radius = () => page.evaluate("Math.hypot(character.position.x - 0.5, character.position.z + 9)");
  await page.goto(`http://127.0.0.1:${server.address().port}/`);
  await shows("lock", "none");

  await page.keyboard.press("q");
  await shows("lock", "1");
  const before = await radius();
  await page.keyboard.down("d");
  await page.waitForFunction("character.position.x > 1.5");
  await look("lock");
  await page.keyboard.up("d");
  assert.ok(Math.abs((await radius()) - before) < 1e-4);
  await page.keyboard.press("q");
  await shows("lock", "none");

  await page.keyboard.press("2");
  await page.mouse.move(800, 300);
  await page.mouse.down({ button: "right" });
  await page.waitForFunction("document.pointerLockElement");
  await page.keyboard.down("s");
  await shows("strafe", "backpedal");
  await look("strafe");
  await page.keyboard.up("s");
  await page.mouse.up({ button: "right" });
  await shows("strafe", "off");

  const yaw = await page.evaluate("player.pose.yaw");
  await page.mouse.move(800 - (yaw + 90) / 0.12, 300);
  await page.waitForFunction("Math.abs(player.pose.yaw + 90) < 1");
  await page.keyboard.press("3");
  await page.keyboard.down("w");
  await shows("camera", "reverse shot");
  await page.waitForFunction("character.position.x < -21");
  assert.equal(await page.textContent("#controls"), "kept");
  await page.keyboard.up("w");
  await look("cut");
  await page.evaluate("document.exitPointerLock()");

  await page.getByLabel("speed (m/s)", { exact: true }).fill("7");
  await page.waitForFunction("player.controller.settings.move.speed === 7");
  await page.setInputFiles("input[type=file]", { name: "<b>.toml", mimeType: "text/plain", buffer: Buffer.from("move.sped = 1") });
  await shows("message", "<b>.toml:1: move.sped is not a setting; the nearest is move.speed");

  // No real gamepad can be plugged in here, so the browser's list of them is replaced.
  await page.keyboard.press("Enter");
  await page.evaluate("navigator.getGamepads = () => [null, { mapping: 'standard', axes: [0, 1, 0, 0], buttons: { 6: { pressed: true } } }]");
  await shows("strafe", "backpedal");
  assert.deepEqual(errors, []);
});

// Devices in Chromium, in a game that is part of another page.
import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { openPage } from "./browser.js";

const contents = `
  import { Devices } from "bearing-controller/three";
  const root = document.body.appendChild(document.createElement("div")).attachShadow({ mode: location.hash.slice(1) });
  root.innerHTML = "<canvas></canvas><input>";
  Object.assign(globalThis, { root, devices: new Devices(root.firstChild) });`;

test("in a shadow root the mouse looks and a field keeps its keys, and forbidden gamepads are done without", { timeout: 300_000 }, async (context) => {
  const stdin = { contents, resolveDir: fileURLToPath(new URL(".", import.meta.url)) };
  const { outputFiles: [game] } = await build({ stdin, bundle: true, format: "esm", write: false });
  const files = { "index.html": '<link rel="icon" href="data:,"><body>', "game.html": '<body><script type="module" src="game.js"></script>', "game.js": game.contents };
  const page = await openPage(context, (name) => files[name], { viewport: { width: 500, height: 400 } });
  for (const mode of ["open", "closed"]) {
    await page.evaluate(`document.body.innerHTML = '<iframe src="game.html#${mode}" allow="gamepad \\'none\\'" width="480" height="300"></iframe>'`);
    const frame = await (await page.waitForSelector("iframe")).contentFrame();
    await frame.waitForFunction("globalThis.devices");
    await assert.rejects(frame.evaluate("navigator.getGamepads()"), /SecurityError|permissions policy/);

    await frame.evaluate("root.lastChild.focus()");
    await page.keyboard.down("w");
    assert.deepEqual(await frame.evaluate("[document.hasFocus(), devices.poll().move.y, root.lastChild.value]"), [true, 0, "w"]);
    await page.keyboard.up("w");

    await page.mouse.click(100, 100);
    await frame.waitForFunction("root.pointerLockElement");
    await page.mouse.move(150, 100);
    await frame.waitForFunction("devices.poll().mouse.x !== 0");
    await page.keyboard.down("w");
    assert.equal(await frame.evaluate("devices.poll().move.y"), 1);
    await page.keyboard.up("w");
    await frame.evaluate("document.exitPointerLock()");
  }
});

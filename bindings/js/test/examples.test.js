// Bundles each example and plays it in Chromium.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { characterFile, levelFile, openPage } from "./browser.js";

const folder = fileURLToPath(new URL("../examples/", import.meta.url));

async function play(context, name, more = "") {
  const stdin = { contents: readFileSync(folder + name, "utf8") + more, resolveDir: folder, loader: "tsx" };
  const { outputFiles: [game] } = await build({ stdin, bundle: true, format: "esm", jsx: "automatic", write: false });
  const files = { "index.html": readFileSync(`${folder}index.html`), "game.js": game.contents, "level.glb": await levelFile(), "character.glb": await characterFile() };
  return openPage(context, (file) => files[file], { viewport: { width: 320, height: 240 } });
}

test("a glTF character falls to a glTF level's floor and runs, animated and nose first, to its wall", { timeout: 300_000 }, async (context) => {
  const page = await play(context, "gltf.ts", "Object.assign(globalThis, { character, player });");
  await page.waitForFunction("globalThis.character?.position.y < -1.99");
  assert.ok(await page.evaluate("player.pose.position.z < 4"), "the wall behind holds the camera in");
  await page.keyboard.down("s");
  await page.waitForFunction("character.position.z > 3.64 && character.getObjectByName('hips').position.x > 0.09");
  await page.keyboard.up("s");
  // The model leans as it stops, and then stands upright.
  await page.waitForFunction("Math.abs(character.getObjectByName('nose').getWorldPosition(character.position.clone()).z - (4 - 0.35 + 0.3)) < 0.02");
});

test("the React Three Fiber example walks, jumps and locks on", { timeout: 300_000 }, async (context) => {
  const page = await play(context, "fiber.tsx"), feet = "scene.getObjectByName('character').position";
  await page.waitForSelector(".bearing-touch", { state: "attached" });
  await page.keyboard.press("q");
  await page.waitForFunction("globalThis.scene?.getObjectByName('enemy').material.color.getHexString() === 'ffd700'");
  await page.keyboard.press("Space");
  await page.waitForFunction(`${feet}.y > 0.8`);
  await page.keyboard.down("w");
  await page.waitForFunction(`${feet}.z < -2 && ${feet}.y < 0.01`);
  assert.equal(await page.locator(".bearing-touch").count(), 1);
});

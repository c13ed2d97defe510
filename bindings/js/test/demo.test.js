// Plays the built demo in Chromium. Screenshots go to build/demo; BEARING_PIXELS=1 makes them sharp.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { settingsTable } from "bearing-controller";
import { characterFile, levelFile, openPage, screenshot } from "./browser.js";
import { near } from "./support.js";

const project = fileURLToPath(new URL("../../../", import.meta.url));

async function openDemo(context, options) {
  const page = await openPage(context, (name) => readFile(`${project}dist/demo/${name}`), options);
  const until = (condition) => page.waitForFunction(condition);
  const loaded = () => until("!document.getElementById('loading')");
  await loaded();
  return {
    page, until, loaded,
    shows: (id, text) => page.waitForFunction(([id, text]) => document.getElementById(id).textContent === text, [id, text]),
    look: (name) => screenshot(page, `${project}build/demo/${name}.png`),
    setting: (key) => page.evaluate(`player.controller.settings.${key}`),
  };
}

test("the demo on a desktop", { timeout: 600_000 }, async (context) => {
  const { page, until, loaded, shows, look, setting } = await openDemo(context, { viewport: { width: 1000, height: 800 } });
  const click = (name) => page.getByRole("button", { name, exact: true }).first().click({ force: true });
  const row = (key) => page.locator(`#settings [data-key="${key}"]`);
  async function enter(key, text) {
    await page.fill("#find", key);
    await row(key).locator("[type=text]").fill("");
    await page.keyboard.type(`${text}\n`);
  }
  const drop = (name, bytes) => page.evaluate(([name, bytes]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  }, [name, [...bytes]]);

  await context.test("locks, circles, strafes and cuts", async () => {
    const radius = () => page.evaluate("Math.hypot(character.position.x - 0.5, character.position.z + 9)");
    near(await setting("camera.aspect"), 1000 / 800);
    await page.keyboard.press("q");
    await shows("lock", "1");
    const before = await radius();
    await page.keyboard.down("d");
    await until("character.position.x > 1.5");
    await page.keyboard.up("d");
    near(await radius(), before, 1e-3);
    await look("lock");
    await page.keyboard.press("q");
    await shows("lock", "none");

    await page.keyboard.press("2");
    await page.mouse.move(600, 300);
    await page.mouse.down({ button: "right" });
    await until("document.pointerLockElement");
    await page.keyboard.down("s");
    await shows("strafe", "backpedal");
    await page.keyboard.up("s");
    await page.mouse.up({ button: "right" });
    await shows("strafe", "off");
    const yaw = await page.evaluate("player.pose.yaw");
    await page.mouse.move(600 - (yaw - 30) / 0.12, 300);
    await until("Math.abs(player.pose.yaw - 30) < 1");

    await page.keyboard.press("3");
    await until("Math.abs(player.pose.yaw + 90) < 1");
    await page.keyboard.down("w");
    await shows("camera", "reverse shot");
    await until("character.position.x < -21");
    assert.equal(await page.textContent("#controls"), "kept");
    await page.keyboard.up("w");
    await page.evaluate("document.exitPointerLock()");
    await page.keyboard.press("1");
  });

  await context.test("the panel has every setting, and leaves the keys to the game", async () => {
    await click("Tune");
    const keys = await page.$$eval("#settings .setting", (rows) => rows.map((each) => each.dataset.key));
    assert.deepEqual([...keys, "camera.aspect"].sort(), settingsTable.map(({ key }) => key).sort());
    await page.keyboard.down("w");
    await page.locator("summary").first().click({ force: true });
    await page.keyboard.up("w");
    await until("player.devices.input.move.y === 0");
    await page.keyboard.press("Space");
    await until("character.position.y > 0.5");
    assert.ok(await page.evaluate("document.querySelector('details').open"));
  });

  await context.test("a typed value is taken whole or refused aloud", async () => {
    await enter("move.speed", "20");
    for (const [key, text] of [["move.speed", "-5"], ["move.speed", "fast"], ["strafe.swing_rate", "0"], ["camera.min_pitch", "80"]]) {
      const before = await setting(key);
      await enter(key, text);
      assert.equal(await setting(key), before);
      assert.match(await row(key).textContent(), new RegExp(`${text} was refused: .*must`));
    }
    assert.equal(await setting("move.speed"), 20);
    await look("panel");
  });

  await context.test("the address carries the tuning, and the panel and the help are true to it", async () => {
    const pressed = () => page.locator("#presets [aria-pressed=true]").allTextContents();
    await click("tank");
    assert.deepEqual(await pressed(), ["tank"]);
    assert.doesNotMatch(await page.textContent("#help"), /strafe/);
    await enter("move.speed", "7");
    assert.deepEqual(await pressed(), []);
    await until("location.hash === '#preset=tank&move.speed=7'");
    await page.reload();
    await loaded();
    assert.deepEqual([await setting("move.travel"), await setting("move.speed")], ["tank", 7]);
    await page.evaluate("location.hash = 'move.speed=1&<b>=2'");
    await shows("message", "The link's tuning was not used: <b> is not a setting");
    await page.evaluate("location.hash = 'strafe.mode=lock&look.invert_y=true&lock_on.sight_mask=0,3'");
    await until("player.controller.settings.look.invert_y");
    assert.deepEqual(await setting("lock_on.sight_mask"), [0, 3]);
  });

  await context.test("takes a visitor's files, and says what is wrong with bad ones", async () => {
    await page.setInputFiles("#picker", { name: "<b>.toml", mimeType: "text/plain", buffer: Buffer.from("move.sped = 1") });
    await shows("message", "<b>.toml:1: move.sped is not a setting; the nearest is move.speed");
    await drop("cut.glb", (await levelFile()).subarray(0, 200));
    await shows("message", "cut.glb cannot be used: it is not a whole glTF file");
    await drop("level.glb", await levelFile());
    await until("body.grounded && Math.abs(character.position.y + 2) < 0.01");
    await drop("character.glb", await characterFile());
    await until("character.getObjectByName('hips')");
    await page.keyboard.down("w");
    await until("character.getObjectByName('hips').position.x > 0.09");
    await until("character.position.z < -3.64");
    await page.keyboard.up("w");
    assert.ok(await page.evaluate("character.getObjectByName('nose').getWorldPosition(body.position.clone()).z < -3.85"));
  });

  await context.test("reads a gamepad", async () => {
    // No real gamepad can be plugged in here, so the browser's list of them is replaced.
    await page.evaluate("navigator.getGamepads = () => [null, { mapping: 'standard', axes: [0, 1, 0, 0], buttons: { 6: { pressed: true } } }]");
    await shows("strafe", "backpedal");
  });
});

test("the demo on a phone moves, looks, pinches, jumps and tunes", { timeout: 600_000 }, async (context) => {
  const { page, until, shows, look, setting } = await openDemo(context, { viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true });
  const browser = await page.context().newCDPSession(page);
  const touch = (type, ...points) => browser.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
  const tap = (name) => page.getByRole("button", { name, exact: true }).tap({ force: true });
  await look("phone");

  await touch("touchStart", [90, 680]);
  await touch("touchMove", [90, 600]);
  await until("character.position.z < -1");
  await touch("touchStart", [90, 600], [200, 300]);
  await touch("touchMove", [90, 600], [300, 300]);
  await until("Math.abs(player.pose.yaw - 30) < 1 && player.devices.input.move.y === 1");
  await touch("touchEnd");
  await until("player.devices.input.move.y === 0");

  const distance = await setting("camera.distance");
  await touch("touchStart", [160, 300], [220, 300]);
  await touch("touchMove", [130, 300], [250, 300]);
  await touch("touchEnd");
  await until(`Math.abs(player.controller.settings.camera.distance - ${distance / 2}) < 0.01`);

  await tap("Arena");
  await tap("Jump");
  await until("character.position.y > 0.5");
  await tap("Lock");
  await shows("lock", "1");
  assert.equal(await page.evaluate("document.pointerLockElement"), null);

  await tap("Tune");
  await until("Math.abs(player.controller.settings.camera.aspect - 390 / (0.52 * 780)) < 0.01");
  const picture = await page.locator("canvas").boundingBox(), panel = await page.locator("#panel").boundingBox();
  assert.ok(picture.y + picture.height <= panel.y + 1);
  await look("phone-panel");
});

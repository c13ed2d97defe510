// Plays the built demo in Chromium.
import assert from "node:assert/strict";
import { test } from "node:test";
import { settingsTable } from "bearing-controller";
import { characterFile, levelFile } from "./browser.js";
import { openDemo } from "./demo.js";
import { near } from "./support.js";

test("the demo on a desktop", { timeout: 600_000 }, async (context) => {
  const { page, until, loaded, shows, look, setting, click, row, enter, drop } = await openDemo(context, { viewport: { width: 1000, height: 800 } });

  await context.test("three swings lunge at an enemy and fell it, a roll ends a swing, and a blow knocks back", async () => {
    // It is counted in the page, where no frame is missed.
    await page.evaluate(() => {
      const { update } = player, seen = (globalThis.seen = { swings: new Set() });
      player.update = (dt) => {
        const motion = update.call(player, dt);
        if (fight.swing) seen.swings.add(fight.swing.index);
        seen.lunged ||= motion.lunging;
        seen.blended ||= motion.blending;
        return (seen.motion = motion);
      };
    });
    const press = (code) => `for (const type of ["keydown", "keyup"]) dispatchEvent(new KeyboardEvent(type, { code: "${code}" }))`;
    await look("start");
    await page.evaluate("globalThis.foe = fight.enemies.find(({ kind }) => kind.speed > 2); fight.enemies = [foe]");
    await until("foe.object.position.z > 56.1 || (player.teleport({ x: -3, y: 0, z: 64 }, 0), false)");
    await until("seen.motion.softTarget === foe.points[0].id");
    await until(`foe.health === 0 || (() => { ${press("KeyF")} })()`);
    assert.deepEqual(await page.evaluate("[[...seen.swings], seen.lunged, fight.health]"), [[0, 1, 2], true, 5]);

    await until("!fight.swing");
    assert.deepEqual(await page.evaluate(`{
      ${press("KeyF")}; const { lunging } = player.update(0.01);
      ${press("KeyE")}; const after = player.update(0.01);
      [lunging, after.lunging, after.dodging, fight.swing === undefined];
    }`), [true, false, true, true]);

    await page.evaluate("foe.reset(); player.teleport({ x: -3, y: 0, z: 60 }, 0)");
    await shows("health", "♥♥♥♥♡");
    await until("character.position.z > 61");
    await page.evaluate("document.getElementById('playground').click()");
  });

  await context.test("a swap of shoulders keeps the crosshair on an enemy, a shot lands under it, and a hit shakes the view", async () => {
    await page.keyboard.press("3");
    await page.keyboard.press("t");
    await until("seen.motion.aiming === 1 && character.position.x === 30");
    const { swapped, missed, offCentre, health, shaken } = await page.evaluate(`{
      const drone = fight.enemies.find(({ object }) => object.position.x === 33), at = drone.object.position;
      for (let i = 0; i < 20; i++) {
        const { x, y, z } = at.clone().sub(camera.position).normalize(), degrees = 180 / Math.PI;
        player.controller.turnView(Math.atan2(x, -z) * degrees - player.pose.yaw, Math.asin(y) * degrees - player.pose.pitch);
        player.update(0.02);
      }
      player.beforeStep = ((usual) => (input) => {
        input.swapShoulder = true;
        (player.beforeStep = usual)(input);
      })(player.beforeStep);
      const side = camera.position.x;
      for (let i = 0; i < 40; i++) player.update(0.02);
      const swapped = side - camera.position.x, missed = at.clone().sub(camera.position).cross(camera.getWorldDirection(at.clone())).length();
      const { yaw, pitch } = player.pose;
      fight.act(true, true);
      camera.updateMatrixWorld();
      const { x, y } = fight.shotAt.clone().project(camera);
      player.update(0.05);
      ({ swapped, missed, offCentre: Math.hypot(x, y), health: drone.health, shaken: Math.hypot(player.pose.yaw - yaw, player.pose.pitch - pitch) });
    }`);
    assert.ok(swapped > 1, `${swapped}`);
    near(missed, 0, 0.05);
    near(offCentre, 0, 1e-3);
    assert.equal(health, 2);
    assert.ok(shaken > 0.01, `${shaken}`);
    await look("aim");
    await page.keyboard.press("t");
  });

  await context.test("locks, circles, strafes and blends", async () => {
    await page.keyboard.press("2");
    await until("character.position.x === 0 && seen.motion.aiming === 0");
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

    await page.keyboard.press("3");
    await page.mouse.move(600, 300);
    await page.mouse.down({ button: "right" });
    await until("document.pointerLockElement && seen.motion.aiming === 1");
    await page.mouse.up({ button: "right" });
    await until("seen.motion.aiming === 0");
    await page.keyboard.down("c");
    await page.keyboard.down("s");
    await shows("strafe", "backpedal");
    await page.keyboard.up("s");
    await page.keyboard.up("c");
    await shows("strafe", "off");
    const yaw = await page.evaluate("player.pose.yaw");
    await page.mouse.move(600 - (yaw - 30) / 0.12, 300);
    await until("Math.abs(player.pose.yaw - 30) < 1");

    await page.keyboard.press("5");
    await until("Math.abs(player.pose.yaw + 90) < 1");
    await page.keyboard.down("w");
    await shows("camera", "reverse shot");
    await until("character.position.x < -21");
    assert.equal(await page.textContent("#controls"), "kept");
    assert.ok(await page.evaluate("seen.blended"));
    await page.keyboard.up("w");
    await page.evaluate("document.exitPointerLock()");
    await page.keyboard.press("2");
  });

  await context.test("anywhere across its door, the blend into the hall keeps the character in the picture and in sight", async () => {
    const runs = await page.evaluate(() => [-1.7, -1.6, -1.5, -1.25, -1, -0.5, 0, 0.5, 1, 1.25, 1.5, 1.6, 1.7].map((z) => {
      const run = { z, blended: false, lost: 0 };
      const shows = (height) => {
        const to = character.position.clone().setY(height), { x, y, z: depth } = to.clone().project(camera);
        return Math.max(Math.abs(x), Math.abs(y), Math.abs(depth)) < 1 && player.world.castRay({ from: camera.position, to, layers: 1, target: 0 }) === 1;
      };
      player.teleport({ x: -13, y: 0, z }, -90);
      player.input.bearing.go = { x: -1, y: 0, z: 0 };
      for (let i = 0; i < 180; i++) {
        run.blended = player.update(1 / 60).blending || run.blended;
        camera.updateMatrixWorld();
        if (!shows(1) && !shows(1.6)) run.lost++;
      }
      player.input.bearing.go = undefined;
      return run;
    }));
    assert.deepEqual(runs, runs.map(({ z }) => ({ z, blended: true, lost: 0 })));
  });

  await context.test("crouches through the crawlway, climbs the stairs, swims, dives and pushes a crate", async () => {
    await page.keyboard.press("7");
    await until("Math.abs(player.pose.yaw + 90) < 1 && character.position.z > 16");
    await look("pool");
    await page.keyboard.down("w");
    await until("body.result.wallNormal.x > 0.9");
    assert.ok(await page.evaluate("character.position.x > -18"));
    await page.keyboard.down("r");
    await until("character.position.x < -18.6");
    await page.keyboard.up("r");
    await until("character.position.x < -19.5");
    assert.ok(await page.evaluate("seen.motion.crouching && character.position.y < 0.01"));
    await look("crawlway");
    await until("character.position.y > 1.2 && !seen.motion.crouching");
    await look("stairs");
    await until("seen.motion.mode === 'swim' && character.position.x < -37");
    await look("swim");
    await page.keyboard.up("w");
    // The surface is at 2.5 m, and a swimmer floats with the feet 1.3 m under it.
    await until("Math.abs(character.position.y - 1.2) < 0.02");
    await page.keyboard.down("r");
    await until("character.position.y < 0.1");
    await look("dive");
    await page.keyboard.up("r");

    await page.evaluate("player.teleport({ x: -20, y: 0, z: 20.5 }, 180)");
    await page.keyboard.down("w");
    await until("body.wallCollider?.parent().isDynamic() && body.wallCollider.translation().z > 23");
    await page.keyboard.up("w");
    await page.keyboard.press("2");
  });

  await context.test("the panel has every setting, and leaves the keys to the game", async () => {
    await click("Tune");
    const keys = await page.$$eval("#settings .setting", (rows) => rows.map((each) => each.dataset.key));
    assert.deepEqual([...keys, "camera.aspect"].sort(), settingsTable.map(({ key }) => key).sort());
    await page.keyboard.down("w");
    await page.locator("summary").first().click({ force: true });
    await page.keyboard.up("w");
    await until("player.devices.input.move.y === 0");
    await page.keyboard.down("Space");
    await until("character.position.y > 1");
    await page.keyboard.up("Space");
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

  await context.test("a number that stands for another setting shows that one's value, and a box", async () => {
    await click("default");
    await page.fill("#find", "stopping");
    const box = row("move.stopping").getByLabel("same as move acceleration"), field = row("move.stopping").locator("[type=text]");
    assert.deepEqual([await box.isChecked(), await field.isDisabled(), await field.inputValue()], [true, true, "40"]);
    await look("same-as");
    await box.click({ force: true });
    assert.deepEqual([await setting("move.stopping"), await field.isDisabled()], [40, false]);
    await box.click({ force: true });
    assert.equal(await setting("move.stopping"), -1);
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
    assert.match(await page.textContent("#message"), /^character.glb is the character. Its legs were not found/);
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
    await page.locator("#crosshair").waitFor();
    await page.evaluate("navigator.getGamepads = () => [null, { mapping: 'standard', axes: [0, 0, 0, 0], buttons: { 2: { pressed: true } } }]");
    await until("fight.swing");
  });
});

test("the demo on a phone moves, looks, pinches, jumps, fights and tunes", { timeout: 600_000 }, async (context) => {
  const { page, until, shows, look, setting } = await openDemo(context, { viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true });
  const browser = await page.context().newCDPSession(page);
  const touch = (type, ...points) => browser.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
  const tap = (name) => page.getByRole("button", { name, exact: true }).tap({ force: true });
  await look("phone");
  await tap("Arena");

  await touch("touchStart", [90, 680]);
  await touch("touchMove", [90, 600]);
  await until("character.position.z < -1");
  await touch("touchStart", [90, 600], [200, 300]);
  await touch("touchMove", [90, 600], [300, 300]);
  await until("Math.abs(player.pose.yaw - 30) < 1 && player.devices.input.move.y === 1");
  await touch("touchEnd");
  await until("player.devices.input.move.y === 0");

  await tap("Arena");
  const distance = await setting("camera.distance");
  await touch("touchStart", [160, 300], [220, 300]);
  await touch("touchMove", [130, 300], [250, 300]);
  await touch("touchEnd");
  await until(`Math.abs(camera.position.distanceTo({ x: 0, y: player.controller.settings.camera.height, z: 0 }) - ${distance - 2.5}) < 0.2`);

  await tap("Arena");
  const { x, y } = await page.getByRole("button", { name: "Crouch" }).boundingBox();
  await touch("touchStart", [x + 30, y + 30]);
  await until("player.input.bearing.crouch");
  await touch("touchEnd");
  await until("!player.input.bearing.crouch");
  await tap("Jump");
  await until("character.position.y > 0.2");
  await tap("Lock");
  await shows("lock", "1");
  await tap("Attack");
  await until("character.position.z < -0.9");
  await tap("Lock");
  await tap("Aim");
  await page.locator("#crosshair").waitFor();
  await tap("Attack");
  await until("fight.shotAt.z < -2");
  await look("phone-aim");
  assert.equal(await page.evaluate("document.pointerLockElement"), null);

  await tap("Tune");
  await until("Math.abs(player.controller.settings.camera.aspect - 390 / (0.52 * 780)) < 0.01");
  const picture = await page.locator("canvas").boundingBox(), panel = await page.locator("#panel").boundingBox();
  assert.ok(picture.y + picture.height <= panel.y + 1);
  await look("phone-panel");
});

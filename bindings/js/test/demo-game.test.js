// The demo's game in Chromium, from the keeper to the ending.
import assert from "node:assert/strict";
import { test } from "node:test";
import { openDemo } from "./demo.js";

test("the demo's game", { timeout: 600_000 }, async (context) => {
  const { page, until, shows, look, click } = await openDemo(context, { viewport: { width: 1000, height: 640 } });
  await page.evaluate(() => {
    const { update } = player;
    player.update = (dt) => (globalThis.motion = update.call(player, dt));
    globalThis.fighters = fight.enemies.filter(({ fights }) => fights);
    globalThis.sees = (point) => point.clone().project(camera).toArray().every((part) => Math.abs(part) < 1);
    globalThis.run = (seconds) => Array.from({ length: 60 * seconds }, () => player.update(1 / 60));
    globalThis.lookAt = (point) => {
      for (let i = 0; i < 30; i++) {
        const { x, y, z } = point.clone().sub(camera.position).normalize(), degrees = 180 / Math.PI;
        player.controller.turnView(Math.atan2(x, -z) * degrees - player.pose.yaw, Math.asin(y) * degrees - player.pose.pitch);
        player.update(0.02);
      }
    };
  });

  await context.test("the help tells of every move, and the keeper talks while the player is held", async () => {
    for (const word of [/lunge/, /cancel/, /lift/, /Flick/, /first person/]) assert.match(await page.textContent("#help"), word);
    await until("globalThis.motion?.zone === 1");
    await look("yard");
    await page.evaluate("player.teleport({ x: 2, y: 0, z: 66 }, 0)");
    await shows("speech", "Press attack to talk");
    await page.keyboard.press("f");
    await shows("camera", "conversation");
    assert.ok(await page.evaluate("sees(player.conversation.subjects[0].getWorldPosition(camera.position.clone())) && !fight.swing"));
    await page.keyboard.down("w");
    assert.equal(await page.evaluate("run(1), character.position.z"), 66);
    await page.keyboard.up("w");
    await look("talk");
    await until("!player.conversation || !dispatchEvent(new KeyboardEvent('keyup', { code: 'KeyF' }), dispatchEvent(new KeyboardEvent('keydown', { code: 'KeyF' })))");
    await shows("camera", "follow");
  });

  await context.test("those who have noticed the character are framed", async () => {
    const seen = await page.evaluate(`{
      player.teleport({ x: 0, y: 0, z: 62 }, 0);
      const three = fighters.slice(0, 3), allSeen = () => (run(2), camera.updateMatrixWorld(), three.every(({ object }) => sees(object.position)));
      three.forEach(({ object }, i) => object.position.set([-6, 6, 0][i], 1.3, [62, 62, 58][i]));
      const before = allSeen();
      fight.update(0, 0, motion);
      [before, allSeen()];
    }`);
    assert.deepEqual(seen, [false, true]);
    await look("group");
  });

  await context.test("a jump from the ledge stays in the yard, and a new life starts at rest", async () => {
    await page.keyboard.press("1");
    await until("character.position.z === 66.5");
    assert.ok(await page.evaluate(`
      player.teleport({ x: 16, y: 4, z: 62 }, 90); player.input.bearing.go = { x: 1, y: 0, z: 0 }; body.jump(); run(2); player.input.bearing.go = undefined;
      character.position.x < 17.5`));
    for (const knock of ["fight.health = 0", "run(0.1); fight.health = 0"]) {
      assert.deepEqual(await page.evaluate(`player.input.impulse = { x: -15, y: 3, z: 0 }; ${knock}; run(1); [character.position.x, character.position.z]`), [1, 66.5]);
    }
  });

  await context.test("the warning lies over the turntable", async () => {
    await page.evaluate("player.teleport({ x: -5.5, y: 0.2, z: 61 }, 90); fighters[0].object.position.set(-4.3, 1.3, 61); fight.enemies = [fighters[0]]");
    const height = await until("((disc) => disc.visible && disc.getWorldPosition(camera.position.clone()).y)(fighters[0].object.children.at(-1))");
    assert.ok(Math.abs(await height.jsonValue() - 0.23) < 0.01);
    await page.evaluate("document.getElementById('playground').click()");
  });

  await context.test("a shot hits the giant at any height, and one that is blocked is warned of", async () => {
    await page.keyboard.press("t");
    await until("motion.aiming === 1");
    assert.deepEqual(await page.evaluate(`[1, 4.6, 9.6].map((y) => {
      const giant = fighters.at(-1);
      fight.restart();
      player.teleport({ x: 0, y: 0, z: 62 }, 0);
      lookAt(giant.object.position.clone().setY(y));
      fight.act(true, true);
      return giant.kind.health - giant.health;
    })`), [1, 1, 1]);
    assert.equal(await page.evaluate("fight.blocked"), false);
    // The muzzle is behind a pillar's right edge, and the camera sees past it.
    await page.evaluate("player.teleport({ x: -4.8, y: 0, z: -4.2 }, 0)");
    await page.getByText("Blocked").waitFor();
    await look("blocked");
    await page.keyboard.press("t");
  });

  await context.test("it ends when the last one falls, and can be played again", async () => {
    await page.keyboard.press("1");
    await until("character.position.z === 66.5");
    await page.evaluate("for (const each of fighters.slice(1)) each.hit(99, body.up); for (let i = 0; i < 200; i++) fight.update(0.25, 0, motion)");
    assert.deepEqual([await page.evaluate("fighters.filter(({ health }) => health > 0).length"), await page.isHidden("#ending")], [1, true]);
    await page.evaluate("fighters[0].hit(99, body.up)");
    await page.locator("#ending").waitFor();
    assert.match(await page.textContent("#result"), /Blows taken: 0/);
    await look("ending");
    await click("Fight again");
    assert.deepEqual([await page.evaluate("fighters.every(({ health }) => health > 0)"), await page.isHidden("#ending")], [true, true]);
  });
});

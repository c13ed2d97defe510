import assert from "node:assert/strict";
import { test } from "node:test";
import { Controller, Features } from "bearing-controller";

const v = (x, y, z) => ({ x, y, z });
const position = v(0, 0, 0), targets = [{ id: 7, position: v(0, 1.5, -5) }];
const step = (input, scene) => new Controller().step(0.1, input, { position, ...scene });

test("another spelling of a key is refused, with the right one", () => {
  assert.throws(() => step({ lock_on: true }), /lock_on; it is spelt lockOn/);
  assert.throws(() => step({ lockon: true }), /lockOn/);
  assert.throws(() => step({}, { cut_to: 0 }), /cutTo/);
  assert.throws(() => step({}, { cameras: [{ id: 1, position, look_at: position }] }), /lookAt/);
  assert.throws(() => step({}, { targets: [{ ...targets[0], Velocity: position }] }), /velocity/);
  assert.throws(() => new Features().stepMove(0.1, { control_yaw: 0 }), /controlYaw/);
});

test("an unknown key is warned of once, and a game's own objects pass", (context) => {
  const warn = context.mock.method(console, "warn", () => undefined).mock;
  class Enemy {
    id = 7;
    position = targets[0].position;
    health = 3;
    _velocity = 0;
  }
  const motion = step({ lockOn: true }, { targets: [new Enemy()] });
  assert.equal(motion.target, 7);
  new Features().stepGait(0.1, motion);
  assert.equal(warn.callCount(), 0);
  step({ sprnt: true });
  step({ sprnt: true });
  assert.equal(warn.callCount(), 1);
  assert.match(warn.calls[0].arguments[0], /sprnt.*sprint/);
});

test("another spelling beside the right one is warned of once", (context) => {
  const warn = context.mock.method(console, "warn", () => undefined).mock;
  for (let i = 0; i < 2; i++) step({ lockTo: 0, lock_to: 7 });
  assert.equal(warn.callCount(), 1);
  assert.match(warn.calls[0].arguments[0], /lock_to.*lockTo/);
});

test("a camera's volume holds the character, and a null cutTo leaves the choice to it", () => {
  const cameraIn = (volume, more) => step({}, { cameras: [{ id: 3, position: v(0, 9, 9), volume }], ...more }).camera;
  const beside = { center: v(3, 0, 0), size: v(1, 4, 8) };
  assert.equal(cameraIn({ size: v(1, 1, 1) }), 3);
  assert.equal(cameraIn(beside), 0);
  assert.equal(cameraIn({ ...beside, yaw: 90 }), 3);
  assert.equal(cameraIn({ size: v(1, 1, 1) }, { cutTo: null }), 3);
  assert.equal(cameraIn({ size: v(1, 1, 1) }, { cutTo: 0 }), 0);
  assert.throws(() => cameraIn({ center: position }), /volume\.size/);
});

test("a query that answers null has hit nothing, and one that answers no fraction is refused", () => {
  const answering = (answer) => ({ castRay: () => answer, sweepSphere: () => answer });
  assert.deepEqual(new Controller().placeCamera(position, answering(null)), new Controller().placeCamera(position));
  assert.equal(step({ lockOn: true }, { targets, world: answering(null) }).target, 7);
  for (const answer of [false, "1", { distance: 1 }]) {
    assert.throws(() => new Controller().placeCamera(position, answering(answer)), /sweepSphere must answer/);
  }
});

test("some settings change and the rest stay, or none does", () => {
  const player = new Controller({ preset: "shooter", move: { acceleration: 0 } });
  const wanted = player.settings;
  wanted.move.speed = 2;
  player.changeSettings({ move: { speed: 2 } });
  assert.throws(() => player.changeSettings({ move: { speed: 3, dead_zone: 1 } }), /move\.dead_zone/);
  assert.throws(() => player.changeSettings({ move: { speed: 3 }, strafe: { backpedal_off: 150 } }), /backpedal_on/);
  player.changeSettings({});
  assert.deepEqual(player.settings, wanted);
  assert.equal(player.step(0.125, { move: { x: 0, y: 1 } }, { position }).displacement.z, -0.25);
});

test("a bad target deep in the list fails the press that reads it, and changes nothing", () => {
  const player = new Controller(), before = player.save();
  assert.throws(() => player.step(0.1, { lockOn: true }, { position, targets: [...targets, { id: 8 }] }), /targets\[1\]\.position/);
  assert.deepEqual(player.save(), before);
});

test("a locked step reads a few targets, however many there are", () => {
  const crowd = Array.from({ length: 100_000 }, (_, i) => ({ id: i + 1, position: v(i === 60_000 ? 0 : 500, 1.5, -5) }));
  let reads = 0;
  const counted = new Proxy(crowd, { get: (all, key) => ((reads += key === "length" ? 0 : 1), all[key]) });
  const player = new Controller();
  player.step(0.1, { lockOn: true }, { position, targets: crowd });
  assert.equal(player.step(0.1, { move: { x: 1, y: 0 } }, { position, targets: counted }).target, 60_001);
  assert.ok(reads < 10, `${reads} reads`);
});

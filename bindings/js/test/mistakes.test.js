import assert from "node:assert/strict";
import { test } from "node:test";
import { Controller, Features } from "bearing-controller";

const v = (x, y, z) => ({ x, y, z });
const position = v(0, 0, 0), targets = [{ id: 7, position: v(0, 1.5, -5) }];
class Own {
  health = 3;
}
const step = (input, scene) => new Controller().step(0.1, input, { position, ...scene });

test("another spelling of a key is warned of, with the right one", (context) => {
  const warn = context.mock.method(console, "warn", () => undefined).mock;
  step({ lock_on: true });
  step({ lockon: true });
  step({}, { cut_to: 0, cameras: [{ id: 1, position, look_at: position }] });
  step({}, { targets: [Object.assign(new Own(), targets[0], { Velocity: position })] });
  new Features().stepMove(0.1, { control_yaw: 0 });
  const meant = warn.calls.map((call) => /spelt (\w+)/.exec(call.arguments[0])[1]);
  assert.deepEqual(meant.sort(), ["controlYaw", "cutTo", "lockOn", "lockOn", "lookAt", "velocity"]);
});

test("a value of another type under a key that Bearing added is the game's own, and changes nothing", (context) => {
  const warn = context.mock.method(console, "warn", () => undefined).mock;
  const foreign = ["heavy", "", { isGroup: true }, ["a"], () => 1, Symbol("own"), 1n];
  const places = {
    input: ["aim", "swapShoulder", "airborne", "cancel", "setVelocity", "lockHeld", "zoom", "timeScale", "speedScale", "turnScale",
      "rootMotion", "velocity", "impulse", "lunge"],
    scene: ["floor", "up"],
    target: ["radius", "weight", "reach", "group"],
    camera: ["blend", "blendOut", "ease", "rail", "deadZone", "lag", "volume"],
  };
  function play(more) {
    const own = (place, values) => Object.assign(new Own(), values, more[place]), player = new Controller();
    const cameras = [own("camera", { id: 3, position: v(0, 9, 9), pans: true })];
    const scene = own("scene", { position, targets: [own("target", targets[0])], cameras });
    assert.equal(player.step(0.1, own("input", { lockOn: true, move: { x: 1, y: 0 } }), scene).target, 7);
    player.step(0.1, {}, Object.assign(scene, { cutTo: 3 }));
    player.placeCamera(position);
    return player.save();
  }
  const wanted = play({});
  for (const [place, keys] of Object.entries(places)) {
    for (const key of keys) for (const value of foreign) assert.deepEqual(play({ [place]: { [key]: value } }), wanted, `${key}: ${String(value)}`);
  }
  for (const more of [{ target: { group: -1 } }, { scene: { floor: 3 } }, { input: { velocity: { x: 1, y: 2 }, zoom: true } }, { camera: { volume: 0.8 } }]) {
    assert.deepEqual(play(more), wanted);
  }

  warn.resetCalls();
  for (let i = 0; i < 2; i++) step({}, { targets: [{ ...targets[0], weight: "heavy" }] });
  assert.deepEqual(warn.calls.map((call) => /ignores weight in Target/.test(call.arguments[0])), [true]);
});

test("a number as text is a number, and a number serves as a flag", () => {
  assert.equal(step({ lockOn: true }, { targets: [{ ...targets[0], reach: "1.5" }] }).target, 0);
  assert.ok(step({ aim: 1 }).aiming > 0);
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

test("a camera's volume holds the character, and a null cutTo leaves the choice to it", (context) => {
  const warn = context.mock.method(console, "warn", () => undefined).mock;
  const cameraIn = (volume, more) => step({}, { cameras: [{ id: 3, position: v(0, 9, 9), volume }], ...more }).camera;
  const beside = { center: v(3, 0, 0), size: v(1, 4, 8) };
  assert.equal(cameraIn({ size: v(1, 1, 1) }), 3);
  assert.equal(cameraIn(beside), 0);
  assert.equal(cameraIn({ ...beside, yaw: 90 }), 3);
  assert.equal(cameraIn({ size: v(1, 1, 1) }, { cutTo: null }), 3);
  assert.equal(cameraIn({ size: v(1, 1, 1) }, { cutTo: 0 }), 0);
  assert.equal(cameraIn({ center: position }), 0);
  assert.match(warn.calls[0].arguments[0], /ignores volume/);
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

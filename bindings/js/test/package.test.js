import assert from "node:assert/strict";
import { test } from "node:test";
import { getHeapSpaceStatistics } from "node:v8";
import * as bearing from "bearing-controller";
import { parseSettings, stringifySettings } from "bearing-controller/files";
import { MeshWorld } from "bearing-controller/three";
import { BoxGeometry, Group, InstancedMesh, Matrix4, Mesh } from "three";

const { Controller, Features } = bearing;
const v = (x, y, z) => ({ x, y, z });
const near = (got, wanted, within = 1e-4) => assert.ok(Math.abs(got - wanted) <= within, `${got} is not ${wanted}`);
const air = { castRay: () => 1, sweepSphere: () => 1 };
const scene = { position: v(0, 0, 0), targets: [{ id: 7, position: v(0, 1.5, -5) }], world: air };

test("a bad call throws with its cause and leaves the state as it was", () => {
  const player = new Controller();
  player.step(0.1, { lockOn: true, move: { x: 1, y: 0 } }, scene);
  const before = player.save();
  const boom = () => assert.fail("boom");
  for (const [call, name, message] of [
    [() => player.step(0.1, { move: { x: NaN, y: 0 } }, scene), "RangeError", /input\.move/],
    [() => player.step(undefined, {}, scene), "RangeError", /dt/],
    [() => player.step(0.1, null, scene), "TypeError", /input/],
    [() => player.step(0.1, {}, {}), "TypeError", /position/],
    [() => player.step(0.1, { lockTo: -1 }, scene), "RangeError", /lockTo/],
    [() => player.step(0.1, {}, { ...scene, cutTo: 3 }), "RangeError", /cut_to/],
    [() => player.step(0.1, {}, { ...scene, cutTo: 1, cameras: [{ id: 1, position: v(0, 1, 0), controls: "kepe" }] }), "RangeError", /keep/],
    [() => player.step(0.1, {}, { ...scene, world: { castRay: boom } }), "AssertionError", /boom/],
    [() => player.step(0.1, {}, { ...scene, world: { castRay: () => undefined } }), "RangeError", /cast_ray/],
    [() => player.step(0.1, {}, { ...scene, world: { castRay: () => player.dispose() } }), "Error", /query must not/],
    [() => player.placeCamera(v(0, 0, 0), { sweepSphere: boom }), "AssertionError", /boom/],
    [() => player.setSettings({ move: { sped: 1 } }), "RangeError", /move\.sped.*move\.speed/],
    [() => player.setSettings({ move: { speed: "1" } }), "TypeError", /move\.speed/],
    [() => player.setSettings({ preset: "dual" }), "RangeError", /duel/],
    [() => player.setSettings({ strafe: { backpedal_off: 150 } }), "RangeError", /backpedal_on/],
    [() => player.load(before.map((byte, i) => (i === 40 ? ~byte : byte))), "RangeError", /damaged/],
  ]) {
    assert.throws(call, { name, message });
    assert.deepEqual(player.save(), before);
  }
  player.dispose();
  player.dispose();
  assert.throws(() => player.step(0.1, {}, scene), /disposed/);
});

test("a query may use other controllers, even if that makes the memory grow", () => {
  const crowd = { ...scene, targets: Array.from({ length: 100_000 }, (_, i) => ({ id: i + 1, position: v(i, 0, -5) })) };
  const world = { castRay: () => (new Controller().preview(crowd) === 1 ? 1 : 0) };
  assert.equal(new Controller().step(0.1, { lockOn: true }, { ...scene, world }).target, 7);
});

test("nothing of one scene is left in the next, even after a refusal", () => {
  const position = v(0, 0, 0), cameras = [{ id: 1, position: v(0, 9, 9), volumeSize: v(9, 9, 9) }];
  const wall = { castRay: () => 1, sweepSphere: () => 0 };
  const ownCamera = { position: v(0, 9, 9), forward: v(1, 0, 0) };
  for (const more of [{ targets: scene.targets }, { cameras }, { cameras, cutTo: 1 }, { ownCamera }, { world: wall }]) {
    const player = new Controller();
    assert.throws(() => player.step(0.1, {}, { position, targets: [{}], ...more, cameras: [{ id: -1 }] }));
    player.preview({ position, ...more });
    const motion = player.step(0.1, { lockOn: true }, { position });
    assert.deepEqual([motion.target, motion.camera], [0, 0]);
    near(player.placeCamera(position).position.z, player.settings.camera.distance * Math.cos(Math.PI / 12));
  }
});

test("a step makes no garbage", () => {
  const player = new Controller({ preset: "shooter" });
  const input = { move: { x: 1, y: 0.2 }, lockOn: false };
  const busy = { ...scene, position: v(0.5, 0, 0.5), cameras: [{ id: 1, position: v(0, 9, 9), track: [v(0, 0, 0), v(0, 0, 9)] }] };
  const used = () => getHeapSpaceStatistics().find((space) => space.space_name === "new_space").space_used_size;
  function play(steps) {
    for (let step = 0; step < steps; step++) {
      input.lockOn = step % 100 === 0;
      player.step(1 / 60, input, busy);
      player.placeCamera(busy.position, air);
    }
  }
  // One boxed number a step would be 160,000 bytes. The first runs are before the code is optimised.
  const growth = Array.from({ length: 60 }, () => {
    const before = used();
    play(10_000);
    return Math.abs(used() - before);
  });
  assert.ok(growth.slice(30).sort((a, b) => a - b)[15] < 10_000, `${growth}`);
});

test("a pick explains itself, together and alone", () => {
  const targets = [{ id: 1, position: v(0, 0, -30) }, { id: 2, position: v(1, 0, -1) }];
  const why = [];
  assert.equal(new Features().pickTarget({}, { ...scene, targets, ownCamera: { position: v(0, 0, 0), forward: v(0, 0, -1) } }, why), 2);
  assert.deepEqual(why.map(({ verdict }) => verdict), ["too_far", "picked"]);
  near(why[1].angle, 45);
  assert.equal(new Controller().preview(scene, why), 7);
  assert.equal(why.length, 1);
});

test("poses blend, joints turn and axes convert", () => {
  const player = new Controller();
  const before = bearing.copyPose(player.placeCamera(v(0, 0, 0)));
  player.step(0.1, { mouse: { x: 40, y: 0 } }, scene);
  near(bearing.blend(before, player.placeCamera(v(0, 0, 0)), 0.25).yaw, 10);
  assert.equal(bearing.inFrame(before, 1, v(0, 1, -3)), true);
  assert.equal(bearing.inFrame(before, 1, v(0, 1, 9)), false);
  near(bearing.turnJoints({ hipYaw: 60 }).pelvis.y, -0.5);
  assert.deepEqual(bearing.toEngine("unreal", v(1, 2, -3)), v(300, 100, 200));
  assert.deepEqual(bearing.fromEngine("unity", v(1, 2, 3)), v(1, 2, -3));
  near(bearing.yawToEngine("godot", 90), -Math.PI / 2);
  near(bearing.rotationToEngine("unity", v(1, 0, 0), v(0, 1, 0)).y, Math.SQRT1_2);
});

test("a settings file reads the same however it was saved, and a fault names its line", () => {
  const text = 'preset = "Action-RPG"\n[lock_on]\nlook = "Free-Look"\nsight_mask = [0, 31]\n';
  const clean = parseSettings(text);
  assert.deepEqual([clean.camera.swing, clean.lock_on.look, clean.lock_on.sight_mask], [0.3, "free_look", [0, 31]]);
  for (const saved of [`\uFEFF${text.replaceAll("\n", "\r\n")}`, Buffer.from(`\uFEFF${text}`, "utf16le"), stringifySettings(clean)]) {
    assert.deepEqual(parseSettings(saved), clean);
  }
  assert.throws(() => parseSettings("[look]\ndead_zone = 0.1\n[move]\ndead_zone = 2", "feel.toml"), /feel\.toml:4: move\.dead_zone must be 0 to 0\.9/);
  assert.throws(() => parseSettings("\n[move", "feel.toml"), /feel\.toml:2/);
  assert.throws(() => parseSettings(Buffer.from("move.speed = 3 # élan", "latin1"), "feel.toml"), /feel\.toml: it is not text in UTF-8 or UTF-16/);
  assert.throws(() => parseSettings("format = 2"), /format is 2, which needs a newer Bearing/);
  assert.throws(() => parseSettings('format = "1"'), /settings:1: format must be a number, not "1"; only text goes in quotes$/);
  assert.throws(() => parseSettings("format = true"), /format must be a number, not true$/);
  for (const format of [0, -1, 1.5]) assert.throws(() => parseSettings(`format = ${format}`), /format must be 1, not/);
});

test("meshes stop a ray at their face and a sphere a radius short, at edges too", () => {
  const root = new Group(), box = new Mesh(new BoxGeometry(2, 2, 2)), many = new InstancedMesh(new BoxGeometry(2, 2, 2), undefined, 1);
  box.position.z = -6;
  many.setMatrixAt(0, new Matrix4().makeTranslation(0, 0, 4));
  root.add(box, many).updateMatrixWorld();
  const world = new MeshWorld(root), ahead = { from: v(0, 0, 0), to: v(0, 0, -10), layers: 1, target: 0, radius: 0.5 };
  near(world.castRay(ahead), 0.5);
  near(world.castRay({ ...ahead, to: v(0, 0, 10) }), 0.3);
  near(world.sweepSphere(ahead), 0.45);
  near(world.sweepSphere({ ...ahead, from: v(1.3, 0, 0), to: v(1.3, 0, -10) }), 0.46);
  assert.equal(world.sweepSphere({ ...ahead, from: v(1.51, 0, 0), to: v(1.51, 0, -10) }), 1);
  assert.equal(world.castRay({ ...ahead, layers: 2 }), 1);
  assert.equal(world.castRay({ ...ahead, target: box.id }), 1);
});

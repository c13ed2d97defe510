// Zones, framing, conversations and first person.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Controller, settingsTable } from "bearing-controller";
import { conversationCamera, ThirdPerson } from "bearing-controller/three";
import { Group, PerspectiveCamera } from "three";
import { element, key } from "./stand-ins.js";
import { near, v } from "./support.js";

const volume = { size: v(10, 10, 10) };
const stepIn = (zones, controller = new Controller()) => controller.step(0.02, {}, { position: v(0, 0, 0), bearing: { zones } });

function at(x, y, z) {
  const object = new Group();
  object.position.set(x, y, z);
  return object;
}

function start(context, settings) {
  const character = new Group(), camera = new PerspectiveCamera(60, 16 / 9), player = new ThirdPerson({ character, camera, element, settings });
  context.after(() => player.dispose());
  const run = (seconds) => Array.from({ length: 50 * seconds }, () => player.update(0.02)).at(-1);
  function sees(point) {
    camera.updateMatrixWorld();
    return point.clone().project(camera).toArray().every((part) => Math.abs(part) < 1);
  }
  const arm = () => camera.position.distanceTo(character.position.clone().setY(player.controller.settings.camera.height));
  return { player, character, camera, run, sees, arm };
}

test("each zone lays its own settings over the camera's, as they stand in that step", (context) => {
  const { player, camera, run, arm } = start(context), usual = player.controller.settings.camera;
  const wide = { camera: { distance: 8, fov: 75 } };
  player.zones = [{ id: 1, volume: { ...volume, center: v(40, 0, 0) }, settings: { camera: { distance: 2 } } }, { id: 2, volume, settings: wide }];
  assert.equal(run(2).zone, 2);
  near(arm(), 8, 0.01);
  near(camera.fov, 75);
  wide.camera.distance = 6;
  run(3);
  near(arm(), 6, 0.01);
  player.teleport(v(40, 0, 0));
  assert.equal(run(2).zone, 1);
  near(arm(), 2, 0.01);
  near(camera.fov, usual.fov);
  player.zones[0].bounds = { center: v(40, 0, 0), size: v(10, 10, 2) };
  run(2);
  near(camera.position.z, 1, 0.01);
  player.zones = [];
  assert.equal(run(4).zone, 0);
  near(arm(), usual.distance, 0.01);
});

test("a zone takes every setting of the camera, and one that is wrong is named", () => {
  const camera = new Controller().settings.camera;
  assert.equal(stepIn([{ id: 3, volume, settings: { camera } }]).zone, 3);
  for (const { name, key, min } of settingsTable.filter(({ section, type }) => section === "camera" && type === "number")) {
    assert.throws(() => stepIn([{ id: 1, volume, settings: { camera: { [name]: min - 1e7 } } }]), ({ message }) => message.includes(key));
  }
  for (const [zone, cause] of [
    [{ settings: { camera: { distanse: 8 } } }, /camera.distanse is not a setting; the nearest is camera.distance/],
    [{ settings: { camra: {} } }, /camra is not a section/],
    [{ settings: { move: { speed: 1 } } }, /under camera, not .*move/],
    [{ settings: { camera: { distance: "far" } } }, /camera.distance must be a number/],
    [{ volume: { center: v(0, 0, 0) } }, /volume must have a size/],
  ]) assert.throws(() => stepIn([{ id: 1, ...zone }]), cause);
  assert.throws(() => stepIn({ id: 1 }), /zones must be a list/);
  assert.throws(() => new Controller().step(0.02, { bearing: { frame: Array(17).fill(1) } }, { position: v(0, 0, 0) }), /frame must be a list of at most 16/);
});

test("framed objects come into the picture, by their frameRadius, and only targets can be locked on to", (context) => {
  const { player, run, sees, arm } = start(context, { camera: { max_distance: 20 } }), crowd = [at(6, 1, 0), at(-6, 1, 0), at(0, 1, -4)];
  run(1);
  assert.ok(!sees(crowd[0].position));
  player.framed = [...crowd, ...Array.from({ length: 20 }, () => at(0, 1, -5))];
  run(2);
  assert.ok(crowd.every(({ position }) => sees(position)) && !sees(v(0, 9, -4)));
  assert.equal(player.preview(), 0);
  crowd[2].userData.bearing = { frameRadius: 8.5 };
  player.targets = [crowd[2]];
  run(3);
  assert.ok(sees(v(0, 9, -4)));
  assert.equal(player.preview(), crowd[2].id);
  player.framed = [];
  run(15);
  near(arm(), player.controller.settings.camera.distance, 0.05);
});

test("a conversation shows a friend who cannot be locked on to, and blends out when it ends", (context) => {
  const { player, run, sees } = start(context), friend = at(3, 1.6, 1);
  run(1);
  player.conversation = { subjects: [friend], blend: 0.5, blendOut: 1.5 };
  assert.equal(run(1).camera, conversationCamera);
  assert.ok(sees(friend.position) && sees(v(0, 1.5, 0)));
  key("KeyQ", true);
  key("KeyQ", false);
  assert.equal(run(1).target, 0);
  player.conversation = undefined;
  assert.equal(run(1).blending, true);
  const { camera, blending } = run(1);
  assert.deepEqual([camera, blending], [0, false]);
  player.conversation = { subjects: [] };
  assert.deepEqual(player.update(0.02).events, [{ kind: "shot_failed", reason: "no_target" }]);
});

test("the character is invisible in first person, and then as the game had it", (context) => {
  const { player, character, run } = start(context);
  for (const visible of [true, false]) {
    character.visible = visible;
    player.controller.changeSettings({ camera: { first_person: true } });
    run(1);
    assert.deepEqual([player.pose.firstPerson, character.visible], [true, false]);
    player.controller.changeSettings({ camera: { first_person: false } });
    run(1);
    assert.deepEqual([player.pose.firstPerson, character.visible], [false, visible]);
  }
});

test("what is not a list of objects, a point or a needed option is refused by name", (context) => {
  const { player, character, camera, run } = start(context);
  for (const framed of [at(0, 0, 0), new Set(), [7], undefined]) {
    player.framed = framed;
    assert.throws(() => run(1), /framed must be a list of three.js objects/);
  }
  player.framed = [];
  player.conversation = { subjects: [undefined] };
  assert.throws(() => run(1), /subjects must be a list of three.js objects/);
  assert.throws(() => stepIn([{ id: 1, volume: { ...volume, center: [0, 1, 0] } }]), /center of a zone's volume must have x, y and z/);
  assert.throws(() => new ThirdPerson({ character, camera }), /element must be an object/);
});

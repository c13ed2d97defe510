// Node has events but no page, so the window, the element and the list of gamepads are stand-ins.
import assert from "node:assert/strict";
import { test } from "node:test";
import RAPIER from "@dimforge/rapier3d-compat";
import { RapierBody, RapierWorld } from "bearing-controller/rapier";
import { Devices, ThirdPerson } from "bearing-controller/three";
import { Group, PerspectiveCamera } from "three";
import { box, near, v } from "./support.js";

const window = new EventTarget(), element = new EventTarget();
let pads = [];
Object.assign(globalThis, { addEventListener: window.addEventListener.bind(window), document: { hasFocus: () => true } });
Object.defineProperty(globalThis, "navigator", { value: { getGamepads: () => pads } });
const plug = (mapping, axes) => (pads = [null, { id: mapping, mapping, axes, buttons: [] }]);
const sticks = (devices) => {
  const { move, look } = devices.poll();
  return [move.x, move.y, look.x, look.y].map((value) => value + 0);
};

test("a stick that rests 0.24 out does nothing, and a pushed one is passed on as it is", () => {
  const devices = new Devices(element);
  plug("standard", [0.24, 0, -0.16, 0.17]);
  assert.deepEqual(sticks(devices), [0, 0, 0, 0]);
  plug("standard", [0.5, 0, 0, 1]);
  assert.deepEqual(sticks(devices), [0.5, 0, 0, -1]);
  devices.dispose();
});

test("an unknown pad's triggers and pedals are not taken for sticks", () => {
  const devices = new Devices(element);
  // Linux's xpad order: left stick, left trigger, right stick, right trigger, hat. An untouched trigger may read 0.
  plug("", [0, 0, 0, 0, 0, 0, 0, 0]);
  devices.poll();
  plug("", [1, 0, -1, 0.5, 0, -1, 0, 0]);
  assert.deepEqual(sticks(devices), [1, 0, 0, 0]);
  devices.gamepads.axesOf = () => ({ move: [0, 1], look: [3, 4] });
  plug("", [0, 0, -1, 0, 0, -1, 0, 0]);
  devices.poll();
  plug("", [0, 0, -1, 0.5, 0, -1, 0, 0]);
  assert.deepEqual(sticks(devices), [0, 0, 0.5, 0]);
  const wheel = new Devices(element);
  plug("", [0, 1, 1, 1]);
  assert.deepEqual(sticks(wheel), [0, 0, 0, 0]);
  for (const each of [devices, wheel]) each.dispose();
});

for (const [forward, z] of [[undefined, -1], ["+z", 1]]) {
  test(`a model that faces ${forward ?? "-z"} runs face first, under a moved, turned and scaled parent`, () => {
    const character = new Group(), camera = new PerspectiveCamera(), parent = new Group().add(character, camera);
    parent.position.set(10, 2, 3);
    parent.rotation.y = Math.PI / 2;
    parent.scale.setScalar(2);
    const player = new ThirdPerson({ character, camera, element, forward, scenery: new Group(), settings: { move: { acceleration: 0, speed: 5 } } });
    const ahead = () => v(0, 0, z).transformDirection(character.matrixWorld), feet = () => character.getWorldPosition(v());
    plug("standard", [0, -1, 0, 0]);
    for (let i = 0; i < 60; i++) player.update(1 / 60);
    near(feet().distanceTo(v(10 + 5 * z, 2, 3)), 0, 1e-3);
    near(ahead().x, z);
    near(camera.getWorldPosition(v()).distanceTo(player.pose.position), 0);
    near(camera.getWorldDirection(v()).distanceTo(player.pose.forward), 0);

    player.teleport(v(0, 0, 0), 180);
    for (let i = 0; i < 60; i++) player.update(1 / 60);
    near(feet().distanceTo(v(0, 0, 5)), 0, 1e-3);
    near(ahead().z, 1);
    player.dispose();
  });
}

const level = (settings, more) => {
  pads = [];
  const character = new Group(), camera = new PerspectiveCamera();
  const player = new ThirdPerson({ character, camera, element, settings, ...more });
  const play = (seconds) => Array.from({ length: 60 * seconds }, () => player.update(1 / 60)).at(-1);
  return { character, camera, player, play };
};
const send = (to, type, members) => to.dispatchEvent(Object.assign(new Event(type), members));

test("the right button aims and the wheel zooms, but only for a game that asks", () => {
  for (const asked of [true, false]) {
    const { camera, player, play } = level({ camera: { distance: 5 } }, { aim: asked, zoom: asked });
    document.pointerLockElement = element;
    send(element, "wheel", { deltaY: -800 });
    play(3);
    near(camera.position.distanceTo(v(0, player.controller.settings.camera.height, 0)), asked ? 2.5 : 5, 0.01);
    send(element, "mousedown", { button: 2 });
    assert.deepEqual([play(1).aiming, player.input.strafe], [asked ? 1 : 0, !asked]);
    if (asked) {
      const { point } = player.aim(v(0, 1.4, 0)), side = Math.sign(camera.position.x);
      near(v().copy(point).sub(camera.position).angleTo(camera.getWorldDirection(v())), 0, 1e-3);
      pads = [{ mapping: "standard", axes: [0, 0, 0, 0], buttons: { 12: { pressed: true } } }];
      play(2);
      assert.deepEqual([side, Math.sign(camera.position.x)], [1, -1]);
    }
    player.dispose();
  }
});

test("a lunge acts once, in the step of its press, and stops short of a sized target's edge", () => {
  const { character, player, play } = level({ preset: "melee", lock_on: { min_distance: 1 } });
  const giant = new Group().translateZ(-6).translateY(1.5);
  giant.userData.bearing = { radius: 2 };
  player.targets = [giant];
  assert.equal(play(0.5).softTarget, giant.id);
  player.beforeStep = (input) => {
    input.lunge = { distance: 5, duration: 0.25 };
    player.beforeStep = undefined;
  };
  assert.ok(player.update(1 / 60).lunging);
  assert.ok(!play(1).lunging);
  near(character.position.z, -3, 0.01);
  player.dispose();
});

test("the facing and the view turn with a Rapier platform, and an impulse lifts the body in its own time", async () => {
  await RAPIER.init();
  const world = new RapierWorld(RAPIER), body = new RapierBody(world), table = box([10, 1, 10], [0, -0.5, 0]);
  world.add(table, { moving: true });
  const { character, player } = level({}, { body });
  player.teleport(v(3, 0, 0), 0);
  function frame(dt, turn = 0) {
    table.rotation.y -= turn;
    world.step(dt);
    return player.update(dt);
  }
  for (let i = 0; i < 10; i++) frame(1 / 60);
  for (let i = 0; i < 90; i++) frame(i % 2 ? 1 / 30 : 1 / 120, Math.PI / 180);
  near(character.position.distanceTo(v(0, 0, 3)), 0, 0.01);
  near(frame(1 / 60).facing, 90, 0.01);
  near(player.pose.yaw, 90, 0.01);

  // Half a second at half speed is the 0.25 s that 5 m/s takes to stop rising.
  Object.assign(player.input, { impulse: v(0, 5, 0), timeScale: 0.5 });
  for (let i = 0; i < 30; i++) frame(1 / 60);
  near(character.position.y, 5 ** 2 / (2 * 20), 0.01);
  assert.ok(player.input.airborne);
  player.dispose();
});

test("a character that is added along with its level does not wall its body in", async () => {
  await RAPIER.init();
  pads = [];
  for (const addedFirst of [true, false]) {
    const character = new Group().add(box([0.9, 1.8, 0.9], [0, 0.9, 0])), scene = new Group().add(box([40, 1, 40], [0, -0.5, 0]), character);
    const world = new RapierWorld(RAPIER), settings = { move: { acceleration: 0 } };
    if (addedFirst) world.add(scene);
    const player = new ThirdPerson({ character, camera: new PerspectiveCamera(), element, body: new RapierBody(world), settings });
    if (!addedFirst) world.add(scene);
    player.beforeStep = (input) => (input.move.y = 1);
    for (let i = 0; i < 60; i++) {
      world.step(1 / 60);
      player.update(1 / 60);
    }
    assert.ok(character.position.distanceTo(v(0, 0, -5)) < 0.05, `at ${character.position.toArray()}`);
    player.dispose();
  }
});

test("a misspelt option or trait is not passed over", (context) => {
  const warn = context.mock.method(console, "warn", () => undefined).mock;
  const options = { character: new Group(), camera: new PerspectiveCamera(), element };
  const player = new ThirdPerson({ ...options, Forward: "+z", scene: new Group() });
  assert.match(warn.calls[0].arguments[0], /spelt forward/);
  assert.match(warn.calls[1].arguments[0], /ignores scene.*scenery/);
  assert.throws(() => new ThirdPerson({ ...options, forward: "z" }), /forward must be/);
  player.targets = [Object.assign(new Group(), { userData: { bearing: { Radius: 2 } } })];
  player.update(0.1);
  assert.match(warn.calls[2].arguments[0], /spelt radius/);
  player.dispose();
});

test("options may be a game's own object, with its own body, forward, aim and touch", () => {
  class Game {
    character = new Group();
    camera = new PerspectiveCamera();
    element = element;
    settings = { move: { acceleration: 0 } };
    body = { mass: 80 };
    forward = v(0, 0, -1);
    aim = v(0, 0, 0);
    touch = { x: 0, y: 0 };
    move = (displacement) => this.character.position.add(displacement);
  }
  const game = new Game(), player = new ThirdPerson(game);
  plug("standard", [0, -1, 0, 0]);
  for (let i = 0; i < 60; i++) player.update(1 / 60);
  near(game.character.position.z, -5, 1e-3);
  assert.deepEqual([player.devices.touch, player.devices.bindings.aim], [undefined, undefined]);
  player.dispose();
});

// Node has events but no page, so the window, the element and the list of gamepads are stand-ins.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Devices, ThirdPerson } from "bearing-controller/three";
import { Group, PerspectiveCamera } from "three";
import { near, v } from "./support.js";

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

// Bearing's whole step beside camera-controls' update, in one process, both following a runner while turning.
import CameraControls from "camera-controls/dist/camera-controls.module.js";
import * as THREE from "three";
import { Controller } from "bearing-controller";

globalThis.DOMRect ??= class { x = 0; y = 0; width = 0; height = 0; };
CameraControls.install({ THREE });

// Runs are short and start afresh, because camera-controls slows down when it never comes to rest.
const dt = 1 / 60, steps = 600, runs = 1000;

function bearing() {
  const player = new Controller();
  const input = { move: { x: 0, y: 1 }, look: { x: 0.5, y: 0 } };
  const scene = { position: { x: 0, y: 0, z: 0 } };
  const start = performance.now();
  for (let step = 0; step < steps; step++) {
    const { displacement } = player.step(dt, input, scene);
    scene.position.x += displacement.x;
    scene.position.z += displacement.z;
    player.placeCamera(scene.position);
  }
  const time = performance.now() - start;
  player.dispose();
  return time;
}

function cameraControls() {
  const controls = new CameraControls(new THREE.PerspectiveCamera());
  controls.setLookAt(0, 2.7, 4.3, 0, 1.5, 0);
  const start = performance.now();
  for (let step = 0; step < steps; step++) {
    controls.moveTo(0, 1.5, -5 * dt * step, true);
    controls.rotate(-1.3 * dt, 0, true);
    controls.update(dt);
  }
  return performance.now() - start;
}

const times = [[], []];
for (let run = 0; run < runs; run++) {
  times[0].push(bearing());
  times[1].push(cameraControls());
  await new Promise(setImmediate);
}
const [ours, theirs] = times.map((all) => (all.sort((a, b) => a - b)[runs / 2] / steps) * 1e6);
console.log(`| a whole step in JavaScript | ${ours.toFixed(0)} ns | camera-controls' camera alone: ${theirs.toFixed(0)} ns | ` +
  `${(theirs / ours).toFixed(1)} times as fast | 3 times |`);

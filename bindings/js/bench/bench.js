// Bearing's whole step beside camera-controls' update, in one process, both following a runner while turning.
import CameraControls from "camera-controls/dist/camera-controls.module.js";
import * as THREE from "three";
import { Controller } from "bearing-controller";

globalThis.DOMRect ??= class { x = 0; y = 0; width = 0; height = 0; };
CameraControls.install({ THREE });

// Runs are short and start afresh, because camera-controls slows down when it never comes to rest.
const steps = 600, runs = 1000;

const air = { castRay: () => 1, sweepSphere: () => 1 };
const targets = [1, 2, 3, 4].map((id) => ({ id, position: { x: id - 1, y: 1.5, z: -4 } }));
const ahead = { x: 0, y: 1 };

// `turn` is what the input comes to, in radians a second right and up.
const plays = [
  { name: "a whole step in JavaScript", goal: "3 times", input: { move: ahead, look: { x: 0.5, y: 0 } }, turn: [1.3, 0] },
  { name: "the same, with uneven frames and a tilting view", jitter: 0.01, input: { move: ahead, look: { x: 0.5, y: 0.05 } }, turn: [1.3, 0.09] },
  { name: "a step in JavaScript with four targets and a world to ask", more: { targets, world: air }, input: { move: ahead, look: { x: 0.5, y: 0 } }, turn: [1.3, 0] },
  { name: "the same, circling one of them", more: { targets, world: air }, input: { move: { x: 1, y: 0 }, lockTo: 1 }, turn: [-1, 0] },
];

function bearing({ input, more, jitter = 0 }) {
  const player = new Controller();
  const scene = { position: { x: 0, y: 0, z: 0 }, ...more };
  const start = performance.now();
  for (let step = 0; step < steps; step++) {
    const { displacement } = player.step((1 + jitter * (step & 7)) / 60, input, scene);
    scene.position.x += displacement.x;
    scene.position.z += displacement.z;
    player.placeCamera(scene.position, scene.world);
  }
  const time = performance.now() - start;
  player.dispose();
  return time;
}

function cameraControls({ turn: [right, up], jitter = 0 }) {
  const controls = new CameraControls(new THREE.PerspectiveCamera());
  controls.setLookAt(0, 2.7, 4.3, 0, 1.5, 0);
  const start = performance.now();
  for (let step = 0, z = 0; step < steps; step++) {
    const dt = (1 + jitter * (step & 7)) / 60;
    controls.moveTo(0, 1.5, (z -= 5 * dt), true);
    controls.rotate(-right * dt, up * dt, true);
    controls.update(dt);
  }
  return performance.now() - start;
}

for (const play of plays) {
  const times = [[], []];
  for (let run = 0; run < runs; run++) {
    times[0].push(bearing(play));
    times[1].push(cameraControls(play));
    await new Promise(setImmediate);
  }
  const [ours, theirs] = times.map((all) => (all.sort((a, b) => a - b)[runs / 2] / steps) * 1e6);
  console.log(`| ${play.name} | ${ours.toFixed(0)} ns | camera-controls' camera alone: ${theirs.toFixed(0)} ns | ` +
    `${(theirs / ours).toFixed(1)} times as fast | ${play.goal ?? ""} |`);
}

// What a step and the placing of the camera cost in JavaScript, with the game's own queries left out.
import { Controller } from "bearing-controller";

const steps = 600, runs = Number(process.argv[2] ?? 300);
const targets = [1, 2, 3, 4].map((id) => ({ id, position: { x: id - 1, y: 1.5, z: -4 } }));

function play(input) {
  let queries = 0;
  const open = () => (queries++, 1), player = new Controller();
  const scene = { position: { x: 0, y: 0, z: 0 }, targets, world: { castRay: open, sweepSphere: open } };
  const start = performance.now();
  for (let step = 0; step < steps; step++) {
    const { displacement } = player.step(1 / 60, input, scene);
    scene.position.x += displacement.x;
    scene.position.z += displacement.z;
    player.placeCamera(scene.position, scene.world);
  }
  const time = performance.now() - start;
  player.dispose();
  return { time, queries };
}

for (const [name, input] of [
  ["a step in JavaScript, running and looking round", { move: { x: 0, y: 1 }, look: { x: 0.5, y: 0 } }],
  ["the same, circling a target", { move: { x: 1, y: 0 }, lockTo: 1 }],
]) {
  const { time, queries } = Array.from({ length: runs }, () => play(input)).sort((a, b) => a.time - b.time)[runs >> 1];
  console.log(`| ${name} | ${((1000 * time) / steps).toFixed(1)} µs | ${(queries / steps).toFixed(1)} queries | | |`);
}

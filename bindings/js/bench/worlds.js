// A game on MeshBody beside the same on RapierBody: its download, and a whole frame's cost in the same levels.
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import RAPIER from "@dimforge/rapier3d-compat";
import { RapierBody, RapierWorld } from "bearing-controller/rapier";
import { MeshBody, ThirdPerson } from "bearing-controller/three";
import { build } from "esbuild";
import * as THREE from "three";
import { element } from "../test/stand-ins.js";

await RAPIER.init();
const dt = 1 / 60, frames = 600, runs = 7;

const kinds = {
  MeshBody: {
    imports: 'export { MeshBody, ThirdPerson } from "bearing-controller/three";',
    make: (level) => ({ body: new MeshBody(level) }),
  },
  RapierBody: {
    imports: `export { ThirdPerson } from "bearing-controller/three"; export * from "bearing-controller/rapier";
      export { default as RAPIER } from "@dimforge/rapier3d-compat";`,
    make(level) {
      const world = new RapierWorld(RAPIER);
      world.add(level);
      world.step(0);
      return { body: new RapierBody(world), world };
    },
  },
};

/** Minified and gzipped, without three.js itself. */
async function kilobytes(contents) {
  const stdin = { contents, resolveDir: fileURLToPath(new URL(".", import.meta.url)) };
  const { outputFiles: [bundle] } = await build({ stdin, bundle: true, minify: true, format: "esm", external: ["three"], write: false });
  return gzipSync(bundle.contents).length / 1000;
}

function hills() {
  const geometry = new THREE.PlaneGeometry(100, 100, 316, 316).rotateX(-Math.PI / 2), { position } = geometry.attributes;
  for (let i = 0; i < position.count; i++) position.setY(i, 1.5 * Math.sin(position.getX(i) / 3) * Math.sin(position.getZ(i) / 3));
  return new THREE.Group().add(new THREE.Mesh(geometry));
}

function pillars() {
  const level = new THREE.Group().add(new THREE.Mesh(new THREE.BoxGeometry(130, 1, 130).translate(0, -0.5, 0))), shape = new THREE.BoxGeometry(0.8, 8, 0.8);
  for (let i = 0; i < 1024; i++) level.add(new THREE.Mesh(shape).translateX(4 * (i % 32) - 62).translateY(4).translateZ(4 * Math.floor(i / 32) - 62));
  return level;
}

/** Returns a function that runs a circle, and gives the processor's microseconds for each frame of it. */
function runner({ body, world }) {
  const player = new ThirdPerson({ character: new THREE.Group(), camera: new THREE.PerspectiveCamera(), element, body });
  player.beforeStep = ({ move, look }) => {
    move.y = 1;
    look.x = 0.4;
  };
  return () => {
    player.teleport({ x: 0, y: 0.5, z: 0 }, 0);
    const before = process.cpuUsage();
    for (let i = 0; i < frames; i++) {
      world?.step(dt);
      player.update(dt);
    }
    const { user, system } = process.cpuUsage(before);
    return (user + system) / frames;
  };
}

const levels = [hills(), pillars()];
console.log("| body | download | a frame on hills of 200,000 triangles | among 1,024 pillars |\n|---|---|---|---|");
for (const [name, { imports, make }] of Object.entries(kinds)) {
  const costs = levels.map((level) => Math.min(...Array.from({ length: runs }, runner(make(level)))));
  console.log(`| \`${name}\` | ${(await kilobytes(imports)).toFixed(0)} KB | ${costs.map((cost) => `${cost.toFixed(0)} µs`).join(" | ")} |`);
}

// A whole frame in a level: ThirdPerson on MeshWorld, beside camera-controls with the same meshes as its colliders.
import CameraControls from "camera-controls/dist/camera-controls.module.js";
import * as THREE from "three";
import { acceleratedRaycast, MeshBVH } from "three-mesh-bvh";
import { ThirdPerson } from "bearing-controller/three";

const element = new EventTarget(), pad = { id: "", mapping: "standard", axes: [0, -1, 0.5, 0], buttons: [] };
Object.assign(globalThis, { addEventListener: () => undefined, document: { hasFocus: () => true } });
Object.defineProperty(globalThis, "navigator", { value: { getGamepads: () => [pad] } });
globalThis.DOMRect ??= class { x = 0; y = 0; width = 0; height = 0; };
CameraControls.install({ THREE });

const dt = 1 / 60, frames = 300, warmUps = 10, runs = Number(process.argv[2] ?? 21);
const material = new THREE.MeshBasicMaterial();

/** The same rolling ground in finer triangles. Its banks are steep enough for the camera to meet them. */
const height = (x, z) => 1.5 * Math.sin(x / 1.5) * Math.sin(z / 1.5);
function ground(triangles) {
  const cells = Math.round(Math.sqrt(triangles / 2)), geometry = new THREE.PlaneGeometry(60, 60, cells, cells).rotateX(-Math.PI / 2);
  const { position } = geometry.attributes;
  for (let i = 0; i < position.count; i++) position.setY(i, height(position.getX(i), position.getZ(i)));
  return { meshes: [new THREE.Mesh(geometry, material)], height };
}

/** A wider field of the same pillars, 4 m apart, on a floor. */
function pillars(count, instanced) {
  const side = Math.sqrt(count), geometry = new THREE.CylinderGeometry(0.4, 0.4, 8, 12);
  const places = Array.from({ length: count }, (_, i) => new THREE.Matrix4().makeTranslation(4 * ((i % side) - side / 2) + 2, 4, 4 * (Math.floor(i / side) - side / 2) + 2));
  const meshes = instanced ? [new THREE.InstancedMesh(geometry, material, count)] : places.map(() => new THREE.Mesh(geometry, material));
  places.forEach((place, i) => (instanced ? meshes[0].setMatrixAt(i, place) : meshes[i].applyMatrix4(place)));
  return { meshes: [...meshes, new THREE.Mesh(new THREE.PlaneGeometry(4 * side, 4 * side).rotateX(-Math.PI / 2), material)], height: () => 0 };
}

/** Microseconds of processor time, which other programs disturb less than they do the clock. */
function processorTime() {
  const { user, system } = process.cpuUsage();
  return user + system;
}

const median = (times) => times.slice(warmUps).sort((a, b) => a - b)[runs >> 1];

/** Microseconds a frame, and the way that the runner went. */
function bearing({ meshes, height }) {
  const scenery = new THREE.Group(), character = new THREE.Group(), feet = character.position;
  for (const mesh of meshes) scenery.add(mesh);
  const move = (by) => feet.add(by).setY(height(feet.x, feet.z));
  const player = new ThirdPerson({ character, camera: new THREE.PerspectiveCamera(), scenery, element, move });
  const route = Array.from({ length: frames }, () => ({ feet: new THREE.Vector3(), yaw: 0 }));
  const times = Array.from({ length: warmUps + runs }, () => {
    player.teleport({ x: 0, y: 0, z: 0 }, 0);
    const start = processorTime();
    for (const step of route) {
      player.update(dt);
      step.feet.copy(feet);
      step.yaw = player.pose.yaw;
    }
    return (processorTime() - start) / frames;
  });
  player.dispose();
  return { time: median(times), route };
}

/** It can take a second a frame, so each run stops after 100 ms. */
function cameraControls({ meshes }, route) {
  return median(Array.from({ length: warmUps + runs }, () => {
    const controls = new CameraControls(new THREE.PerspectiveCamera());
    controls.colliderMeshes = meshes;
    controls.setLookAt(0, 2.7, 4.3, 0, 1.5, 0);
    const start = processorTime(), stop = performance.now() + 100;
    let done = 0;
    while (done < frames && performance.now() < stop) {
      const { feet, yaw } = route[done++];
      controls.moveTo(feet.x, feet.y + 1.5, feet.z, true);
      controls.rotateAzimuthTo(-THREE.MathUtils.degToRad(yaw), false);
      controls.update(dt);
    }
    return (processorTime() - start) / done;
  }));
}

for (const [name, least, make] of [
  ["triangles", 20_000, ground], ["meshes", 100, (count) => pillars(count, false)], ["instances", 100, (count) => pillars(count, true)],
]) {
  const [small, large] = [least, 100 * least].map((count) => {
    const level = make(count), { time, route } = bearing(level), plain = cameraControls(level, route);
    for (const mesh of level.meshes) {
      mesh.geometry.boundsTree ??= new MeshBVH(mesh.geometry);
      if (!mesh.isInstancedMesh) mesh.raycast = acceleratedRaycast;
    }
    const helped = cameraControls(level, route);
    console.log(`| a three.js frame among ${count.toLocaleString("en")} ${name} | ${time.toFixed(0)} µs | camera-controls: ${plain.toFixed(0)} µs, ` +
      `or ${helped.toFixed(0)} µs with three-mesh-bvh | ${(plain / time).toFixed(1)} and ${(helped / time).toFixed(1)} times as fast | ahead of the first |`);
    return time;
  });
  console.log(`| 100 times the ${name} | | | ${(large / small).toFixed(1)} times the cost | under 3 times |`);
}

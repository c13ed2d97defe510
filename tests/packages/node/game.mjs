// The game of ../cpp/game.cpp.
import { readFileSync } from "node:fs";
import { Controller, Features } from "bearing-controller";
import { parseSettings } from "bearing-controller/files";

let hash = 0;
function mix(...values) {
  for (const bits of new Uint32Array(Float32Array.from(values).buffer)) hash = (Math.imul(hash ^ bits, 16777619) + 1) >>> 0;
}

const settings = parseSettings(readFileSync("feel.toml"), "feel.toml");
const player = new Controller(settings), alone = new Features(settings);
const feet = { x: 0, y: 0, z: 0 };
const scene = {
  position: feet,
  targets: [{ id: 1, position: { x: 1, y: 1.5, z: -5 } }, { id: 2, position: { x: 0, y: 1.5, z: -9 } }],
  world: { castRay: (ray) => (ray.target === 2 ? 0.5 : 1), sweepSphere: (sweep) => (sweep.to.z > 2 ? 0.75 : 1) },
  cameras: [
    { id: 4, position: { x: 5, y: 5, z: 5 } },
    { id: 5, position: { x: 0, y: 6, z: -30 }, pans: true, controls: "ease", turnsRoundOver: 2,
      track: [{ x: 0, y: 0, z: 0 }, { x: 9, y: 0, z: 9 }], forwardFollowsTrack: true },
  ],
};
const dt = 1 / 64;
for (let step = 0; step < 600; step++) {
  const input = { move: { x: 1, y: 0.25 }, look: { x: step > 300 ? 0.5 : 0, y: 0 }, lockOn: step === 10 || step === 200,
    dodge: step === 100, strafe: step >= 250 && step < 350 };
  if (step === 400) scene.cutTo = 5;
  const { displacement, velocity, facing, controlYaw, hipYaw, events } = player.step(dt, input, scene);
  feet.x = Math.fround(feet.x + displacement.x);
  feet.z = Math.fround(feet.z + displacement.z);
  const camera = player.placeCamera(feet, scene.world);
  for (const { kind, reason } of events) console.log(`${step} ${kind} ${reason}`);
  mix(feet.x, feet.z, facing, controlYaw, hipYaw, camera.position.x, camera.position.y, camera.pitch);

  const fixed = alone.stepFixedCameras(displacement, scene);
  mix(fixed.pose.yaw,
    alone.stepMove(dt, { stick: input.move, controlYaw: camera.yaw, sprint: true, dodge: input.dodge }).displacement.x,
    alone.stepStrafe(dt, { held: input.strafe, facing, viewYaw: camera.yaw }).viewYaw,
    alone.stepGait(dt, { velocity, facing, strafing: true }).spineYaw,
    alone.stepOrbit(dt, { stick: input.move, position: feet, center: scene.targets[0].position }).bearing,
    alone.stepCuts(dt, { cameraYaw: fixed.forwardYaw, cut: fixed.pose.cut, stick: input.move }).controlYaw,
    alone.stepLock(dt, input, { facing }, { ...scene, ownCamera: camera }).viewPitch,
    alone.stepFollowCamera(dt, { travel: displacement, look: input.look }, scene).position.z);
}
console.log(`${hash}`);
for (const each of [player, alone]) console.log(Buffer.from(each.save()).toString("hex"));

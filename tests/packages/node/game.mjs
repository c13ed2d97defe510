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

const fighter = new Controller({ preset: "melee" }), position = { x: 0, y: 0, z: 0 };
const yard = {
  position, world: scene.world, floor: { spin: 8 },
  targets: [{ id: 7, position: { x: 1, y: 1.5, z: -5 }, radius: 1, group: 1 }],
  cameras: [{ id: 3, pans: true, blend: 0.5, rail: [{ x: -9, y: 4, z: 1 }, { x: 9, y: 4, z: 1 }] }],
};
for (let step = 0; step < 300; step++) {
  const input = { move: { x: 0, y: 0.5 }, lockOn: step === 70 || step === 90, aim: step >= 100 && step < 160, swapShoulder: step === 130,
    airborne: step >= 50 && step < 60, zoom: step === 5 ? 1 : 0, timeScale: step < 40 ? undefined : 0.5, speedScale: step < 30 ? 0 : undefined,
    cancel: step === 20, impulse: { x: step === 50 ? 4 : 0, y: 0, z: 0 }, lunge: { distance: step === 10 ? 3 : 0, duration: 0.25 } };
  if (step === 50) fighter.addShake({ amount: 0.75, kick: { x: 1, y: 0, z: 0 } });
  if (step === 200) yard.cutTo = 3;
  const motion = fighter.step(dt, input, yard);
  position.x = Math.fround(position.x + motion.displacement.x);
  position.z = Math.fround(position.z + motion.displacement.z);
  const camera = fighter.placeCamera(position, yard.world);
  if (step === 15 && motion.lunging) console.log(`lunging at ${motion.softTarget}`);
  if (step === 210 && motion.blending) console.log(`blending to ${motion.camera}`);
  if (step === 70) console.log(`locked on ${motion.eventIds[0]}`);
  mix(position.x, motion.aiming, motion.lean.y, camera.position.x, camera.yaw, camera.fov,
    fighter.aim(position, yard.world).hit.x, fighter.getDirections().viewYaw);
}
console.log(`${hash}`);
console.log(Buffer.from(fighter.save()).toString("hex"));

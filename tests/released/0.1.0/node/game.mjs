// A JavaScript game written against 0.1.0. Its argument is the folder of stored files.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import * as bearing from "bearing-controller";
import { parseSettings, stringifySettings } from "bearing-controller/files";

const { Controller, Features } = bearing;
const stored = (name) => readFileSync(`${process.argv[2]}/${name}`);
const dt = 1 / 60, radian = 180 / Math.PI;
const vec = (x, y, z) => ({ x, y, z });
const near = (got, wanted, within) => assert.ok(Math.abs(got - wanted) <= within, `${got} is not ${wanted}`);
const yaw = (got, wanted, within) => near(Math.sin((got - wanted) / radian / 2) * 2 * radian, 0, within);
const at = (got, wanted, within) => [..."xyz"].forEach((axis) => near(got[axis], wanted[axis], within));
// After `arc` metres to the right, from the origin, round a point 4 m ahead.
const onCircle = (arc) => vec(4 * Math.sin(arc / 4), 0, 4 * Math.cos(arc / 4) - 4);

const instant = { move: { acceleration: 0 } };
const up = { x: 0, y: 1 }, right = { x: 1, y: 0 };
const targets = [{ id: 8, position: vec(4, 1.5, -4) }, { id: 7, position: vec(0, 1.5, -4), velocity: vec(0, 0, 0) }];
const cameras = [
  { id: 11, position: vec(95, 0, 0), lookAt: vec(100, 0, 0), controls: "ease" },
  { id: 12, position: vec(0, 4, -20), lookAt: vec(0, 0, -10), fov: 40, volumeCenter: vec(0, 0, -10), volumeSize: vec(10, 10, 10) },
  { id: 13, position: vec(0, 3, -22), pans: true, priority: 1, turnsRoundOver: 1, track: [vec(-20, 0, -30), vec(20, 0, -30)], forwardFollowsTrack: true },
];
// Target 8 is hidden, and everything beyond z = 2 is solid.
const world = {
  castRay: (ray) => (ray.target === 8 ? 0.5 : 1),
  sweepSphere: ({ from, to, radius }) => (to.z <= 2 - radius ? 1 : from.z >= 2 - radius ? 0 : (2 - radius - from.z) / (to.z - from.z)),
};

function start(scene, file, settings = instant) {
  const player = new Controller(settings);
  if (file) player.load(stored(file));
  const game = { player, scene, events: [], play };
  function play(steps, input = {}) {
    for (let i = 0; i < steps; i++) {
      game.motion = player.step(dt, i === 0 ? input : { ...input, lockOn: false, dodge: false }, scene);
      scene.position.x += game.motion.displacement.x;
      scene.position.z += game.motion.displacement.z;
      game.pose = player.placeCamera(scene.position, scene.world);
      for (const { kind, reason } of game.motion.events) game.events.push(`${kind} ${reason}`);
    }
  }
  return game;
}

{
  const settings = parseSettings(stored("settings.toml"), "settings.toml");
  assert.deepEqual([settings.move.speed, settings.lock_on.look, settings.lock_on.sight_mask], [7.25, "free_look", [0, 2]]);
  assert.deepEqual(parseSettings(stringifySettings(settings)), settings);
  assert.equal(bearing.completeSettings({ preset: "shooter" }).camera.shoulder, 0.5);
  assert.ok(bearing.presetNames.includes("action_rpg"));
  assert.equal(bearing.settingsTable.find(({ key }) => key === "move.travel").choices[2], "tank");
  assert.throws(() => new Controller({ move: { speed: -1 } }), RangeError);
}

{
  const game = start({ position: vec(0, 0, 0), targets, world }), { player, scene } = game, why = [];
  player.setView(0, 0);
  player.setFacing(20);
  game.play(1);
  assert.equal(player.preview(scene, why), 7);
  assert.deepEqual(why.map(({ id, verdict }) => `${id} ${verdict}`), ["8 hidden", "7 picked"]);
  game.play(30, { lockOn: true });
  game.play(60, { move: right });
  at(scene.position, onCircle(3.25), 0.01);
  yaw(game.motion.facing, (-3.25 / 4) * radian, 0.1);
  near(game.motion.hipYaw, 70, 2);
  assert.deepEqual([game.motion.target, game.motion.controls, game.events], [7, "target", ["lock_acquired press"]]);
  assert.ok(game.pose.position.z < 2 && bearing.inFrame(game.pose, 16 / 9, targets[1].position));
  assert.throws(() => player.step(-1, {}, scene), RangeError);
  assert.throws(() => player.placeCamera(scene.position, { ...world, sweepSphere() { throw new SyntaxError("ours"); } }), SyntaxError);

  player.setSettings({ ...player.settings, strafe: { mode: "lock" } });
  player.shiftOrigin(vec(1, 0, 0));
  player.teleport((scene.position = vec(0, 0, -50)));
  game.play(1, { unlock: true });
  assert.ok(game.pose.cut);
  game.play(30, { forwardItem: true });
  assert.equal(game.motion.strafe, "on");
  game.play(1, { forwardItem: true, strafeForbidden: true });
  assert.equal(game.motion.strafe, "off");
  player.dispose();
}

{
  const game = start({ position: vec(0, 0, 0), ownCamera: { position: vec(5, 2, 0), forward: vec(-1, 0, 0) } });
  game.play(60, { move: up, sprint: true });
  at(game.scene.position, vec(-8, 0, 0), 0.01);
}

{
  const alone = new Features({ ...instant, strafe: { mode: "hold" } }), position = vec(0, 0, 0);
  at(alone.stepMove(0.1, { stick: up, controlYaw: 90, sprint: true }).displacement, vec(0.8, 0, 0), 0.001);
  at(alone.stepOrbit(0.2, { stick: right, position, center: vec(0, 0, -4) }).displacement, onCircle(0.65), 0.001);
  assert.equal(alone.stepStrafe(dt, { held: true, facing: 90, viewYaw: 0 }).strafe, "swing");
  assert.ok(alone.stepGait(dt, { velocity: vec(0, 0, 5), facing: 0, strafing: true }).backpedal);
  const seen = { position, targets, ownCamera: { position: vec(0, 1.5, 4.5), forward: vec(0, 0, -1) } };
  assert.equal(alone.pickTarget({ facing: 45, fixedCamera: true }, seen), 8);
  yaw(alone.stepLock(dt, { lockTo: 8 }, { facing: 0 }, seen).viewYaw, 45, 0.1);
  const fixed = alone.stepFixedCameras(position, { position: vec(0, 0, -30), cameras, cutTo: 13 });
  assert.ok(fixed.camera === 13 && fixed.pose.cut);
  yaw(fixed.forwardYaw, 90, 0.1);
  alone.stepCuts(dt, { cameraYaw: 20, stick: up });
  yaw(alone.stepCuts(dt, { cameraYaw: 170, cut: true, stick: up }).controlYaw, 20, 0.01);
  const pose = bearing.copyPose(alone.stepFollowCamera(dt, { mouse: { x: 90, y: 15 } }, { position }));
  at(pose.position, vec(-4.5, 1.5, 0), 0.05);

  near(bearing.blend(pose, { ...pose, fov: 80, cut: false }, 0.5).fov, 70, 0.1);
  yaw(bearing.blendYaw(170, -170, 0.5), 180, 0.01);
  near(bearing.turnJoints({ hipYaw: 60, spineYaw: -60 }).pelvis.y, -0.5, 0.001);
  at(bearing.toEngine("unreal", vec(1, 2, -3)), vec(300, 100, 200), 0.01);
  at(bearing.fromEngine("z_up", vec(1, 2, 3)), vec(-2, 3, -1), 0.001);
  near(bearing.yawFromEngine("godot", bearing.yawToEngine("godot", 30)), 30, 0.001);
  near(Math.abs(bearing.rotationToEngine("godot", vec(0, 0, -1), vec(0, 1, 0)).w), 1, 0.001);
}

// ../cpp/game.cpp says what each state was in the middle of.
{
  const dodge = start({ position: vec(10, 0, 21.5) }, "mid-dodge.state");
  dodge.play(6);
  near(dodge.motion.dodgeProgress, 0.75, 0.01);
  const copy = start({ position: { ...dodge.scene.position } });
  copy.player.load(dodge.player.save(dodge.player.save()));
  for (const game of [dodge, copy]) {
    game.play(30);
    at(game.scene.position, vec(10, 0, 23), 0.01);
  }

  const lock = start({ position: onCircle(3.25), targets }, "mid-lock.state", {});
  lock.play(60, { move: right });
  at(lock.scene.position, onCircle(6.5), 0.02);

  const cut = start({ position: vec(0, 0, -7.5), cameras }, "mid-cut.state");
  cut.play(60, { move: up });
  assert.deepEqual([cut.motion.camera, cut.motion.controls, cut.events], [12, "kept", []]);
  at(cut.scene.position, vec(0, 0, -12.5), 0.01);
  at(cut.pose.position, vec(0, 4, -20), 0.01);
}

import assert from "node:assert/strict";
import { test } from "node:test";
import RAPIER from "@dimforge/rapier3d-compat";
import { RapierBody, RapierWorld } from "bearing-controller/rapier";
import { ThirdPerson } from "bearing-controller/three";
import { Group, PerspectiveCamera } from "three";
import { element, key } from "./stand-ins.js";
import { box, near, v } from "./support.js";

await RAPIER.init();
const floor = () => box([60, 1, 60], [0, -0.5, 0]);

function start(context, still, { settings, options, ...more } = {}) {
  const world = new RapierWorld(RAPIER), body = new RapierBody(world, options), character = new Group(), camera = new PerspectiveCamera();
  for (const object of still) world.add(object);
  const player = new ThirdPerson({ character, camera, element, body, settings: { move: { acceleration: 0 }, ...settings }, ...more });
  context.after(() => player.dispose());
  const game = { world, body, character, camera, player, ours: player.input.bearing, play };
  /** Returns the most that the feet rose to. */
  function play(seconds, each = () => undefined) {
    let highest = -Infinity;
    for (let i = 0; i < Math.round(seconds * 60); i++) {
      each();
      world.step(1 / 60);
      game.motion = player.update(1 / 60);
      highest = Math.max(highest, body.position.y);
    }
    return highest;
  }
  play(0.1);
  return game;
}

test("a held jump is whole, a tap is short, and a forbidden one never comes", (context) => {
  const { ours, play } = start(context, [floor()], { settings: { jump: { release_scale: 0.5 } } });
  key("Space", true);
  near(play(1), 1.2, 0.01);
  for (const down of [false, true, false]) key("Space", down);
  near(play(1), 1.2 / 4, 0.01);
  ours.forbid = { jump: true };
  key("Space", true);
  play(0.05);
  ours.forbid = undefined;
  near(play(1), 0, 0.01);
});

test("the crouch button is bound only for a game that asks, and the body stands only where there is room", (context) => {
  for (const bindCrouch of [false, true]) {
    const game = start(context, [floor(), box([4, 1, 4], [0, 1.7, -3])], { bindCrouch }), { body, player, play } = game;
    if (!bindCrouch) player.devices.bindings.crouch = ["KeyR"];
    game.ours.go = v(0, 0, -1);
    key("KeyR", true);
    play(1);
    key("KeyR", false);
    play(0.5);
    assert.equal(game.motion.crouching, bindCrouch);
    assert.equal(body.collider.translation().y + body.collider.halfHeight() + body.collider.radius() < 1.2, bindCrouch);
    play(1);
    assert.deepEqual([body.position.z < -5, game.motion.crouching], [bindCrouch, false]);
  }
});

test("a swimmer floats, dives on the crouch button and is not airborne, and a flyer rises on the jump button", (context) => {
  const { body, ours, player, play } = start(context, [floor()], { bindCrouch: true });
  ours.waterLevel = 2.5;
  play(2);
  near(body.position.y, 2.5 - 1.3, 0.01);
  assert.deepEqual([body.mode, player.input.airborne], ["swim", false]);
  key("KeyR", true);
  play(1);
  near(body.position.y, 0, 0.01);
  key("KeyR", false);
  Object.assign(ours, { waterLevel: undefined, mode: "fly" });
  key("Space", true);
  near(play(1), 8, 0.15);
});

test("the game takes the body by moving the character, and gives it back with its speed and facing", (context) => {
  const game = start(context, [floor()]), { body, character, ours, play } = game;
  ours.mode = "game";
  character.rotation.y = -Math.PI / 2;
  play(1, () => (character.position.y += 4 / 60));
  near(body.position.y, 4, 1e-3);
  ours.mode = "walk";
  character.position.y += 4 / 60;
  near(play(1.5), 4 + 4 / 60 + 4 ** 2 / (2 * 20), 0.01);
  near(game.motion.facing, 90, 1e-3);
  assert.ok(body.grounded);
});

test("on stairs the character is drawn more smoothly than the body moves", (context) => {
  const stairs = Array.from({ length: 10 }, (_, i) => box([4, 0.3, 20], [0, 0.15 + 0.3 * i, -11 - 0.9 * i]));
  const { body, character, ours, play } = start(context, [floor(), ...stairs]), real = [], drawn = [];
  ours.go = v(0, 0, -1);
  play(3, () => real.push(body.position.y) + drawn.push(character.position.y));
  const biggestRise = (heights) => Math.max(...heights.slice(1).map((height, i) => height - heights[i]));
  assert.ok(biggestRise(drawn) < biggestRise(real) / 2, `${biggestRise(drawn)} beside ${biggestRise(real)}`);
  near(character.position.y, 3, 0.01);
});

test("a body's options outrank the settings, even new ones, and the rest are the settings'", (context) => {
  const { body, player, play } = start(context, [floor()], { options: { jumpHeight: 2 }, settings: { jump: { height: 1, gravity: 10 } } });
  assert.deepEqual([player.controller.settings.jump.gravity, player.controller.settings.body.step_height], [10, 0.35]);
  player.controller.setSettings({ body: { step_height: 0.1 } });
  body.jump();
  near(play(1), 2, 0.01);
  assert.deepEqual([player.controller.settings.jump.gravity, player.controller.settings.body.step_height], [20, 0.1]);
});

test("setting the velocity leaves the climb alone, and setting the climb replaces it", (context) => {
  const { body, player, play } = start(context, [floor()]);
  body.jump();
  near(play(1, () => Object.assign(player.input, { setVelocity: true, velocity: v(1, 0, 0) })), 1.2, 0.01);
  body.jump();
  const height = play(0.1);
  body.climb = 10;
  near(play(1), height + 10 ** 2 / (2 * 20), 0.01);
});

test("a body stops with its floor, and a rollback on a turning one replays to the same bits", (context) => {
  const { world, body, player, ours, play } = start(context, []), deck = floor();
  const raft = world.physics.createRigidBody(RAPIER.RigidBodyDesc.kinematicVelocityBased().setTranslation(0, 9.5, 0));
  world.physics.createCollider(RAPIER.ColliderDesc.cuboid(5, 0.5, 5), raft);
  player.teleport(v(0, 10, 0));
  play(0.1);
  raft.setLinvel(v(6, 0, 0), true);
  play(0.5);
  raft.setLinvel(v(0, 0, 0), true);
  play(0.5);
  near(body.position.x, 3, 0.005);
  assert.equal(body.floorCollider.parent(), raft);

  world.add(deck, { moving: true });
  player.teleport(v(3, 0, 0));
  ours.go = v(0.3, 0, 0);
  const turn = () => (deck.rotation.y += 0.01);
  play(0.5, turn);
  const saved = JSON.parse(JSON.stringify({ ...player.save(), state: undefined })), { state } = player.save(), angle = deck.rotation.y;
  const replay = () => {
    deck.rotation.y = angle;
    world.step(0);
    player.load({ ...saved, state });
    play(0.2, turn);
    body.jump();
    play(1, turn);
    return [body.position.toArray(), player.controller.save()];
  };
  assert.deepEqual(replay(), replay());
});

test("under another up the character stands on a wall, and runs and jumps from it", (context) => {
  const { body, character, player, ours, play } = start(context, [box([1, 60, 60], [-0.5, 0, 0])]);
  player.up.set(2, 0, 0);
  play(0.1);
  player.teleport(v(0, 0, 0));
  ours.go = v(0, 1, 0);
  play(1);
  near(body.position.distanceTo(v(0, 5, 0)), 0, 0.01);
  near(v(0, 1, 0).applyQuaternion(character.quaternion).x, 1);
  near(v(0, 0, -1).applyQuaternion(character.quaternion).y, 1);
  body.jump();
  play(0.35);
  near(character.position.x, 1.2, 0.01);
});

test("a body meets other bodies and what the camera ignores, and Rapier's controller lists it", (context) => {
  const { world, body, ours, play } = start(context, [floor()]), other = new RapierBody(world), { controller } = body;
  other.teleport(v(0, 0, -2));
  ours.go = v(0, 0, -1);
  play(0.5);
  near(body.position.z, -2 + 0.35 + 0.95 * 0.35, 0.01);
  assert.equal(body.wallCollider, other.collider);
  assert.equal(controller.computedCollision(0).collider, other.collider);
});

test("a body walks over a heightfield and a convex hull", (context) => {
  const { world, body, player, ours, play } = start(context, []), cells = 16;
  // It rises by 1 in 4 toward +X.
  const heights = Float32Array.from({ length: (cells + 1) ** 2 }, (_, i) => Math.floor(i / (cells + 1)) / 4);
  world.physics.createCollider(RAPIER.ColliderDesc.heightfield(cells, cells, heights, v(cells, 1, cells)));
  const corners = [8, 20].flatMap((x) => [3, 4].flatMap((y) => [-5, 5].flatMap((z) => [x, y, z])));
  world.physics.createCollider(RAPIER.ColliderDesc.convexHull(new Float32Array(corners)));
  player.teleport(v(-6, 0.6, 0.3));
  play(0.5);
  ours.go = v(1, 0, 0);
  play(4, () => assert.ok(body.grounded));
  near(body.position.distanceTo(v(14, 4, 0.3)), 0, 0.03);
});

test("a swap of shoulders keeps the crosshair on a target that stands well before the scenery", (context) => {
  const { camera, player, play } = start(context, [floor(), box([60, 20, 1], [0, 0, -28])]), enemy = new Group();
  player.input.aim = true;
  player.controller.setView(0, 0);
  play(1);
  enemy.position.copy(camera.position).addScaledVector(camera.getWorldDirection(v()), 8);
  enemy.userData.bearing = { radius: 0.4 };
  player.targets = [enemy];
  player.input.swapShoulder = true;
  play(1);
  assert.ok(camera.position.x < 0);
  near(enemy.position.clone().sub(camera.position).cross(camera.getWorldDirection(v())).length(), 0, 0.15);
});

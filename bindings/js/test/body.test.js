// The body through Controller, in a room with a floor at y = 0 and a wall at z = -3.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Controller } from "bearing-controller";
import { CapsuleBody } from "bearing-controller/three";
import { near, v } from "./support.js";

const room = {
  sweepCapsule({ from, to, radius, height }) {
    const floor = { gap: from.y - height / 2, closing: from.y - to.y, normal: v(0, 1, 0), object: 1 };
    const wall = { gap: from.z + 3 - radius, closing: from.z - to.z, normal: v(0, 0, 1), object: 2 };
    const hits = [floor, wall].filter(({ gap, closing }) => closing > Math.max(gap, 0));
    return hits.map(({ gap, closing, normal, object }) => ({ fraction: Math.max(0, gap / closing), normal, object })).sort((a, b) => a.fraction - b.fraction)[0] ?? null;
  },
  overlapCapsule: ({ from, height }) => (from.y < height / 2 ? { depth: height / 2 - from.y, normal: v(0, 1, 0) } : null),
};
const kinds = ({ events }) => events.map(({ kind }) => kind);

function start(settings) {
  const player = new Controller(settings), game = { player, body: player.moveBody(v(0, -0.1, 0), room), play };
  function play(steps, input = {}) {
    for (let i = 0; i < steps; i++) {
      game.motion = player.step(1 / 64, input, { position: game.body.feet });
      game.body = player.moveBody(game.body.feet, room);
    }
    return game;
  }
  return game;
}

test("a body jumps, lands, crouches, meets a wall, swims and flies", () => {
  const { body, play } = start({ jump: { height: 2, gravity: 16 } });
  assert.deepEqual([body.grounded, body.floorObject], [true, 1]);
  near(body.feet.y, 0, 0.01);
  assert.ok(play(1, { bearing: { jump: true, forbid: { jump: true } } }).body.grounded);
  // 2 m under 16 m/s² is 8 m/s for half a second each way.
  assert.deepEqual(kinds(play(1, { bearing: { jump: true } }).motion), ["jumped"]);
  near(play(31).body.feet.y, 2, 0.01);
  for (let i = 0; i < 34 && !body.grounded; i++) play(1);
  assert.deepEqual(kinds(body), ["landed"]);
  near(body.landingSpeed, 8, 0.01);

  assert.ok(play(200, { bearing: { go: v(0, 0, -1), crouch: true } }).motion.crouching);
  near(body.feet.z, -3 + 0.35, 0.01);
  assert.equal(body.wallObject, 2);
  assert.equal(play(400, { bearing: { waterLevel: 2.5 } }).motion.mode, "swim");
  near(body.feet.y, 2.5 - 1.3, 0.01);
  near(play(64, { bearing: { mode: "fly", rise: 1 } }).motion.verticalSpeed, 8);
});

test("a game's own jump, crouch, mode, gravity, go and bearing are left alone", () => {
  class Controls {
    move = { x: 1, y: 0 };
    jump = true;
    crouch = true;
    mode = "fly";
    gravity = 0;
    go = v(0, 0, 1);
    rise = 1;
    waterLevel = 9;
    forbid = { input: true };
    bearing = 270;
  }
  assert.deepEqual(start().play(30, new Controls()).player.save(), start().play(30, { move: { x: 1, y: 0 } }).player.save());
});

test("a bad answer, or a query that throws, names its cause and changes nothing", () => {
  const { player } = start(), before = player.save(), normal = v(0, 1, 0), boom = () => assert.fail("boom");
  const moveIn = (world) => () => player.moveBody(v(0, 0, 0), { ...room, ...world });
  for (const [call, name, message] of [
    [moveIn({ sweepCapsule: boom }), "AssertionError", /boom/],
    [moveIn({ overlapCapsule: boom }), "AssertionError", /boom/],
    [moveIn({ sweepCapsule: () => undefined }), "TypeError", /sweepCapsule must answer/],
    [moveIn({ sweepCapsule: () => 0.5 }), "TypeError", /sweepCapsule must answer/],
    [moveIn({ sweepCapsule: () => ({ depth: 0, normal }) }), "TypeError", /has a fraction/],
    [moveIn({ overlapCapsule: () => ({ depth: 0.1 }) }), "TypeError", /overlapCapsule.*normal/],
    [moveIn({ sweepCapsule: () => ({ fraction: 2, normal }) }), "RangeError", /sweep_capsule.*fraction/],
    [moveIn({ sweepCapsule: () => ({ fraction: 0, normal: v(0, 0, 0) }) }), "RangeError", /normal/],
    [moveIn({ sweepCapsule: () => ({ fraction: 0, normal, object: -1 }) }), "RangeError", /object/],
    [moveIn({ overlapCapsule: () => ({ depth: NaN, normal }) }), "RangeError", /overlap_capsule.*depth/],
    [moveIn({ overlapCapsule: () => player.save() }), "Error", /query must not/],
    [moveIn({ overlapCapsule: undefined }), "TypeError", /must have sweepCapsule and overlapCapsule/],
    [() => player.moveBody(v(NaN, 0, 0), room), "RangeError", /position/],
    [() => player.report({ feet: v(0, Infinity, 0) }), "RangeError", /contact\.feet/],
    [() => player.step(0.1, { bearing: { mode: "flying" } }, { position: normal }), "RangeError", /mode/],
  ]) {
    assert.throws(call, { name, message });
    assert.deepEqual(player.save(), before);
  }
});

test("the rules work with a game's own mover, and the mover without the rules", () => {
  const player = new Controller(), position = v(0, 5, 0), before = player.save();
  const { feet, wallNormal } = player.moveCapsule({ feet: position, move: v(1, 0, -9) }, room);
  near(v(1, 5, -3 + 0.35).distanceTo(feet), 0, 0.01);
  near(wallNormal.z, 1);
  assert.deepEqual(player.save(), before);
  assert.equal(player.step(0.25, {}, { position }).move.y, 0);
  player.report({ feet: position, grounded: false });
  near(player.step(0.25, {}, { position }).move.y, -(20 * 0.25 ** 2) / 2);
});

test("a CapsuleBody needs only the two queries, and rides a floor by its hits' velocity", () => {
  const belt = { ...room, sweepCapsule: (capsule) => room.sweepCapsule(capsule) && { ...room.sweepCapsule(capsule), velocity: v(2, 0, 0) } };
  const body = new CapsuleBody(belt, { jumpHeight: 0.625 }), play = (steps) => Array.from({ length: steps }, () => body.move(v(0, 0, 1 / 64), 1 / 64));
  play(64);
  near(body.position.distanceTo(v(2, 0, 1)), 0, 0.01);
  body.jump();
  play(16);
  near(body.position.distanceTo(v(2.5, 0.625, 1.25)), 0, 0.01);
  body.dispose();
});

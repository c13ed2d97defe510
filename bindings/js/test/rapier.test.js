import assert from "node:assert/strict";
import { test } from "node:test";
import RAPIER from "@dimforge/rapier3d-compat";
import { RapierBody, RapierWorld } from "bearing-controller/rapier";
import { MeshWorld } from "bearing-controller/three";
import { Box3, BoxGeometry, Group, MathUtils, Mesh } from "three";
import { box, near, query, v } from "./support.js";

await RAPIER.init();
const floor = () => box([200, 1, 200], [0, -0.5, 0]);

function game(still, moving, rate = 60, options = {}) {
  const world = new RapierWorld(RAPIER), body = new RapierBody(world, options);
  for (const object of still) world.add(object);
  if (moving) world.add(moving, { moving: true });
  function play(seconds, velocity = v(0, 0, 0), each = () => undefined) {
    for (let i = 0; i < Math.round(seconds * rate); i++) {
      each(1 / rate);
      world.step(1 / rate);
      body.move(velocity.clone().divideScalar(rate), 1 / rate);
    }
  }
  play(0.2);
  return { world, body, play };
}

test("queries agree with MeshWorld's to a millimetre", () => {
  MathUtils.seededRandom(3);
  const random = (size) => (MathUtils.seededRandom() - 0.5) * size, spot = () => v(random(16), 2 + random(5), random(16));
  const level = new Group().add(floor());
  for (let i = 0; i < 12; i++) level.add(box([0.5, 3, 6], spot().toArray()).rotateY(random(6)).rotateX(random(1)));
  const world = new RapierWorld(RAPIER), meshes = new MeshWorld(level);
  world.add(level);
  world.step(0);
  for (let i = 0; i < 2000; i++) {
    const asked = query(spot(), spot(), 0.3), within = 1e-3 / asked.from.distanceTo(asked.to);
    near(world.castRay(asked), meshes.castRay(asked), within);
    near(world.sweepSphere(asked), meshes.sweepSphere(asked), within);
  }
});

test("queries leave out the character, the target, sensors and other layers, and give 0 from inside", () => {
  const enemy = new Group().add(box([1, 2, 1], [0, 1, -3])), wall = box([9, 9, 1], [0, 0, -8.5]);
  wall.layers.set(2);
  const { world, play } = game([floor(), enemy, wall]), ahead = query(v(0, 1, 0), v(0, 1, -10), 0.5);
  world.physics.createCollider(RAPIER.ColliderDesc.ball(1).setTranslation(0, 1, -1).setSensor(true));
  world.physics.createCollider(RAPIER.ColliderDesc.cuboid(2, 2, 2).setTranslation(20, 3, 0));
  play(0.1);
  near(world.castRay(ahead), 0.25);
  near(world.sweepSphere(ahead), 0.2);
  near(world.castRay({ ...ahead, target: enemy.id }), 0.8);
  assert.equal(world.castRay({ ...ahead, target: enemy.id, layers: 1 }), 1);
  assert.equal(world.sweepSphere(query(v(20, 3, 0), v(30, 3, 0), 0.5)), 0);
  assert.equal(world.sweepSphere(query(v(5, 0.4, 0), v(5, 5, 0), 0.5)), 0);
  assert.equal(world.sweepSphere(query(v(5, 0.5, 0), v(5, 5, 0), 0.5)), 1);
});

for (const rate of [20, 60, 144]) {
  test(`at ${rate} Hz a body keeps its pace, stops at a wall, takes stairs and jumps its height`, () => {
    const stairs = [0, 1, 2, 3].map((i) => box([10, 0.25, 4], [20 + 0.5 * i, 0.125 + 0.25 * i, 0]));
    const { body, play } = game([floor(), box([1, 9, 9], [23.5, 0, 0]), ...stairs], undefined, rate);
    play(2, v(5, 0, 0), () => assert.ok(body.grounded));
    near(body.position.x, 10, 0.01);
    near(body.position.y, 0, 0.005);
    play(4, v(5, 0, 0));
    near(body.position.x, 23 - 0.35, 0.01);
    near(body.position.y, 1, 0.01);
    let top = 0;
    body.jump();
    play(1, undefined, () => (top = Math.max(top, body.position.y)));
    near(top, 1 + 1.2, 0.02);
    near(body.position.y, 1, 0.01);
    play(3, v(-5, 0, 0));
    near(body.position.y, 0, 0.01);
  });

  test(`at ${rate} Hz a body rides a floor that slides, rises, sinks and turns, and can jump from it`, () => {
    const lift = box([6, 1, 6], [2, -0.5, 0]), { body, play } = game([], lift, rate);
    for (const velocity of [v(3, 2, 0), v(-3, -2, 0)]) {
      play(1, undefined, (dt) => lift.position.addScaledVector(velocity, dt));
      near(body.position.distanceTo(lift.position.clone().add(v(-2, 0.5, 0))), 0, 0.02);
    }
    play(1, undefined, (dt) => (lift.rotation.y += (Math.PI / 2) * dt));
    near(body.position.distanceTo(v(2, 0, 2)), 0, 0.02);
    near(body.carried.turn, -90 / rate, 1e-3);
    play(1, v(0, 0, -2));
    near(body.position.z, 0, 0.02);
    body.jump();
    play(0.35);
    near(body.position.y, 1.2, 0.02);
    play(1);
    near(body.position.y, 0, 0.01);
  });
}

test("a body stands still on a ramp, cannot climb a cliff, and cannot jump twice or through a ceiling", () => {
  const slope = (degrees) => box([40, 0.01, 40], [0, 0, 0]).rotateZ(MathUtils.degToRad(degrees));
  const ramp = game([slope(30)]);
  ramp.body.teleport(v(0, 0.2, 0));
  ramp.play(0.5);
  const stood = ramp.body.position.clone();
  ramp.play(2);
  near(ramp.body.position.distanceTo(stood), 0, 0.01);
  ramp.play(1, v(4, 0, 0));
  assert.ok(ramp.body.position.x > 2.9, `${ramp.body.position.x}`);

  const cliff = game([floor(), slope(65).translateY(-2)]);
  let top = 0;
  cliff.play(2, v(5, 0, 0), () => (top = Math.max(top, cliff.body.position.y)));
  assert.ok(top < 0.36, `${top}`);

  for (const [ceiling, highest] of [[9, 1.2], [2.3, 0.5]]) {
    const { body, play } = game([floor(), box([9, 1, 9], [0, ceiling + 0.5, 0])]);
    top = 0;
    play(1, undefined, () => {
      body.jump();
      top = Math.max(top, body.position.y);
    });
    near(top, highest, 0.02);
  }
});

test("a body slides along a wall at full pace and can leave it, be the wall still or moving", () => {
  for (const moving of [false, true]) {
    const wall = box([1, 9, 60], [1.5, 0, 0]), { body, play } = moving ? game([floor()], wall) : game([floor(), wall]);
    play(3, v(2, 0, -4));
    near(body.position.x, 1 - 0.35, 0.01);
    near(body.position.z, -12, 0.15);
    play(1, v(-2, 0, 0));
    near(body.position.x, 1 - 0.35 - 2, 0.01);
  }
});

test("a body cannot press through the corner of a lift's cabin", () => {
  const cabin = new Mesh(new BoxGeometry(4, 3, 4).translate(0, 1.5, 0)).rotateY(0.3), { body, play } = game([], cabin);
  play(3, v(7, 0, -5), (dt) => (cabin.position.y += dt));
  near(cabin.worldToLocal(body.position.clone()).distanceTo(v(1.65, 0, -1.65)), 0, 0.05);
});

test("a body rides and walks on the game's own kinematic body", () => {
  const { world, body, play } = game([]);
  const raft = world.physics.createRigidBody(RAPIER.RigidBodyDesc.kinematicVelocityBased().setTranslation(0, -0.5, 0));
  world.physics.createCollider(RAPIER.ColliderDesc.cuboid(5, 0.5, 5), raft);
  body.teleport(v(0, 0, 0));
  play(0.2);
  raft.setLinvel(v(2, 1, 0), true);
  play(1, v(0, 0, 3));
  near(body.position.distanceTo(v(2, 1, 3)), 0, 0.01);
});

test("a ledge above the step height stops a body, and a moving wall pushes it", () => {
  const { body, play } = game([floor(), box([4, 0.45, 9], [4, 0.225, 0])]);
  play(2, v(5, 0, 0));
  assert.ok(body.position.x < 2);
  near(body.position.y, 0, 0.01);
  const wall = box([1, 9, 9], [1.5, 0, 0]), pushed = game([floor()], wall);
  pushed.play(2, undefined, (dt) => (wall.position.x -= 2 * dt));
  near(pushed.body.position.x, -3 - 0.35, 0.05);
});

test("a beam with room under it is not a step, however tall a step may be", () => {
  for (const stepHeight of [0.2, 0.35, 0.4, 0.6]) {
    for (const bottom of [0.7, 1, 1.2, 1.5]) {
      const { body, play } = game([floor(), box([4, 0.1, 9], [4, bottom + 0.05, 0])], undefined, 60, { stepHeight });
      play(1, v(5, 0, 0), () => near(body.position.y, 0, 0.01));
      near(body.position.x, 2 - 0.35, 0.02);
    }
  }
});

test("among random meshes a body never ends inside one, nor goes through a wall 2 cm thick", () => {
  const random = (size) => (MathUtils.seededRandom() - 0.5) * size;
  for (let seed = 1; seed <= Number(process.env.BEARING_SEEDS ?? 4); seed++) {
    MathUtils.seededRandom(seed);
    const walls = [0, 1, 2, 3].map((side) => box([12, 40, 0.02], [0, 0, 0]).rotateY((side * Math.PI) / 2).translateZ(5));
    const clutter = Array.from({ length: 14 }, () => box([2.1 + random(4), 0.7 + random(1.3), 1.1 + random(2)], [random(10), 0.8 + random(2), random(10)])
      .rotateY(random(6)).rotateX(random(1) > 0 ? random(2) : 0));
    const all = [floor(), ...walls, ...clutter], { body, play } = game(all);
    const roomFrom = (mesh, point) => new Box3().setFromBufferAttribute(mesh.geometry.attributes.position).distanceToPoint(mesh.worldToLocal(point));
    body.teleport(v(0, 6, 0));
    for (let leg = 0; leg < 40; leg++) {
      if (random(1) > 0.2) body.jump();
      play(0.3, v(random(1), 0, random(1)).setLength(leg % 8 === 0 ? 90 : 6), () => {
        const room = Math.min(...[0.35, 0.6, 0.9, 1.2, 1.45].flatMap((y) => all.map((mesh) => roomFrom(mesh, v(0, y, 0).add(body.position)))));
        assert.ok(room > 0.35 - 0.01 && Math.max(Math.abs(body.position.x), Math.abs(body.position.z)) < 5, `seed ${seed}, leg ${leg}: ${room} m of room`);
      });
    }
  }
});

test("a bad option is named", () => {
  const world = new RapierWorld(RAPIER);
  assert.throws(() => new RapierBody(world, { hieght: 2 }), /hieght is not an option/);
  assert.throws(() => new RapierBody(world, { gravity: NaN }), /gravity must be/);
  assert.throws(() => new RapierBody(world, { radius: 1 }), /at most half/);
});

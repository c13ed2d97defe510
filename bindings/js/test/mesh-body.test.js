// MeshWorld's capsules, and MeshBody. The body's course is played by course/run.js.
import assert from "node:assert/strict";
import { test } from "node:test";
import { MeshBody, MeshWorld, ThirdPerson } from "bearing-controller/three";
import * as THREE from "three";
import { element } from "./stand-ins.js";
import { box, near, v } from "./support.js";

const capsule = (from, to, up = v(0, 1, 0), radius = 0.3, height = 1.8) => ({ from, to, up, radius, height, layers: 0xffffffff });

function worldOf(...objects) {
  const root = new THREE.Group().add(...objects);
  root.updateMatrixWorld();
  return new MeshWorld(root);
}

function start(context, ...objects) {
  const character = new THREE.Group(), level = new THREE.Group().add(character, ...objects), camera = new THREE.PerspectiveCamera();
  character.add(box([0.5, 1.8, 0.5], [0, 0.9, 0]));
  const body = new MeshBody(level), player = new ThirdPerson({ character, camera, element, body });
  context.after(() => player.dispose());
  function run(seconds, each) {
    for (let i = 0; i < 60 * seconds; i++) {
      each?.(1 / 60);
      player.update(1 / 60);
      level.updateMatrixWorld();
    }
  }
  return { level, body, player, camera, run };
}

test("a capsule at any tilt meets stretched meshes where the first of the spheres along its axis does", () => {
  THREE.MathUtils.seededRandom(11);
  const random = (size) => (THREE.MathUtils.seededRandom() - 0.5) * size, spot = (size) => v(random(size), random(size), random(size));
  const meshes = Array.from({ length: 8 }, () => {
    const mesh = new THREE.Mesh(new THREE.IcosahedronGeometry());
    mesh.position.copy(spot(8));
    mesh.rotation.setFromVector3(spot(6));
    mesh.scale.copy(spot(5));
    return mesh;
  });
  const world = worldOf(...meshes), nearest = v(0, 0, 0);
  const triangles = meshes.flatMap(({ geometry, matrixWorld }) => {
    const { position } = geometry.clone().applyMatrix4(matrixWorld).attributes;
    return Array.from({ length: position.count / 3 }, (_, i) => new THREE.Triangle().setFromAttributeAndIndices(position, 3 * i, 3 * i + 1, 3 * i + 2));
  });
  const toPoint = (point) => triangles.reduce((least, each) => Math.min(least, each.closestPointToPoint(point, nearest).distanceTo(point)), Infinity);
  const room = (centre, up) => Math.min(...Array.from({ length: 41 }, (_, i) => toPoint(centre.clone().addScaledVector(up, 0.6 * (i / 20 - 1))))) - 0.3;
  let hits = 0;
  for (let i = 0; i < 40; i++) {
    const from = spot(1).setLength(12), to = spot(6), up = spot(1).normalize(), hit = world.sweepCapsule(capsule(from, to, up));
    for (const share of [0.7, 0.85, 0.99]) assert.ok(room(from.clone().lerp(to, share * (hit?.fraction ?? 1)), up) > 0);
    if (!hit) continue;
    hits++;
    const stop = from.clone().lerp(to, hit.fraction), normal = hit.normal.clone();
    near(room(stop, up), 0, 1e-3);
    near(world.overlapCapsule(capsule(stop.addScaledVector(normal, -0.01), stop, up)).depth, 0.01, 1e-3);
  }
  assert.ok(hits > 15, `${hits}`);
});

test("a capsule whose axis goes through a floor is told the shorter way out, and may leave", () => {
  const world = worldOf(box([9, 0.1, 9], [0, -0.05, 0]));
  assert.equal(world.overlapCapsule(capsule(v(0, 0.91, 0), v(0, 0.91, 0))), null);
  const { depth, normal } = world.overlapCapsule(capsule(v(0, 0.4, 0), v(0, 0.4, 0)));
  near(depth, 0.5);
  near(normal.y, 1);
  assert.equal(world.sweepCapsule(capsule(v(0, 0.4, 0), v(0, 2, 0))), null);
  assert.equal(world.sweepCapsule(capsule(v(0, 0.85, 0), v(0, -2, 0))).fraction, 0);
});

test("a body rides a platform that starts to turn and rise, with no lag", (context) => {
  const deck = box([8, 1, 8], [0, -0.5, 0]), platform = new THREE.Group().add(deck), { body, player, run } = start(context, platform);
  player.teleport(v(3, 0, 0), 0);
  run(0.5);
  assert.equal(body.floorMesh, deck);
  const height = body.position.y;
  run(1, (dt) => {
    platform.rotation.y += (Math.PI / 2) * dt;
    platform.position.y += 2 * dt;
  });
  near(body.position.distanceTo(v(0, 2 + height, -3)), 0, 0.01);
  near(player.update(0).facing, -90, 0.1);
});

test("a wall stops the body and the camera, and one that is added later counts where it was put", (context) => {
  const { level, body, player, camera, run } = start(context, box([40, 1, 40], [0, -0.5, 0]), box([9, 9, 1], [0, 4, 2.5]));
  const wall = box([9, 3, 1], [0, 1.5, -3.5]);
  level.add(wall);
  run(1);
  near(body.position.length(), 0, 0.01);
  assert.ok(camera.position.z < 2);
  player.input.bearing.go = v(0, 0, -1);
  run(2);
  near(body.position.z, -3 + 0.35, 0.02);
  assert.equal(body.wallMesh, wall);
});

test("a body with no ThirdPerson shares a world, and a level that is not one is refused", (context) => {
  const { body, run } = start(context, box([40, 1, 40], [0, -0.5, 0])), other = new MeshBody(body.world);
  other.teleport(v(5, 2, 0));
  run(1, (dt) => other.move(v(dt, 0, 0), dt));
  near(other.position.distanceTo(v(6, 0, 0)), 0, 0.02);
  assert.throws(() => new MeshBody({ scene: new THREE.Group() }), /level must be an Object3D/);
});

const waysToGo = {
  "taken from its parent": (deck) => deck.removeFromParent(),
  "hidden and put away": (deck) => void ((deck.visible = false), deck.position.setX(50)),
  "shrunk to nothing": (deck) => deck.scale.setScalar(0),
};
for (const [how, go] of Object.entries(waysToGo)) {
  test(`a body falls straight down from a floor that is ${how}`, (context) => {
    const deck = box([4, 1, 4], [0, 2, 0]), platform = new THREE.Group().add(deck);
    platform.position.x = 10;
    platform.rotation.y = 1;
    const { body, player, run } = start(context, box([40, 1, 40], [0, -0.5, 0]), platform, ...Array.from({ length: 1000 }, () => new THREE.Group()));
    player.teleport(v(11, 2.5, 0));
    run(0.2);
    assert.equal(body.floorMesh, deck);
    go(deck);
    run(1);
    near(body.position.distanceTo(v(11, 0, 0)), 0, 0.02);
  });
}

import assert from "node:assert/strict";
import { test } from "node:test";
import { MeshWorld } from "bearing-controller/three";
import * as THREE from "three";
import { Line2 } from "three/addons/lines/Line2.js";
import { LineGeometry } from "three/addons/lines/LineGeometry.js";
import { box, near, query, v } from "./support.js";

function worldOf(...objects) {
  const root = new THREE.Group().add(...objects);
  root.updateMatrixWorld();
  return new MeshWorld(root);
}
/** How far a ray goes down -Z from (x, 0, 10), of 20. A unit cube in its way stops it at 9.5. */
const reach = (world, x) => 20 * world.castRay(query(v(x, 0.1, 10), v(x, 0.1, -10)));
const at = (x) => new THREE.Matrix4().makeTranslation(x, 0, 0);
const cube = (x) => box([1, 1, 1], [x, 0, 0]);

test("a sphere that starts across a surface gets 0, and one that only touches may leave", () => {
  const world = worldOf(cube(0));
  for (const to of [v(0, 0, 5), v(0, 0, -5), v(5, 0, 0.7), v(0, 0, 0.7)]) assert.equal(world.sweepSphere(query(v(0, 0, 0.7), to, 0.3)), 0);
  assert.equal(world.sweepSphere(query(v(0, 0, 0.79999), v(0, 0, 5), 0.3)), 1);
  assert.equal(world.sweepSphere(query(v(0, 0, 0.79999), v(0, 0, -5), 0.3)), 0);
  near(100 * world.sweepSphere(query(v(0.799, 0, 50), v(0.799, 0, -50), 0.3)), 49.5 - Math.sqrt(0.3 ** 2 - 0.299 ** 2), 1e-3);
});

test("among stretched and sheared meshes, a sphere stops where it first comes within its radius of any triangle", () => {
  THREE.MathUtils.seededRandom(7);
  const random = (size) => (THREE.MathUtils.seededRandom() - 0.5) * size, spot = (size) => v(random(size), random(size), random(size));
  const scatter = (object) => {
    object.position.copy(spot(8));
    object.rotation.setFromVector3(spot(6));
    object.scale.copy(spot(5));
    return object;
  };
  const meshes = Array.from({ length: 12 }, () => scatter(new THREE.Mesh(new THREE.IcosahedronGeometry(1, 1))));
  meshes[0].scale.z = 0;
  const world = worldOf(...meshes.map((mesh, i) => (i % 2 ? scatter(new THREE.Group()).add(mesh) : mesh)));
  const triangles = meshes.flatMap(({ geometry, matrixWorld }) => {
    const { position } = geometry.clone().applyMatrix4(matrixWorld).attributes;
    return Array.from({ length: position.count / 3 }, (_, i) => new THREE.Triangle().setFromAttributeAndIndices(position, 3 * i, 3 * i + 1, 3 * i + 2));
  }).filter((triangle) => triangle.getArea() > 1e-9);
  const nearest = v(0, 0, 0);
  const room = (point) => triangles.reduce((least, each) => Math.min(least, each.closestPointToPoint(point, nearest).distanceTo(point)), Infinity);
  let hits = 0;
  for (let i = 0; i < 60; i++) {
    const from = spot(14), to = spot(8), radius = 0.35 + random(0.6), length = from.distanceTo(to);
    let gone = 0;
    for (let gap; gone < length && (gap = room(from.clone().lerp(to, gone / length)) - radius) > 1e-6;) gone += gap;
    near(length * world.sweepSphere(query(from, to, radius)), Math.min(gone, length), 1e-3);
    if (gone > 0 && gone < length) hits++;
  }
  assert.ok(hits > 15, `${hits}`);
});

test("a batch blocks where its shown instances are, and not at its origin", { skip: THREE.REVISION < 170 }, () => {
  const batch = new THREE.BatchedMesh(8, 200, 200);
  const small = batch.addGeometry(new THREE.BoxGeometry()), large = batch.addGeometry(new THREE.BoxGeometry(2, 2, 2));
  for (const [shape, x] of [[small, 3], [large, 6], [small, 9]]) batch.setMatrixAt(batch.addInstance(shape), at(x));
  const world = worldOf(batch), reaches = () => [0, 3, 6, 9, 12].map((x) => Math.round(2 * reach(world, x)) / 2);
  assert.deepEqual(reaches(), [20, 9.5, 9, 9.5, 20]);
  batch.deleteInstance(0).setVisibleAt(1, false).setMatrixAt(2, at(12));
  assert.deepEqual(reaches(), [20, 20, 20, 20, 9.5]);
});

test("a batch that is too old to be read is warned of", { skip: THREE.REVISION >= 170 }, (context) => {
  const batch = new THREE.BatchedMesh(8, 200, 200), warn = context.mock.method(console, "warn", () => undefined);
  batch.addGeometry(new THREE.BoxGeometry());
  near(reach(worldOf(batch, cube(3)), 3), 9.5);
  assert.match(warn.mock.calls[0].arguments[0], /BatchedMesh before three.js 0.170/);
});

test("instances block as they move and as their count changes", () => {
  const many = new THREE.InstancedMesh(new THREE.BoxGeometry(), undefined, 500), world = worldOf(many);
  near(reach(world, 0), 9.5);
  for (let i = 0; i < 500; i++) many.setMatrixAt(i, at(3 + 3 * i));
  many.instanceMatrix.needsUpdate = true;
  near(reach(world, 0), 20);
  near(reach(world, 900), 9.5);
  many.count = 10;
  near(reach(world, 900), 20);
});

test("bones and morph targets move what blocks", () => {
  const geometry = new THREE.BoxGeometry(), { count } = geometry.attributes.position;
  const each = (values) => new THREE.Float32BufferAttribute(Array.from({ length: count }, () => values).flat(), values.length);
  geometry.setAttribute("skinIndex", each([0, 1, 0, 0])).setAttribute("skinWeight", each([0.5, 0.5, 0, 0]));
  geometry.morphAttributes.position = [each([10, 0, 0])];
  geometry.morphTargetsRelative = true;
  const skin = new THREE.SkinnedMesh(geometry), bones = [new THREE.Bone(), new THREE.Bone()];
  skin.add(...bones).bind(new THREE.Skeleton(bones));
  const world = worldOf(skin);
  near(reach(world, 0), 9.5);
  bones[1].position.x = 8;
  skin.updateMatrixWorld();
  near(reach(world, 0), 20);
  near(reach(world, 4), 9.5);
  skin.morphTargetInfluences[0] = 1;
  near(reach(world, 4), 20);
  near(reach(world, 14), 9.5);
});

test("only the drawn range and groups block, wherever their vertices are now, and the geometry is left as it was", () => {
  const mesh = cube(0), { geometry } = mesh, world = worldOf(mesh), index = geometry.index.array.slice();
  near(reach(world, 0), 9.5);
  // A box's last two faces are +Z and -Z.
  geometry.setDrawRange(30, 6);
  near(reach(world, 0), 10.5);
  geometry.translate(5, 0, 0);
  near(reach(world, 0), 20);
  near(reach(world, 5), 10.5);
  mesh.material = [mesh.material];
  near(reach(world, 5), 20);
  assert.deepEqual(geometry.index.array, index);
});

test("lines, empty meshes and hidden ones do not block, unless the hidden one is for collision", () => {
  const hidden = Object.assign(cube(3), { visible: false });
  const world = worldOf(new Line2(new LineGeometry().setPositions([-1, 0, 0, 1, 0, 0])), new THREE.Mesh(), hidden);
  near(reach(world, 0), 20);
  near(reach(world, 3), 20);
  world.solid.add(hidden);
  near(reach(world, 3), 9.5);
  near(reach(new MeshWorld(hidden), 3), 9.5);
  world.ignored.add(hidden);
  near(reach(world, 3), 20);
});

test("a large scene's changes are all found", () => {
  const cubes = Array.from({ length: 1000 }, (_, i) => cube(2 * i)), world = worldOf(...cubes), { root } = world;
  const frames = (count) => {
    root.updateMatrixWorld();
    for (let i = 0; i < count; i++) world.update();
  };
  frames(1);
  root.remove(cubes[700]).add(cube(-2));
  cubes[800].position.x = -4;
  frames(1);
  assert.deepEqual([1400, 1600].map((x) => reach(world, x)), [20, 20]);
  near(reach(world, -2), 9.5);
  cubes[600].position.x = -6;
  frames(8);
  near(reach(world, -6), 9.5);
  cubes[300].position.x = -8;
  frames(0);
  world.refresh(cubes[300]);
  near(reach(world, -8), 9.5);
  root.position.x = 1;
  frames(1);
  near(reach(world, 1001), 9.5);
  frames(620);
  near(reach(world, 1001), 9.5);
  near(reach(world, 1000), 20);
});

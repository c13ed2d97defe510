// One mesh, kept ready for queries.
import { Box3, Matrix4, Triangle, type BatchedMesh, type BufferGeometry, type InstancedMesh, type Mesh, type Texture } from "three";
import { drawnCorners, hasInstances, instanceIds, isBatch, isShown, placeOf, shapeOf } from "./drawn.js";
import { LocalPath, Path } from "./path.js";
import { isPosed, Pose } from "./pose.js";
import { Stamp } from "./stamp.js";
import { BoxTree, Tree, type Points } from "./tree.js";

/** The query under way. */
export const path = new Path();
const amongInstances = new LocalPath(path), amongTriangles = new LocalPath(path);
const triangle = new Triangle(), place = new Matrix4(), box = new Box3(), nowhere = new Box3();

const versionOf = (points: Points | null | undefined) => (!points ? -1 : "data" in points ? points.data.version : points.version);

/** The trees of one geometry, shared by the meshes that draw it. */
class Shapes {
  /** Goes up with every change. */
  version = 0;
  readonly #trees = new Map<number, Tree>();
  readonly #layout = new Stamp();
  #points: Points | undefined;
  #index: Points | null = null;
  #pointsVersion = 0;

  update({ attributes: { position }, index, drawRange, groups }: BufferGeometry, grouped: boolean): void {
    this.#layout.add(versionOf(index)).add(drawRange.start).add(drawRange.count);
    if (grouped) for (const { start, count } of groups) this.#layout.add(groups.length).add(start).add(count);
    if (this.#layout.changed() || position !== this.#points || index !== this.#index) this.#trees.clear();
    else if (versionOf(position) === this.#pointsVersion) return;
    this.#points = position;
    this.#index = index;
    this.#pointsVersion = versionOf(position);
    this.version++;
    for (const tree of this.#trees.values()) tree.refit();
  }

  tree(mesh: Mesh, shape: number): Tree {
    let tree = this.#trees.get(shape);
    if (!tree) this.#trees.set(shape, (tree = new Tree(mesh.geometry.attributes.position, drawnCorners(mesh, shape))));
    return tree;
  }
}

/** A mesh with a list of materials draws only its geometry's groups, so it has other trees than one without. */
const shared = { whole: new WeakMap<BufferGeometry, Shapes>(), grouped: new WeakMap<BufferGeometry, Shapes>() };

function meetTriangles(tree: Tree, matrix: Matrix4): void {
  const { points, corners } = tree, { a, b, c } = triangle;
  tree.search(amongTriangles.within(matrix), (first) => {
    a.fromBufferAttribute(points, corners[first]).applyMatrix4(matrix);
    b.fromBufferAttribute(points, corners[first + 1]).applyMatrix4(matrix);
    c.fromBufferAttribute(points, corners[first + 2]).applyMatrix4(matrix);
    path.meet(triangle);
  });
}

export class Obstacle {
  readonly mesh: Mesh;
  /** In the world, as of the last update. */
  readonly bounds = new Box3();
  readonly #place = new Stamp();
  readonly #instanceStamp = new Stamp();
  #geometry: BufferGeometry | undefined;
  #grouped = false;
  #shapes!: Shapes;
  #version = -1;
  #pose: Pose | undefined;
  #instances: BoxTree<number> | undefined;

  constructor(mesh: Mesh) {
    this.mesh = mesh;
  }

  /** Catches up with the mesh, and says whether anything had changed. */
  update(): boolean {
    const { mesh } = this;
    let changed = this.#updateShapes();
    if (hasInstances(mesh)) changed = this.#updateInstances(mesh, changed);
    else if (changed) this.#pose = isPosed(mesh) ? new Pose(mesh) : undefined;
    if (this.#pose?.update()) changed = true;
    if (!this.#place.addAll(mesh.matrixWorld.elements).changed() && !changed) return false;
    this.bounds.copy((this.#instances ?? this.#pose ?? this.#shapes.tree(mesh, 0)).bounds).applyMatrix4(mesh.matrixWorld);
    return true;
  }

  #updateShapes(): boolean {
    const { geometry, material } = this.mesh, grouped = Array.isArray(material);
    if (geometry !== this.#geometry || grouped !== this.#grouped) {
      const known = grouped ? shared.grouped : shared.whole;
      known.set(geometry, (this.#shapes = known.get(geometry) ?? new Shapes()));
      this.#geometry = geometry;
      this.#grouped = grouped;
      this.#version = -1;
    }
    this.#shapes.update(geometry, grouped);
    if (this.#version === this.#shapes.version) return false;
    this.#version = this.#shapes.version;
    return true;
  }

  #updateInstances(mesh: BatchedMesh | InstancedMesh, reshaped: boolean): boolean {
    // A batch has no public sign that its matrices have changed.
    if (isBatch(mesh)) this.#instanceStamp.add(mesh.instanceCount).add((mesh as unknown as { _matricesTexture: Texture })._matricesTexture.version);
    else this.#instanceStamp.add(mesh.count).add(mesh.instanceMatrix.version);
    if (!this.#instanceStamp.changed() && !reshaped) return false;
    const ids = instanceIds(mesh), before = this.#instances;
    if (before?.items.length === ids.length && ids.every((id, i) => id === before.items[i])) before.refit();
    else this.#instances = new BoxTree(ids, (id) => this.#boxOf(mesh, id));
    return true;
  }

  #boxOf(mesh: BatchedMesh | InstancedMesh, instance: number): Box3 {
    const shape = shapeOf(mesh, instance);
    return shape < 0 ? nowhere : box.copy(this.#shapes.tree(mesh, shape).bounds).applyMatrix4(placeOf(mesh, instance, place));
  }

  /** Shortens the path to where it first meets the mesh. */
  meet(): void {
    const { mesh } = this;
    if (!hasInstances(mesh)) return meetTriangles(this.#pose?.tree ?? this.#shapes.tree(mesh, 0), mesh.matrixWorld);
    this.#instances?.search(amongInstances.within(mesh.matrixWorld), (id) => {
      if (isShown(mesh, id)) meetTriangles(this.#shapes.tree(mesh, shapeOf(mesh, id)), placeOf(mesh, id, place).premultiply(mesh.matrixWorld));
    });
  }
}

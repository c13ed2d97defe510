// three-mesh-bvh's tree, over triangles or over boxes.
import { Box3, BufferAttribute, BufferGeometry, Vector3, type InterleavedBufferAttribute } from "three";
import { MeshBVH } from "three-mesh-bvh";
import type { LocalPath } from "./path.js";

export type Points = BufferAttribute | InterleavedBufferAttribute;

const size = new Vector3();

/**
 * A node of a serialised MeshBVH is eight 32-bit words. After its box, a leaf has its first triangle, and then its count
 * under a mark. A branch has how many nodes on its second child is; the first comes next.
 */
const nodeWords = 8, linkWord = 6, countWord = 7, leafMark = 0xffff;

export class Tree {
  readonly bounds = new Box3();
  readonly points: Points;
  /** Three for each triangle, in the tree's order. */
  readonly corners: Uint32Array;
  /** Its own, since building reorders the index. */
  readonly #geometry = new BufferGeometry();
  #bvh: MeshBVH | undefined;
  #builtSize = 0;
  /** Both are views of the nodes, which a refit changes in place. */
  #boxes = new Float32Array();
  #words = new Uint32Array();

  constructor(points: Points, corners: Uint32Array) {
    this.points = points;
    this.corners = corners;
    this.#geometry.setAttribute("position", points).setIndex(new BufferAttribute(corners, 1));
    this.#build();
  }

  #build(): void {
    if (this.corners.length === 0) return;
    this.#bvh = new MeshBVH(this.#geometry, { setBoundingBox: false, verbose: false, targetLeafSize: 4 });
    const [nodes] = MeshBVH.serialize(this.#bvh, { cloneBuffers: false }).roots;
    this.#boxes = new Float32Array(nodes);
    this.#words = new Uint32Array(nodes);
    this.#builtSize = this.#bvh.getBoundingBox(this.bounds).getSize(size).length();
  }

  /** Call when the points have moved. If they have spread far, the old order no longer helps. */
  refit(): void {
    this.#bvh?.refit();
    if (this.#bvh && this.#bvh.getBoundingBox(this.bounds).getSize(size).length() > 2 * this.#builtSize) this.#build();
  }

  /** Visits the triangles near the path, nearest first, each by where it starts in `corners`. */
  search(path: LocalPath, visit: (first: number) => void): void {
    if (this.#bvh && path.entry(this.#boxes, 0) < path.limit) this.#descend(0, path, visit);
  }

  /** MeshBVH's own shapecast takes longer to set up than this takes in all. */
  #descend(node: number, path: LocalPath, visit: (first: number) => void): void {
    const boxes = this.#boxes, words = this.#words;
    while (words[node + countWord] >>> 16 !== leafMark) {
      const left = node + nodeWords, right = node + nodeWords * words[node + linkWord];
      const toLeft = path.entry(boxes, left), toRight = path.entry(boxes, right);
      const near = toLeft <= toRight ? left : right, toFar = Math.max(toLeft, toRight);
      if (!(Math.min(toLeft, toRight) < path.limit)) return;
      node = near;
      if (!(toFar < path.limit)) continue;
      this.#descend(near, path, visit);
      if (!(toFar < path.limit)) return;
      node = left + right - near;
    }
    const first = words[node + linkWord], end = first + (words[node + countWord] & 0xffff);
    for (let i = first; i < end; i++) visit(3 * i);
  }
}

const box = new Box3();

/** Each box is held as a flat triangle along its diagonal, which has the same bounds. */
export class BoxTree<Item> {
  readonly items: readonly Item[];
  readonly #boxOf: (item: Item) => Box3;
  readonly #points: BufferAttribute;
  readonly #tree: Tree;

  constructor(items: readonly Item[], boxOf: (item: Item) => Box3) {
    this.items = items;
    this.#boxOf = boxOf;
    this.#points = new BufferAttribute(new Float32Array(6 * items.length), 3);
    this.#measure();
    this.#tree = new Tree(this.#points, new Uint32Array(3 * items.length).map((_, i) => 2 * Math.floor(i / 3) + Math.min(i % 3, 1)));
  }

  get bounds(): Box3 {
    return this.#tree.bounds;
  }

  #measure(): void {
    this.items.forEach((item, i) => {
      box.copy(this.#boxOf(item));
      const extent = box.max.distanceTo(box.min);
      if (!Number.isFinite(extent)) box.max.copy(box.min.set(0, 0, 0));
      // Rounding to 32 bits must not shrink it.
      box.expandByScalar(2 ** -22 * (box.min.length() + box.max.length()));
      this.#points.setXYZ(2 * i, box.min.x, box.min.y, box.min.z).setXYZ(2 * i + 1, box.max.x, box.max.y, box.max.z);
    });
  }

  refit(): void {
    this.#measure();
    this.#tree.refit();
  }

  search(path: LocalPath, visit: (item: Item) => void): void {
    const { corners } = this.#tree;
    this.#tree.search(path, (first) => {
      if (path.entry(this.#points.array as Float32Array, 3 * corners[first]) < path.limit) visit(this.items[corners[first] / 2]);
    });
  }
}

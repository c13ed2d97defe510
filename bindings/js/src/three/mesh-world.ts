import { Box3, Matrix4, Ray, Triangle, Vector3, type InstancedMesh, type Mesh, type Object3D } from "three";
import type { Ray as SightRay, Sweep, World } from "../index.js";

const from = new Vector3(), way = new Vector3(), point = new Vector3(), nearest = new Vector3();
const ray = new Ray(), triangle = new Triangle(), place = new Matrix4(), bounds = new Box3();

/**
 * The distance to a triangle is convex along a line, so stepping to where its tangent meets the
 * radius never oversteps and soon arrives.
 */
function sweepTriangle(radius: number, limit: number): number {
  for (let fraction = 0, tries = 0; fraction < limit; tries++) {
    point.copy(from).addScaledVector(way, fraction);
    const distance = triangle.closestPointToPoint(point, nearest).sub(point).length();
    const closing = distance > 0 ? nearest.dot(way) / distance : 1;
    if (!(closing > 1e-9)) break;
    if (distance - radius < 1e-4 || tries === 16) return fraction;
    fraction += (distance - radius) / closing;
  }
  return limit;
}

/**
 * Answers Bearing's queries from the triangles of the visible meshes under `root`, by their layers,
 * as their world matrices last stood. Each nearby mesh is gone through whole, so give it simple ones.
 */
export class MeshWorld implements World {
  root: Object3D;
  /** Left out of every query, with all below them: the character, for one. */
  readonly ignored = new Set<Object3D>();
  #layers = 0;
  #target = 0;
  #radius = 0;
  #fraction = 1;

  constructor(root: Object3D) {
    this.root = root;
  }

  /** A target's id is taken as its Object3D's id, and that object is left out. */
  castRay(query: SightRay): number {
    return this.#cast(query, 0, query.target);
  }

  sweepSphere(query: Sweep): number {
    return this.#cast(query, query.radius, 0);
  }

  #cast(query: SightRay | Sweep, radius: number, target: number): number {
    from.copy(query.from);
    way.copy(query.to).sub(from);
    ray.origin.copy(from);
    ray.direction.copy(way).normalize();
    this.#layers = query.layers;
    this.#target = target;
    this.#radius = radius;
    this.#fraction = 1;
    this.#visit(this.root);
    return this.#fraction;
  }

  #visit(object: Object3D): void {
    if (!object.visible || (this.#target !== 0 && object.id === this.#target) || this.ignored.has(object)) return;
    if ((object as Mesh).isMesh && (object.layers.mask & this.#layers) !== 0) {
      const mesh = object as InstancedMesh;
      if (!mesh.isInstancedMesh) this.#meet(mesh, mesh.matrixWorld);
      for (let i = 0; mesh.isInstancedMesh && i < mesh.count; i++) {
        mesh.getMatrixAt(i, place);
        this.#meet(mesh, place.premultiply(mesh.matrixWorld));
      }
    }
    for (let i = 0; i < object.children.length; i++) this.#visit(object.children[i]);
  }

  #meet({ geometry }: Mesh, matrix: Matrix4): void {
    const { index, attributes: { position } } = geometry;
    if (!position) return;
    if (!geometry.boundingBox) geometry.computeBoundingBox();
    bounds.copy(geometry.boundingBox as Box3).applyMatrix4(matrix).expandByScalar(this.#radius + 1e-4);
    const length = way.length();
    if (!bounds.containsPoint(from) && !(ray.intersectBox(bounds, point) && point.distanceTo(from) <= length)) return;

    for (let i = 0; i + 2 < (index ?? position).count; i += 3) {
      const { a, b, c } = triangle;
      a.fromBufferAttribute(position, index ? index.getX(i) : i).applyMatrix4(matrix);
      b.fromBufferAttribute(position, index ? index.getX(i + 1) : i + 1).applyMatrix4(matrix);
      c.fromBufferAttribute(position, index ? index.getX(i + 2) : i + 2).applyMatrix4(matrix);
      if (this.#radius > 0) {
        this.#fraction = sweepTriangle(this.#radius, this.#fraction);
      } else if (ray.intersectTriangle(a, b, c, false, point)) {
        this.#fraction = Math.min(this.#fraction, point.distanceTo(from) / length);
      }
    }
  }
}

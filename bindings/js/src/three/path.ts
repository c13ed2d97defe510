// One query's way through space, and where it first meets a box or a triangle.
import { Matrix4, Ray, Triangle, Vector3, type Box3 } from "three";
import type { Vec3 } from "../index.js";

/** An overlap shallower than this is rounding: the sphere only touches, and is free to move away. */
export const touching = 1e-4;

const point = new Vector3(), nearest = new Vector3(), inverse = new Matrix4();
const corners = new Float32Array(6);

/** A sphere's path in the world, or a ray's if the radius is 0. */
export class Path {
  readonly from = new Vector3();
  readonly way = new Vector3();
  radius = 0;
  /** Of the way, to the first hit so far. */
  fraction = 1;
  readonly #ray = new Ray();

  begin(from: Vec3, to: Vec3, radius: number): void {
    this.way.copy(to).sub(this.from.copy(from));
    this.#ray.set(this.from, this.way).direction.normalize();
    this.radius = radius;
    this.fraction = 1;
  }

  meet(triangle: Triangle): void {
    if (this.radius > 0) this.#sweep(triangle);
    else if (this.#ray.intersectTriangle(triangle.a, triangle.b, triangle.c, false, point)) {
      this.fraction = Math.min(this.fraction, point.distanceTo(this.from) / this.way.length());
    }
  }

  /**
   * The distance to a convex shape is convex along a line, so stepping to where its tangent meets
   * the radius never oversteps and soon arrives.
   */
  #sweep(triangle: Triangle): void {
    for (let fraction = 0, tries = 0; fraction < this.fraction; tries++) {
      point.copy(this.from).addScaledVector(this.way, fraction);
      const distance = triangle.closestPointToPoint(point, nearest).sub(point).length(), gap = distance - this.radius;
      const closing = gap < -touching || distance === 0 ? 1 : nearest.dot(this.way) / distance;
      if (!(closing > 1e-9)) return;
      if (gap < 1e-8 || tries === 32) {
        if (triangle.getArea() > 0) this.fraction = fraction;
        return;
      }
      fraction += gap / closing;
    }
  }
}

/** A path seen along an object's own axes but at the world's scale, where its boxes stay boxes and the sphere a sphere. */
export class LocalPath {
  readonly #path: Path;
  readonly #from = new Vector3();
  readonly #way = new Vector3();
  readonly #scale = new Vector3(1, 1, 1);
  #radius = 0;
  readonly #matrix = new Matrix4();
  readonly #rows = [new Vector3(1, 0, 0), new Vector3(0, 1, 0), new Vector3(0, 0, 1)];
  readonly #origin = new Vector3();
  #stretch = 1;

  constructor(path: Path) {
    this.#path = path;
  }

  /** The fraction of the first hit so far. */
  get limit(): number {
    return this.#path.fraction;
  }

  within(matrix: Matrix4): this {
    if (!matrix.equals(this.#matrix)) this.#takeAxes(matrix);
    const { from, way, radius } = this.#path, [x, y, z] = this.#rows;
    this.#from.set(x.dot(from), y.dot(from), z.dot(from)).add(this.#origin);
    this.#way.set(x.dot(way), y.dot(way), z.dot(way));
    this.#radius = radius * this.#stretch + touching;
    return this;
  }

  /** A matrix with no inverse gives a scale of 0, which lets every box through. */
  #takeAxes(matrix: Matrix4): void {
    const rows = this.#rows, e = inverse.copy(this.#matrix.copy(matrix)).invert().elements;
    for (let axis = 0; axis < 3; axis++) {
      const row = rows[axis].set(e[axis], e[axis + 4], e[axis + 8]), length = row.length(), scale = length > 0 ? 1 / length : 0;
      row.multiplyScalar(scale);
      this.#scale.setComponent(axis, scale);
      this.#origin.setComponent(axis, e[axis + 12] * scale);
    }
    // Sheared axes stretch the sphere, by no more than this.
    this.#stretch = Math.sqrt(1 + Math.abs(rows[0].dot(rows[1])) + Math.abs(rows[1].dot(rows[2])) + Math.abs(rows[2].dot(rows[0])));
  }

  /** A fraction no later than the first touch of the box whose corners start at `at`, found by the same steps as for a triangle. */
  entry(boxes: Float32Array, at: number): number {
    const from = this.#from, way = this.#way, scale = this.#scale, radius = this.#radius, limit = this.#path.fraction;
    const lowX = boxes[at] * scale.x - from.x, lowY = boxes[at + 1] * scale.y - from.y, lowZ = boxes[at + 2] * scale.z - from.z;
    const highX = boxes[at + 3] * scale.x - from.x, highY = boxes[at + 4] * scale.y - from.y, highZ = boxes[at + 5] * scale.z - from.z;
    let fraction = 0;
    for (let tries = 0; tries < 8 && fraction < limit; tries++) {
      const dx = toward(way.x * fraction, lowX, highX), dy = toward(way.y * fraction, lowY, highY), dz = toward(way.z * fraction, lowZ, highZ);
      const distance = Math.sqrt(dx * dx + dy * dy + dz * dz), gap = distance - radius;
      if (gap < touching) break;
      const closing = dx * way.x + dy * way.y + dz * way.z;
      if (!(closing > 0)) return 1;
      fraction += (gap * distance) / closing;
    }
    return fraction;
  }

  reaches({ min, max }: Box3): boolean {
    // Rounding to 32 bits must not shrink it.
    const slack = 2 ** -22 * (min.manhattanLength() + max.manhattanLength());
    point.copy(min).subScalar(slack).toArray(corners, 0);
    point.copy(max).addScalar(slack).toArray(corners, 3);
    return slack < Infinity && this.entry(corners, 0) < this.limit;
  }
}

const toward = (at: number, low: number, high: number) => (at < low ? low - at : at > high ? high - at : 0);

// One query's way through space, and where it first meets a box or a triangle.
import { Matrix4, Ray, Vector3, type Box3, type Triangle } from "three";
import type { CapsuleQuery, Vec3 } from "../index.js";
import { Nearest } from "./nearest.js";

/** An overlap shallower than this is rounding: the sphere only touches, and is free to move away. */
export const touching = 1e-4;

const point = new Vector3(), nearest = new Nearest(), inverse = new Matrix4();
const corners = new Float32Array(6);

/** A capsule's path in the world: a sphere's if it has no axis, and a ray's if it has no radius either. */
export class Path {
  readonly from = new Vector3();
  readonly way = new Vector3();
  /** From the centre to the centre of one end. */
  readonly axis = new Vector3();
  radius = 0;
  /** Of the way, to the first hit so far. */
  fraction = 1;
  /** Of the deepest overlap so far. */
  depth = 0;
  /** Of that hit or overlap. A ray has neither. */
  readonly point = new Vector3();
  readonly normal = new Vector3();

  #kind: "ray" | "sphere" | "capsule" | "overlap" = "ray";
  readonly #ray = new Ray();

  begin(from: Vec3, to: Vec3, radius: number): void {
    this.way.copy(to).sub(this.from.copy(from));
    this.axis.set(0, 0, 0);
    this.radius = radius;
    this.fraction = 1;
    this.depth = 0;
    this.#kind = radius > 0 ? "sphere" : "ray";
    if (this.#kind === "ray") this.#ray.set(this.from, this.way).direction.normalize();
  }

  beginCapsule({ from, to, up, radius, height }: CapsuleQuery, kind: "capsule" | "overlap"): void {
    this.begin(from, kind === "overlap" ? from : to, radius);
    this.axis.copy(up).multiplyScalar(Math.max(0, height / 2 - radius));
    this.#kind = kind;
  }

  meet(triangle: Triangle): void {
    if (this.#kind === "ray") this.#pierce(triangle);
    else if (!nearest.take(triangle)) return;
    else if (this.#kind === "overlap") this.#overlap();
    else this.#sweep();
  }

  #pierce({ a, b, c }: Triangle): void {
    if (this.#ray.intersectTriangle(a, b, c, false, point)) this.fraction = Math.min(this.fraction, point.distanceTo(this.from) / this.way.length());
  }

  #overlap(): void {
    const depth = this.radius - nearest.measure(this.from, this.axis);
    if (!(depth > this.depth)) return;
    this.depth = depth;
    this.#keep();
  }

  /**
   * The distance to a convex shape is convex along a line, so stepping to where its tangent meets
   * the radius never oversteps and soon arrives. A capsule may leave what it starts in, and a sphere may not.
   */
  #sweep(): void {
    for (let fraction = nearest.reachesPlane(this.from, this.axis, this.radius, this.way), tries = 0; fraction < this.fraction; tries++) {
      const gap = nearest.measure(point.copy(this.from).addScaledVector(this.way, fraction), this.axis) - this.radius;
      const stuck = this.#kind === "sphere" && gap < -Math.min(touching, this.radius / 2), closing = stuck ? 1 : -nearest.normal.dot(this.way);
      if (!(closing > 1e-9)) return;
      if (gap < 1e-8 || tries === 32) {
        this.fraction = fraction;
        return this.#keep();
      }
      fraction += gap / closing;
    }
  }

  #keep(): void {
    this.point.copy(nearest.point);
    this.normal.copy(nearest.normal);
  }
}

/** A path seen along an object's own axes but at the world's scale, where its boxes stay boxes and the sphere a sphere. */
export class LocalPath {
  readonly #path: Path;
  readonly #from = new Vector3();
  readonly #way = new Vector3();
  readonly #perWay = new Vector3();
  readonly #scale = new Vector3(1, 1, 1);
  /** A box that is this much larger to each side stands for the capsule's axis. */
  readonly #reach = new Vector3();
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
    const { from, way, axis, radius } = this.#path, [x, y, z] = this.#rows;
    this.#from.set(x.dot(from), y.dot(from), z.dot(from)).add(this.#origin);
    this.#way.set(x.dot(way), y.dot(way), z.dot(way));
    this.#perWay.set(1, 1, 1).divide(this.#way);
    this.#reach.set(Math.abs(x.dot(axis)), Math.abs(y.dot(axis)), Math.abs(z.dot(axis)));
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
    const from = this.#from, way = this.#way, per = this.#perWay, scale = this.#scale, reach = this.#reach, radius = this.#radius, limit = this.#path.fraction;
    const lowX = boxes[at] * scale.x - from.x - reach.x, highX = boxes[at + 3] * scale.x - from.x + reach.x;
    const lowY = boxes[at + 1] * scale.y - from.y - reach.y, highY = boxes[at + 4] * scale.y - from.y + reach.y;
    const lowZ = boxes[at + 2] * scale.z - from.z - reach.z, highZ = boxes[at + 5] * scale.z - from.z + reach.z;
    // Most boxes are missed even with square corners, which is quicker to tell.
    const x0 = (lowX - radius) * per.x, y0 = (lowY - radius) * per.y, z0 = (lowZ - radius) * per.z;
    const x1 = (highX + radius) * per.x, y1 = (highY + radius) * per.y, z1 = (highZ + radius) * per.z;
    let fraction = larger(larger(smaller(x0, x1), smaller(y0, y1)), larger(smaller(z0, z1), 0));
    if (fraction > smaller(smaller(larger(x0, x1), larger(y0, y1)), larger(z0, z1))) return 1;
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

/** Math.min and Math.max take time to look for NaN. */
const smaller = (a: number, b: number) => (a < b ? a : b), larger = (a: number, b: number) => (a > b ? a : b);
const toward = (at: number, low: number, high: number) => (at < low ? low - at : at > high ? high - at : 0);

// Where a triangle is nearest to a capsule's axis.
import { MathUtils, Vector3, type Triangle } from "three";

const { clamp } = MathUtils;
const edge = new Vector3(), offset = new Vector3(), inward = new Vector3();

export class Nearest {
  /** Of the last measure: the point on the triangle, and the way from it to the axis. */
  readonly point = new Vector3();
  readonly normal = new Vector3();

  readonly #face = new Vector3();
  #triangle!: Triangle;
  #distance = 0;

  /** Says whether the triangle has any area. */
  take(triangle: Triangle): boolean {
    this.#triangle = triangle;
    return triangle.getNormal(this.#face).lengthSq() > 0;
  }

  /**
   * The distance to the line from `centre - axis` to `centre + axis`. If that goes through the triangle, the answer
   * is below 0 by the length of the shorter way out.
   */
  measure(centre: Vector3, axis: Vector3): number {
    const { a, b, c } = this.#triangle, face = this.#face, { point } = this;
    const height = face.dot(offset.subVectors(centre, a)), tilt = face.dot(axis), along = tilt === 0 ? 0 : clamp(-height / tilt, -1, 1);
    point.copy(centre).addScaledVector(axis, along).addScaledVector(face, -(height + along * tilt));
    this.normal.copy(face).multiplyScalar(height < 0 ? -1 : 1);
    if (this.#within(a, b) && this.#within(b, c) && this.#within(c, a)) return Math.abs(height) - Math.abs(tilt);
    this.#distance = Infinity;
    this.#toEdge(a, b, centre, axis);
    this.#toEdge(b, c, centre, axis);
    this.#toEdge(c, a, centre, axis);
    return this.#distance;
  }

  /** The fraction of `way` at which a capsule first touches the triangle's plane, or Infinity. It touches the triangle no sooner. */
  reachesPlane(centre: Vector3, axis: Vector3, radius: number, way: Vector3): number {
    const face = this.#face, height = face.dot(offset.subVectors(centre, this.#triangle.a));
    const gap = Math.abs(height) - Math.abs(face.dot(axis)) - radius, closing = -Math.sign(height) * face.dot(way);
    return gap <= 0 ? 0 : closing > 0 ? gap / closing : Infinity;
  }

  #within(from: Vector3, to: Vector3): boolean {
    return inward.crossVectors(this.#face, edge.subVectors(to, from)).dot(offset.subVectors(this.point, from)) >= 0;
  }

  #toEdge(from: Vector3, to: Vector3, centre: Vector3, axis: Vector3): void {
    edge.subVectors(to, from);
    offset.subVectors(centre, from);
    const axisSq = axis.lengthSq(), edgeSq = edge.lengthSq(), both = axis.dot(edge), onAxis = axis.dot(offset), onEdge = edge.dot(offset);
    const skew = axisSq * edgeSq - both * both, first = skew > 0 ? clamp((both * onEdge - onAxis * edgeSq) / skew, -1, 1) : 0;
    const share = clamp((both * first + onEdge) / edgeSq, 0, 1), along = axisSq > 0 ? clamp((both * share - onAxis) / axisSq, -1, 1) : 0;
    const distance = Math.sqrt(offset.addScaledVector(axis, along).addScaledVector(edge, -share).lengthSq());
    if (distance >= this.#distance) return;
    this.#distance = distance;
    this.point.copy(from).addScaledVector(edge, share);
    if (distance > 0) this.normal.copy(offset).divideScalar(distance);
  }
}

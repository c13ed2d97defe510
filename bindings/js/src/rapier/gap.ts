// A capsule against one collider. Rapier's casts and contacts can be centimetres out on a large shape, and its normals
// degrees. Its nearest points are exact, so those only say where to look.
import type * as RAPIER from "@dimforge/rapier3d-compat";
import { MathUtils, Quaternion, Vector3 } from "three";
import type { CapsuleQuery } from "../index.js";
import type { Rapier } from "./world.js";

/** Of the radius. An answer this near is exact, as far as Rapier's floats go. */
const exact = 1e-4;
/** Of the radius. Nearer than this the axis is in the collider, and the way to the nearest point says nothing. */
const sunk = 0.02;
/** Of the radius. A cast goes on this far past a hit that proves false. */
const skip = 0.25;
const mostRounds = 8, mostNewtonSteps = 16, mostCasts = 6;
const still = new Vector3(), yAxis = new Vector3(0, 1, 0), onAxis = new Vector3(), away = new Vector3();

export class Gap {
  /** Of the last answer: the point on the collider, and the way from it to the capsule's axis. */
  readonly point = new Vector3();
  readonly normal = new Vector3();
  readonly way = new Vector3();
  readonly up = new Vector3();

  readonly #shape: RAPIER.Capsule;
  /** Against these the distance has one lowest point, so it needs no cast to say where to look. */
  readonly #convex: Set<RAPIER.ShapeType>;
  readonly #from = new Vector3();
  readonly #centre = new Vector3();
  readonly #turn = new Quaternion();
  /** Where along the axis the last answer was. */
  #along = 0;

  constructor({ ColliderDesc: make }: Rapier) {
    this.#shape = make.capsule(1, 1).shape as RAPIER.Capsule;
    this.#convex = new Set([make.cuboid(1, 1, 1), make.ball(1), make.capsule(1, 1), make.cylinder(1, 1)].map(({ shape }) => shape.type));
  }

  begin({ from, to, up, radius, height }: CapsuleQuery): void {
    this.way.subVectors(to, this.#from.copy(from));
    this.#turn.setFromUnitVectors(yAxis, this.up.copy(up));
    this.#shape.radius = radius;
    this.#shape.halfHeight = Math.max(0, height / 2 - radius);
  }

  /** How far the capsule is in the collider. Below 0, it is clear. */
  depth(collider: RAPIER.Collider): number {
    const { radius, halfHeight } = this.#shape, contact = () => collider.contactShape(this.#shape, this.#from, this.#turn, 0);
    this.#centre.copy(this.#from);
    let distance = this.#descend(collider, -halfHeight, Infinity);
    if (!this.#convex.has(collider.shapeType())) {
      distance = this.#descend(collider, halfHeight, distance);
      const rough = contact();
      if (rough) distance = this.#descend(collider, away.subVectors(rough.point1, this.#from).dot(this.up), distance);
    }
    const deep = distance < sunk * radius && contact();
    if (deep) this.normal.copy(deep.normal1);
    return deep ? Math.max(radius, -deep.distance) : radius - distance;
  }

  /** The fraction of the way at which the capsule meets the collider, if that is before `limit`. */
  sweep(collider: RAPIER.Collider, limit: number): number | undefined {
    this.#along = -this.#shape.halfHeight;
    if (this.#convex.has(collider.shapeType())) return this.#close(collider, 0, limit);
    for (let start = 0, casts = 0; start < limit && casts < mostCasts; casts++) {
      const rough = collider.castShape(still, this.#shape, this.#centreAt(start), this.#turn, this.way, 0, limit - start, true);
      // Now and then it misses what the capsule is all but touching.
      if (!rough) return casts === 0 ? this.#close(collider, 0, limit) : undefined;
      this.#along = rough.witness2.y;
      const fraction = this.#close(collider, start + rough.time_of_impact, limit);
      if (fraction !== undefined) return fraction;
      start += rough.time_of_impact + (skip * this.#shape.radius) / this.way.length();
    }
    return undefined;
  }

  #centreAt(fraction: number): Vector3 {
    return this.#centre.copy(this.#from).addScaledVector(this.way, fraction);
  }

  /** Newton's method on the gap, from a guess. */
  #close(collider: RAPIER.Collider, guess: number, limit: number): number | undefined {
    const { radius } = this.#shape;
    let fraction = guess, clear = 0, blocked = Infinity;
    for (let steps = 0; steps < mostNewtonSteps; steps++) {
      this.#centreAt(fraction);
      const gap = this.#descend(collider, this.#along, Infinity) - radius, closing = -this.normal.dot(this.way);
      if (fraction === 0 && gap < 0) return closing > 0 && gap > (sunk - 1) * radius ? 0 : undefined;
      if (gap >= 0) clear = fraction;
      else blocked = fraction;
      const next = closing > 0 ? fraction + gap / closing : Infinity;
      if (blocked === Infinity && next >= limit) return undefined;
      if (Math.abs(gap) < exact * radius && closing > 0) return Math.max(next, 0);
      fraction = next >= clear && next < blocked ? next : steps === 0 ? Math.max(0, fraction - (skip * radius) / this.way.length()) : (clear + blocked) / 2;
    }
    return this.normal.dot(this.way) < 0 ? clear : undefined;
  }

  /** Slides a point along the axis, from `start`, to where the collider is nearest. It keeps an answer only if that beats `best`. */
  #descend(collider: RAPIER.Collider, start: number, best: number): number {
    const { radius, halfHeight } = this.#shape, slack = exact * radius;
    let along = MathUtils.clamp(start, -halfHeight, halfHeight), before = NaN, pullBefore = NaN, low = -Infinity, high = Infinity;
    for (let round = 0; round < mostRounds; round++) {
      const nearest = collider.projectPoint(onAxis.copy(this.#centre).addScaledVector(this.up, along), true);
      if (!nearest) break;
      const distance = away.subVectors(onAxis, nearest.point).length(), pull = -away.dot(this.up);
      if (distance < best + slack) {
        best = distance;
        this.#along = along;
        this.point.copy(nearest.point);
        this.normal.copy(distance > 0 ? away.divideScalar(distance) : this.up);
      }
      if (Math.abs(pull) < slack || along === Math.sign(pull) * halfHeight || halfHeight === 0) break;
      if (pull > 0) low = along;
      else high = along;
      // Along one face or edge the pull changes evenly, so two samples say where it ends.
      const secant = along + (pull * (along - before)) / (pullBefore - pull);
      const next = secant > low && secant < high ? secant : high - low < Infinity ? (low + high) / 2 : along + pull;
      before = along;
      pullBefore = pull;
      along = MathUtils.clamp(next, -halfHeight, halfHeight);
    }
    return best;
  }
}

// The mover's two queries, answered from a Rapier world.
import type * as RAPIER from "@dimforge/rapier3d-compat";
import { MathUtils, Vector3 } from "three";
import type { CapsuleQuery, Hit, Vec3 } from "../index.js";
import type { BodyWorld } from "../three/capsule-body.js";
import type { Placing } from "../three/carry.js";
import { Gap } from "./gap.js";
import type { RapierWorld } from "./world.js";

const everyLayer = 0xffffffff;
const centre = new Vector3(), reach = new Vector3();
/** A handle is a place in Rapier's list and a generation, in the two halves of a double. */
const handle = new Float64Array(1), halves = new Uint32Array(handle.buffer);

export class RapierCapsules implements BodyWorld {
  readonly #world: RapierWorld;
  readonly #leftOut: { has(handle: number): boolean };
  readonly #gap: Gap;
  readonly #hit = { fraction: 0, depth: 0, normal: new Vector3(), velocity: new Vector3(), spin: 0, mass: 0, object: 0 };
  readonly #point = new Vector3();
  readonly #near: RAPIER.Collider[] = [];
  /** The colliders that have been hit, by their hit's `object`. */
  readonly #objects = new Map<number, RAPIER.Collider>();

  constructor(world: RapierWorld, leftOut: { has(handle: number): boolean }) {
    this.#world = world;
    this.#leftOut = leftOut;
    this.#gap = new Gap(world.rapier);
  }

  sweepCapsule(capsule: CapsuleQuery): Hit | null {
    let first: RAPIER.Collider | undefined;
    this.#hit.fraction = 1;
    for (const collider of this.#gather(capsule)) {
      const fraction = this.#gap.sweep(collider, this.#hit.fraction);
      if (fraction === undefined || fraction >= this.#hit.fraction) continue;
      this.#hit.fraction = fraction;
      first = this.#keep(collider);
    }
    return first ? this.#describe(first) : null;
  }

  overlapCapsule(capsule: CapsuleQuery): Hit | null {
    let deepest: RAPIER.Collider | undefined;
    this.#hit.depth = 0;
    for (const collider of this.#gather(capsule)) {
      const depth = this.#gap.depth(collider);
      if (!(depth > this.#hit.depth)) continue;
      this.#hit.depth = depth;
      deepest = this.#keep(collider);
    }
    return deepest ? this.#describe(deepest) : null;
  }

  push(object: number, impulse: Vec3): void {
    this.colliderOf(object)?.parent()?.applyImpulse(impulse, true);
  }

  placingOf(object: number): Placing | undefined {
    const collider = this.colliderOf(object);
    return collider && { position: collider.translation(), rotation: collider.rotation() };
  }

  colliderOf(object: number): RAPIER.Collider | undefined {
    const collider = this.#objects.get(object);
    return collider?.isValid() ? collider : undefined;
  }

  /** What could be in the capsule's way. */
  #gather(capsule: CapsuleQuery): RAPIER.Collider[] {
    const { from, to, up, radius, height, layers } = capsule, near = this.#near, half = height / 2 - radius;
    const extent = (axis: keyof Vec3) => Math.abs(to[axis] - from[axis]) / 2 + Math.abs(up[axis]) * half + radius;
    this.#gap.begin(capsule);
    near.length = 0;
    this.#world.physics.collidersWithAabbIntersectingAabb(centre.lerpVectors(from, to, 0.5), reach.set(extent("x"), extent("y"), extent("z")), (collider) => {
      if (collider && !this.#leftOut.has(collider.handle)) near.push(collider);
      return true;
    });
    return near.filter((each) => !each.isSensor() && each.isEnabled() && (layers === everyLayer || ((each.collisionGroups() >>> 16) & layers) !== 0));
  }

  #keep(collider: RAPIER.Collider): RAPIER.Collider {
    this.#hit.normal.copy(this.#gap.normal);
    this.#point.copy(this.#gap.point);
    return collider;
  }

  #describe(collider: RAPIER.Collider): Hit {
    const hit = this.#hit, body = collider.parent(), { up } = this.#gap;
    handle[0] = collider.handle;
    this.#objects.set((hit.object = halves[0] + 1), collider);
    hit.velocity.set(0, 0, 0);
    hit.spin = 0;
    hit.mass = body?.isDynamic() ? body.mass() : 0;
    if (body?.isFixed()) this.#world.motionOf(body, this.#point, up, hit);
    else if (body) {
      hit.velocity.copy(body.velocityAtPoint(this.#point));
      hit.spin = -MathUtils.radToDeg(up.dot(body.angvel()));
    }
    return hit;
  }
}

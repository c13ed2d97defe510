// A game's objects as Bearing's targets.
import { Vector3, type Object3D } from "three";
import type { BearingTarget, Target } from "../index.js";
import { Keys } from "../keys.js";

/** What a target's object may hold in `userData.bearing`. */
export type TargetTraits = Pick<Target, "radius" | "weight" | "reach" | "group"> & Partial<Pick<BearingTarget, "frameRadius">>;

const traitKeys = new Keys("userData.bearing", ["radius", "weight", "reach", "group", "frameRadius"]);
const noTraits: TargetTraits = {};
const none: readonly Object3D[] = [];
/** Nothing is ever near enough to pick a target with this reach. */
const outOfReach = 1e-6;

export class Targets {
  readonly points: Target[] = [];
  readonly #objects: Object3D[] = [];

  /** Those that the camera is to show are targets too, but only the `lockable` can be picked. */
  gather(lockable: readonly Object3D[], framed: readonly Object3D[], subjects: readonly Object3D[]): void {
    let count = 0;
    for (let i = 0; i < lockable.length; i++) this.#put(count++, lockable[i]);
    count = this.#show(subjects, this.#show(framed, count));
    this.points.length = this.#objects.length = count;
  }

  #show(objects: readonly Object3D[], count: number): number {
    for (let i = 0; i < objects.length; i++) {
      const listed = this.#objects.indexOf(objects[i]);
      if (listed < 0 || listed >= count) this.#put(count++, objects[i]).reach = outOfReach;
    }
    return count;
  }

  #put(index: number, object: Object3D): Target {
    const target = (this.points[index] ??= { id: 0, position: new Vector3() });
    const traits: TargetTraits = object.userData.bearing ?? noTraits;
    traitKeys.check(traits);
    this.#objects[index] = object;
    target.id = object.id;
    target.radius = traits.radius;
    target.weight = traits.weight;
    target.reach = traits.reach;
    target.group = traits.group;
    (target.bearing ??= {}).frameRadius = traits.frameRadius;
    object.getWorldPosition(target.position as Vector3);
    return target;
  }

  /** The object with this id, and the rest of its group. */
  withGroup(id: number): readonly Object3D[] {
    if (id === 0) return none;
    const { points } = this, group = points.find((each) => each.id === id)?.group;
    return this.#objects.filter((object, i) => object.id === id || (group && points[i]?.group === group));
  }
}

export function checkObjects(objects: readonly Object3D[], name: string): void {
  if (!Array.isArray(objects) || !objects.every((each?: Object3D) => each?.isObject3D)) throw new TypeError(`${name} must be a list of three.js objects`);
}

/** Fills a list with the objects' ids. */
export function idsOf(objects: readonly Object3D[], into: number[], most = objects.length): number[] {
  into.length = Math.min(objects.length, most);
  for (let i = 0; i < into.length; i++) into[i] = objects[i].id;
  return into;
}

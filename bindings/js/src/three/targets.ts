// A game's objects as Bearing's targets.
import { Vector3, type Object3D } from "three";
import type { Target } from "../index.js";
import { Keys } from "../keys.js";

/** What a target's object may hold in `userData.bearing`. */
export type TargetTraits = Pick<Target, "radius" | "weight" | "reach" | "group">;

const traitKeys = new Keys("userData.bearing", ["radius", "weight", "reach", "group"]);
const noTraits: TargetTraits = {};
const none: readonly Object3D[] = [];

export class Targets {
  readonly points: Target[] = [];
  #objects = none;

  gather(objects: readonly Object3D[]): void {
    this.#objects = objects;
    this.points.length = objects.length;
    for (let i = 0; i < objects.length; i++) {
      const target = (this.points[i] ??= { id: 0, position: new Vector3() });
      const traits: TargetTraits = objects[i].userData.bearing ?? noTraits;
      traitKeys.check(traits);
      target.id = objects[i].id;
      target.radius = traits.radius;
      target.weight = traits.weight;
      target.reach = traits.reach;
      target.group = traits.group;
      objects[i].getWorldPosition(target.position as Vector3);
    }
  }

  /** The object with this id, and the rest of its group. */
  withGroup(id: number): readonly Object3D[] {
    if (id === 0) return none;
    const { points } = this, group = points.find((each) => each.id === id)?.group;
    return this.#objects.filter((object, i) => object.id === id || (group && points[i]?.group === group));
  }
}

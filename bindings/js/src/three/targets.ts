// A game's objects as Bearing's targets.
import { Ray as Line, Sphere, Vector3, type Object3D } from "three";
import type { Ray, Target, World } from "../index.js";
import { Keys } from "../keys.js";

/** What a target's object may hold in `userData.bearing`. */
export type TargetTraits = Pick<Target, "radius" | "weight" | "reach" | "group">;

const traitKeys = new Keys("userData.bearing", ["radius", "weight", "reach", "group"]);
const noTraits: TargetTraits = {};
/** To the crosshair, a target with no radius is about as wide as a person. */
const usualRadius = 0.5;
const line = new Line(), ball = new Sphere(), met = new Vector3();

export class Targets {
  readonly points: Target[] = [];

  gather(objects: readonly Object3D[]): void {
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

  /** The scenery, with a ball at each target for the crosshair to rest on. Sight and the camera pass through the balls. */
  among(scenery: World): World {
    return {
      castRay: (ray) => {
        const fraction = scenery.castRay(ray);
        return ray.target === 0 && fraction !== undefined ? Math.min(fraction ?? 1, this.#castRay(ray)) : fraction;
      },
      sweepSphere: (sweep) => scenery.sweepSphere(sweep),
    };
  }

  #castRay({ from, to }: Ray): number {
    const length = line.direction.subVectors(to, line.origin.copy(from)).length();
    line.direction.normalize();
    let nearest = 1;
    for (const { position, radius } of this.points) {
      ball.set(position as Vector3, radius || usualRadius);
      if (!ball.containsPoint(line.origin) && line.intersectSphere(ball, met) && met.distanceTo(from) < nearest * length) nearest = met.distanceTo(from) / length;
    }
    return nearest;
  }
}

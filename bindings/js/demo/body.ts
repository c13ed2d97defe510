// The game's own physics: a capsule that slides along walls, on a ray that finds the floor.
import type { Vec3, World } from "bearing-controller";
import { Vector3, type Object3D } from "three";
import { Capsule } from "three/addons/math/Capsule.js";
import { Octree } from "three/addons/math/Octree.js";

const leg = 0.3, radius = 0.35;

export class Body {
  readonly #walls: Octree;
  readonly #trunk = new Capsule(new Vector3(), new Vector3(), radius);
  readonly #probe = { from: new Vector3(), to: new Vector3(), layers: 1, target: 0 };
  #climb = 0;
  #grounded = true;

  constructor(readonly feet: Vector3, scenery: Object3D) {
    this.#walls = new Octree().fromGraphNode(scenery);
  }

  jump(): void {
    if (this.#grounded) this.#climb = 7;
  }

  /** In short strides, so that a slow frame does not pass through a wall. */
  move(displacement: Vec3, dt: number, world: World): void {
    const { feet } = this;
    const strides = Math.min(64, Math.ceil(Math.max(Math.hypot(displacement.x, displacement.z) / 0.15, dt * 60)));
    for (let stride = 0; stride < strides; stride++) {
      this.#climb -= (20 * dt) / strides;
      feet.addScaledVector(displacement as Vector3, 1 / strides).y += (this.#climb * dt) / strides;
      this.#trunk.start.copy(feet).y += leg + radius;
      this.#trunk.end.copy(feet).y += 1.8 - radius;
      const hit = this.#walls.capsuleIntersect(this.#trunk);
      if (hit) feet.addScaledVector(hit.normal, hit.depth);
      if (hit && hit.normal.y * this.#climb < 0 && Math.abs(hit.normal.y) > 0.9) this.#climb = 0;

      const reach = this.#grounded ? 2 * leg : leg;
      this.#probe.from.copy(feet).y += leg;
      this.#probe.to.copy(this.#probe.from).y -= reach;
      const fraction = this.#climb > 0 ? 1 : world.castRay(this.#probe);
      if (fraction < 1) feet.y += leg - fraction * reach;
      this.#grounded = fraction < 1 || feet.y <= 0;
      feet.y = Math.max(feet.y, 0);
      if (this.#grounded) this.#climb = 0;
    }
  }
}

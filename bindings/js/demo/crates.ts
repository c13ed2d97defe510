// Loose boxes, which Rapier moves and the body pushes.
import type { RigidBody } from "@dimforge/rapier3d-compat";
import type { RapierWorld } from "bearing-controller/rapier";
import type { Mesh } from "three";
import type { Level } from "./level.js";

export class Crates {
  readonly #world: RapierWorld;
  readonly #bodies = new Map<Mesh, RigidBody>();

  constructor(world: RapierWorld) {
    this.#world = world;
  }

  /** Puts these where they start, in place of any others. */
  lay(crates: Level["crates"]): void {
    const { physics, rapier } = this.#world;
    for (const body of this.#bodies.values()) physics.removeRigidBody(body);
    this.#bodies.clear();
    for (const { mesh, size: [x, y, z], mass, home } of crates) {
      const body = physics.createRigidBody(rapier.RigidBodyDesc.dynamic().setTranslation(home.x, home.y, home.z));
      physics.createCollider(rapier.ColliderDesc.cuboid(x / 2, y / 2, z / 2).setMass(mass), body);
      this.#bodies.set(mesh, body);
    }
  }

  draw(): void {
    for (const [mesh, body] of this.#bodies) {
      const { x, y, z, w } = body.rotation();
      mesh.position.copy(body.translation());
      mesh.quaternion.set(x, y, z, w);
    }
  }
}

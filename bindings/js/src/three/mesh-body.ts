import type { Object3D } from "three";
import type { CapsuleBodyOptions } from "./body-options.js";
import { CapsuleBody } from "./capsule-body.js";
import { MeshWorld } from "./mesh-world.js";

/** A capsule body among the triangles that three.js draws. It needs no physics engine, and rides what it stands on. */
export class MeshBody extends CapsuleBody {
  readonly world: MeshWorld;
  readonly #ownsWorld: boolean;

  /** Given a level, it makes a world and updates that in each frame. Given another body's `world`, it only asks it. */
  constructor(level: Object3D | MeshWorld, options: CapsuleBodyOptions = {}) {
    if (!(level instanceof MeshWorld || level?.isObject3D)) throw new TypeError("level must be an Object3D, such as a glTF's scene, or a MeshWorld");
    const world = level instanceof MeshWorld ? level : new MeshWorld(level);
    super(world, options);
    this.world = world;
    this.#ownsWorld = world !== level;
    if (!this.#ownsWorld) return;
    world.root.updateWorldMatrix(true, false);
    world.root.updateMatrixWorld();
    world.update(0);
  }

  /** What it stands on. */
  get floorMesh(): Object3D | undefined {
    return this.world.meshOf(this.result.floorObject);
  }

  /** What it is pushing against. */
  get wallMesh(): Object3D | undefined {
    return this.world.meshOf(this.result.wallObject);
  }

  leaveOut(character: Object3D): void {
    this.world.ignored.add(character);
  }

  protected override beginFrame(dt: number): void {
    if (this.#ownsWorld) this.world.update(dt);
  }
}

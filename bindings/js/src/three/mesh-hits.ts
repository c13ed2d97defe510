// What the mover is told of a mesh that it has met, and how it finds that mesh again.
import { Vector3, type Matrix4, type Object3D } from "three";
import type { Hit, Vec3 } from "../index.js";
import { carry, floorOf, newPlacing, type Placing } from "./carry.js";
import type { Path } from "./path.js";

/** An object that a body can push. The game moves it. */
export interface Pushable {
  /** In kilograms. */
  mass: number;
  /** The impulse is reused. */
  push(impulse: Vec3): void;
}

/** Where a mesh stood before and after the frame in which it last changed. */
export class Trail {
  readonly before: Matrix4;
  readonly after: Matrix4;

  constructor(start: Matrix4) {
    this.before = start.clone();
    this.after = start.clone();
  }
}

const scale = new Vector3(), up = new Vector3(), before = newPlacing(), after = newPlacing(), carried = { shift: new Vector3(), turn: 0 };

function placing(matrix: Matrix4, into: ReturnType<typeof newPlacing>): Placing {
  matrix.decompose(into.position, into.rotation, scale);
  return into;
}

/** One that is scaled to nothing has no rotation to be read. The next call overwrites the result. */
export function placingOf(mesh: Object3D): Placing | undefined {
  mesh.updateWorldMatrix(true, false);
  return mesh.matrixWorld.determinant() === 0 ? undefined : placing(mesh.matrixWorld, after);
}

/** A hit's 0 is no object, but an Object3D's id can be 0. */
const numberOf = (mesh: Object3D) => mesh.id + 1;

export class MeshHits {
  readonly pushable = new Map<Object3D, Pushable>();
  /** Those that have been hit, by their hit's `object`. */
  readonly meshes = new Map<number, Object3D>();
  readonly #hit = { fraction: 0, depth: 0, normal: new Vector3(), velocity: new Vector3(), spin: 0, mass: 0, object: 0 };

  /** The mesh has a `trail` if it moved in this frame. */
  describe(path: Path, axis: Vec3, mesh: Object3D, trail: Trail | undefined, seconds: number): Hit {
    const hit = this.#hit;
    hit.fraction = path.fraction;
    hit.depth = path.depth;
    hit.normal.copy(path.normal);
    hit.mass = this.pushableOver(mesh)?.mass ?? 0;
    hit.velocity.set(0, 0, 0);
    hit.spin = 0;
    this.meshes.set((hit.object = numberOf(mesh)), mesh);
    if (!trail) return hit;
    carry(path.point, placing(trail.before, before), placing(trail.after, after), up.copy(axis), carried);
    floorOf(carried, seconds, up, hit);
    return hit;
  }

  pushableOver(mesh: Object3D | undefined): Pushable | undefined {
    for (let at: Object3D | null | undefined = mesh; at; at = at.parent) if (this.pushable.has(at)) return this.pushable.get(at);
    return undefined;
  }

  forget(mesh: Object3D): void {
    this.meshes.delete(numberOf(mesh));
  }
}

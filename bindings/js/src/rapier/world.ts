import type * as RAPIER from "@dimforge/rapier3d-compat";
import { Matrix4, Quaternion, Vector3, type Mesh, type Object3D } from "three";
import type { CapsuleQuery, CapsuleWorld, Hit, Ray, Sweep, Vec3, World } from "../index.js";
import { carry, floorOf } from "../three/carry.js";
import { drawnCorners, hasInstances, instanceIds, isShown, isSurface, placeOf, shapeOf } from "../three/drawn.js";
import { touching } from "../three/path.js";
import { RapierCapsules } from "./capsules.js";

/** The game's own copy of Rapier, ready for use, so that either of its builds will do. */
export type Rapier = Pick<typeof RAPIER, "World" | "Ray" | "Ball" | "ColliderDesc" | "RigidBodyDesc" | "QueryFilterFlags">;

/** The minor version, as in the peer range. */
const oldest = 19;
const unturned = new Quaternion(), unscaled = new Vector3(1, 1, 1);
const from = new Vector3(), way = new Vector3(), point = new Vector3(), turn = new Quaternion(), place = new Matrix4();
const carried = { shift: new Vector3(), turn: 0 };

/** Layers 0 to 15 are Rapier's sixteen collision groups. */
const groupsOf = (layers: number) => (0xffff0000 | (layers & 0xffff)) >>> 0;

/** Answers Bearing's queries from a Rapier world, and fills one from three.js meshes. Sensors never block. */
export class RapierWorld implements World, CapsuleWorld {
  readonly rapier: Rapier;
  readonly physics: RAPIER.World;
  /** Handles of the colliders that every query leaves out. A RapierBody adds its own. */
  readonly ignored = new Set<number>();
  /** The object that each collider stands for, by handle. A ray to a target leaves out those at or below it. */
  readonly owners = new Map<number, Object3D>();

  readonly #bodies = new Map<Object3D, RAPIER.RigidBody>();
  /** What follows its object, and where it stood before and after the last step. */
  readonly #moving = new Map<RAPIER.RigidBody, { object: Object3D } & Record<"before" | "after", { position: Vector3; rotation: Quaternion }>>();
  readonly #capsules: RapierCapsules;
  readonly #leftOut = new WeakSet<Object3D>();
  readonly #ray: RAPIER.Ray;
  readonly #ball: RAPIER.Ball;
  #target = 0;
  #groups = 0;
  #dt = 0;

  constructor(rapier: Rapier, physics = new rapier.World({ x: 0, y: -9.81, z: 0 })) {
    const version = (rapier as Partial<typeof RAPIER>).version?.() ?? "";
    if (Number(/^0\.(\d+)/.exec(version)?.[1]) < oldest) console.warn(`Bearing needs Rapier 0.${oldest} or later. With ${version} it may collide with nothing.`);
    this.rapier = rapier;
    this.physics = physics;
    this.#ray = new rapier.Ray(from, way);
    this.#ball = new rapier.Ball(1);
    this.#capsules = new RapierCapsules(this, this.ignored);
  }

  /**
   * Makes colliders of the triangles drawn under `object`, or of all of them if it is invisible itself.
   * If it is `moving`, step() makes them follow its position and rotation. Rapier sees them from the next step.
   */
  add(object: Object3D, { moving = false } = {}): RAPIER.RigidBody {
    this.remove(object);
    object.getWorldPosition(point);
    object.getWorldQuaternion(turn).normalize();
    object.updateMatrixWorld();
    // Even a moving one is fixed, so that putting its object somewhere else flings nothing.
    const body = this.physics.createRigidBody(this.rapier.RigidBodyDesc.fixed().setTranslation(point.x, point.y, point.z).setRotation(turn));
    const placing = () => ({ position: point.clone(), rotation: turn.clone() });
    if (moving) this.#moving.set(body, { object, before: placing(), after: placing() });
    const toBody = new Matrix4().compose(point, turn, unscaled).invert();
    object[object.visible ? "traverseVisible" : "traverse"]((mesh) => {
      if (!isSurface(mesh) || this.#leftOut.has(mesh)) return;
      const matrix = toBody.clone().multiply(mesh.matrixWorld);
      if (!hasInstances(mesh)) return this.#addTriangles(body, mesh, 0, matrix);
      for (const id of instanceIds(mesh)) {
        if (isShown(mesh, id)) this.#addTriangles(body, mesh, shapeOf(mesh, id), placeOf(mesh, id, place).premultiply(matrix));
      }
    });
    this.#bodies.set(object, body);
    return body;
  }

  #addTriangles(body: RAPIER.RigidBody, mesh: Mesh, shape: number, matrix: Matrix4): void {
    const corners = drawnCorners(mesh, shape);
    if (corners.length === 0 || matrix.getMaxScaleOnAxis() === 0) return;
    const first = corners.reduce((a, b) => Math.min(a, b)), last = corners.reduce((a, b) => Math.max(a, b));
    const points = new Float32Array(3 * (last - first + 1));
    for (let i = first; i <= last; i++) mesh.getVertexPosition(i, point).applyMatrix4(matrix).toArray(points, 3 * (i - first));
    const triangles = this.rapier.ColliderDesc.trimesh(points, corners.map((corner) => corner - first));
    triangles.setCollisionGroups((((mesh.layers.mask & 0xffff) << 16) | 0xffff) >>> 0);
    this.owners.set(this.physics.createCollider(triangles, body).handle, mesh);
  }

  /** @internal A character that was added along with its level would wall its own body in. */
  leaveOut(character: Object3D): void {
    character.traverse((part) => this.#leftOut.add(part));
    const made = new Set([...this.#bodies.values()].map(({ handle }) => handle));
    for (const [handle, owner] of this.owners) {
      if (!this.#leftOut.has(owner)) continue;
      const collider = this.physics.getCollider(handle);
      if (!made.has(collider?.parent()?.handle ?? NaN)) continue;
      this.physics.removeCollider(collider, false);
      this.owners.delete(handle);
    }
  }

  remove(object: Object3D): void {
    const body = this.#bodies.get(object);
    if (!body) return;
    for (let i = 0; i < body.numColliders(); i++) this.owners.delete(body.collider(i).handle);
    this.physics.removeRigidBody(body);
    this.#bodies.delete(object);
    this.#moving.delete(body);
  }

  /** Brings what is moving to where its object stands, and steps Rapier. Call it before the character moves. */
  step(dt: number): void {
    for (const [body, { object, before, after }] of this.#moving) {
      before.position.copy(after.position);
      before.rotation.copy(after.rotation);
      body.setTranslation(object.getWorldPosition(after.position), true);
      body.setRotation(object.getWorldQuaternion(after.rotation).normalize(), true);
    }
    this.physics.timestep = this.#dt = Math.min(dt, 0.25);
    this.physics.step();
  }

  /** @internal How a point on a body that follows its object moved in the last step. */
  motionOf(body: RAPIER.RigidBody, at: Vec3, up: Vector3, into: { velocity: Vector3; spin: number }): void {
    const moving = this.#moving.get(body);
    if (!moving) return;
    carry(at, moving.before, moving.after, up, carried);
    floorOf(carried, this.#dt, up, into);
  }

  sweepCapsule(capsule: CapsuleQuery): Hit | null {
    return this.#capsules.sweepCapsule(capsule);
  }

  overlapCapsule(capsule: CapsuleQuery): Hit | null {
    return this.#capsules.overlapCapsule(capsule);
  }

  /** Gives a move's `push` to its `wallObject`. A RapierBody does this itself. */
  push(object: number, impulse: Vec3): void {
    this.#capsules.push(object, impulse);
  }

  readonly #counts = ({ handle }: RAPIER.Collider): boolean => {
    for (let at = this.#target ? this.owners.get(handle) : null; at; at = at.parent) if (at.id === this.#target) return false;
    return !this.ignored.has(handle);
  };

  castRay(query: Ray): number {
    way.copy(query.to).sub(from.copy(query.from));
    this.#target = query.target;
    const flags = this.rapier.QueryFilterFlags.EXCLUDE_SENSORS;
    return this.physics.castRay(this.#ray, 1, true, flags, groupsOf(query.layers), undefined, undefined, this.#counts)?.timeOfImpact ?? 1;
  }

  /** The answer is 0 if the sphere starts in a collider. */
  sweepSphere(query: Sweep): number {
    if (query.radius <= 2 * touching) return this.castRay({ ...query, target: 0 });
    way.copy(query.to).sub(from.copy(query.from));
    this.#target = 0;
    this.#groups = groupsOf(query.layers);
    const { radius } = query, flags = this.rapier.QueryFilterFlags.EXCLUDE_SENSORS;
    // Rapier 0.19 crashes if it is asked for the nearest point when no collider counts. Its overlaps are rough, so this one is generous.
    this.#ball.radius = 2 * radius;
    const near = this.physics.intersectionWithShape(from, unturned, this.#ball, flags, this.#groups, undefined, undefined, this.#counts);
    if (near && this.#room(0) < radius - touching) return 0;
    this.#ball.radius = radius - 2 * touching;
    let rough = 1;
    for (let start = 0, tries = 0; tries < 8; tries++) {
      point.copy(from).addScaledVector(way, start);
      const hit = start < 1 && this.physics.castShape(point, unturned, way, this.#ball, 0, 1 - start, true, flags, this.#groups, undefined, undefined, this.#counts);
      if (!hit) return 1;
      rough = start + hit.time_of_impact;
      const exact = this.#polish(rough, radius);
      if (exact !== undefined) return exact;
      start = rough + radius / 8 / way.length();
    }
    return rough;
  }

  /** The distance to the nearest collider from this far along the way. It leaves the direction to it in `point`. */
  #room(fraction: number): number {
    point.copy(from).addScaledVector(way, fraction);
    const nearest = this.physics.projectPoint(point, true, this.rapier.QueryFilterFlags.EXCLUDE_SENSORS, this.#groups, undefined, undefined, this.#counts);
    const distance = nearest ? point.sub(nearest.point).length() : Infinity;
    point.divideScalar(-distance || 1);
    return distance;
  }

  /**
   * Rapier's sweep can be centimetres out on a large shape, and can take a near miss for a hit. Its nearest
   * points are exact, so Newton's method finds the true touch, or that there is none here.
   */
  #polish(rough: number, radius: number): number | undefined {
    const length = way.length();
    let clear = 0, blocked = Infinity, fraction = rough;
    for (let tries = 0; tries < 24; tries++) {
      const gap = this.#room(fraction) - radius, closing = point.dot(way);
      if (gap > 0) clear = fraction;
      else blocked = fraction;
      let next = closing > 0 ? fraction + gap / closing : Infinity;
      if (blocked === Infinity && (next > 1 || (next - fraction) * length > radius)) return undefined;
      if (next < clear || next > blocked) next = (clear + blocked) / 2;
      if (Math.abs(next - fraction) * length < touching) return next;
      fraction = next;
    }
    return clear;
  }
}

import type * as RAPIER from "@dimforge/rapier3d-compat";
import { MathUtils, Quaternion, Vector3, type Object3D } from "three";
import type { Vec3 } from "../index.js";
import type { Body } from "../three/third-person.js";
import type { RapierWorld } from "./world.js";

const usual = {
  height: 1.8,
  radius: 0.35,
  /** The tallest step that it walks up or down. */
  stepHeight: 0.35,
  /** The steepest slope that it walks up, in degrees. */
  maxSlope: 50,
  gravity: 20,
  jumpHeight: 1.2,
  /** A jump still counts this many seconds after leaving the ground, or before landing. */
  jumpGrace: 0.1,
};
export type RapierBodyOptions = Partial<typeof usual>;

/** The gap that Rapier keeps round the capsule, as a share of its radius. */
const skinShare = 0.05;
const longestStride = 1 / 60 + 1e-3;
/** Where the floor is felt for, in radii from the feet. */
const feelers = [new Vector3(), ...[0, 1, 2, 3, 4, 5].map((i) => new Vector3().setFromCylindricalCoords(0.8, (i * Math.PI) / 3, 0))];
/** A body that stands still settles on to a step in about this many seconds. */
const settling = 0.15;
const wanted = new Vector3(), point = new Vector3(), turn = new Quaternion();

/**
 * A capsule on Rapier's character controller, which falls, jumps, takes steps and rides what it stands on. The capsule is
 * held a step above the floor on rays, because sliding along it the controller drops frames and sticks to kinematic bodies.
 */
export class RapierBody implements Body {
  readonly world: RapierWorld;
  readonly collider: RAPIER.Collider;
  readonly controller: RAPIER.KinematicCharacterController;
  /** The feet. */
  readonly position = new Vector3();
  grounded = false;
  /** Upward, in metres a second. */
  climb = 0;
  /** How the floor carried it in the last move: a shift, and a turn to the right in degrees. */
  readonly carried = { shift: new Vector3(), turn: 0 };

  readonly #options: typeof usual;
  readonly #ray: RAPIER.Ray;
  /** What it stands on, and where that was when last seen. */
  #floor: RAPIER.Collider | undefined;
  readonly #floorAt = new Vector3();
  readonly #floorTurn = new Quaternion();
  #ridden = false;
  #sinceGround = Infinity;
  #sincePress = Infinity;

  constructor(world: RapierWorld, options: RapierBodyOptions = {}) {
    for (const [name, value] of Object.entries(options)) {
      if (!Object.hasOwn(usual, name)) throw new RangeError(`${name} is not an option; they are ${Object.keys(usual).join(", ")}`);
      if (!(Number.isFinite(value) && value >= 0)) throw new RangeError(`${name} must be a number, 0 or more`);
    }
    const { height, radius, stepHeight, maxSlope } = (this.#options = { ...usual, ...options });
    if (radius === 0 || height < 2 * radius + stepHeight) throw new RangeError("radius must be above 0, and at most half of height less stepHeight");
    if (stepHeight === 0 || maxSlope >= 90) throw new RangeError("stepHeight must be above 0, and maxSlope under 90");
    const { rapier, physics } = (this.world = world), skin = skinShare * radius;
    this.collider = physics.createCollider(rapier.ColliderDesc.capsule((height - stepHeight) / 2 - radius, radius - skin));
    this.#ray = new rapier.Ray(point, { x: 0, y: -1, z: 0 });
    world.ignored.add(this.collider.handle);
    this.controller = physics.createCharacterController(skin);
    this.controller.disableSnapToGround();
    this.controller.setMaxSlopeClimbAngle(0);
    this.controller.setMinSlopeSlideAngle(0);
    this.teleport(this.position);
  }

  leaveOut(character: Object3D): void {
    this.world.leaveOut(character);
  }

  jump(): void {
    this.#sincePress = 0;
  }

  lift(speed: number): void {
    this.climb += speed;
    if (this.climb <= 0) return;
    this.grounded = false;
    this.#sinceGround = Infinity;
  }

  teleport(position: Vec3): void {
    this.position.copy(position);
    this.#placeCollider();
    this.#floor = undefined;
    this.grounded = false;
    this.climb = 0;
    this.#sinceGround = this.#sincePress = Infinity;
  }

  /** Call once after each step of the world. */
  move(displacement: Vec3, dt: number): void {
    if (!this.#ridden) this.#carry();
    this.#ridden = false;
    const strides = Math.ceil(dt / longestStride);
    for (let i = 0; i < strides; i++) this.#stride(displacement, 1 / strides, dt / strides);
  }

  /** Does the floor's part of the next move now, so that the controller can be told of it first. */
  ride(): { shift: Vec3; turn: number } {
    this.#carry();
    this.#ridden = true;
    return this.carried;
  }

  #carry(): void {
    const floor = this.#floor, { carried } = this;
    carried.shift.set(0, 0, 0);
    carried.turn = 0;
    if (!floor?.isValid() || (this.#floorAt.equals(floor.translation()) && this.#floorTurn.equals(turn.copy(floor.rotation())))) return;
    turn.copy(floor.rotation()).multiply(this.#floorTurn.invert());
    wanted.copy(this.position).sub(this.#floorAt).applyQuaternion(turn).add(floor.translation()).sub(this.position);
    carried.turn = -MathUtils.radToDeg(2 * Math.atan(turn.y / turn.w));
    carried.shift.copy(this.#slide(floor));
    this.#standOn(floor);
  }

  #stride(displacement: Vec3, share: number, dt: number): void {
    const { gravity, jumpHeight, jumpGrace, stepHeight, maxSlope } = this.#options;
    if (this.#sincePress <= jumpGrace && this.#sinceGround <= jumpGrace) {
      this.climb = Math.sqrt(2 * gravity * jumpHeight);
      this.#sincePress = this.#sinceGround = Infinity;
      this.grounded = false;
    }
    const rise = this.grounded ? 0 : (this.climb - (gravity * dt) / 2) * dt;
    this.climb -= gravity * dt;
    wanted.copy(displacement).multiplyScalar(share).y += rise;
    const stride = Math.hypot(wanted.x, wanted.z), risen = this.#slide().y;

    const gap = rise > 0 ? undefined : this.#feel(this.grounded ? stepHeight : 0);
    if (gap === undefined) this.#standOn(undefined);
    else {
      const most = stride * Math.tan(MathUtils.degToRad(maxSlope)) + (stepHeight * dt) / settling - rise;
      wanted.set(0, MathUtils.clamp(gap, -most, most), 0);
      this.#slide(this.#floor);
    }
    // Wedged between steep slopes it has no floor, yet must be able to jump out.
    const stopped = rise !== 0 && risen / rise < 0.01;
    this.grounded = gap !== undefined || (stopped && rise < 0);
    if (this.grounded || stopped) this.climb = 0;
    this.#sincePress += dt;
    this.#sinceGround = this.grounded ? 0 : this.#sinceGround + dt;
  }

  /** Moves as much of `wanted` as there is room for. */
  #slide(through?: RAPIER.Collider): Vec3 {
    const filter = through && ((other: RAPIER.Collider) => other.handle !== through.handle);
    this.controller.computeColliderMovement(this.collider, wanted, this.world.rapier.QueryFilterFlags.EXCLUDE_SENSORS, undefined, filter);
    const moved = this.controller.computedMovement();
    this.position.add(moved);
    this.#placeCollider();
    return moved;
  }

  /** Stands on the highest floor within a step above the feet and `depth` below, and returns its height over them. */
  #feel(depth: number): number | undefined {
    const { physics, rapier } = this.world, { radius, stepHeight, maxSlope } = this.#options;
    const above = stepHeight + radius, leastUp = Math.cos(MathUtils.degToRad(maxSlope));
    let highest: number | undefined;
    for (const feeler of feelers) {
      point.copy(this.position).addScaledVector(feeler, radius).y += above;
      const hit = physics.castRayAndGetNormal(this.#ray, above + depth, true, rapier.QueryFilterFlags.EXCLUDE_SENSORS, undefined, this.collider);
      if (!hit || Math.abs(hit.normal.y) < leastUp) continue;
      // Uphill, a slope counts at the height that it has under the feet.
      const height = above - hit.timeOfImpact + Math.min(0, (radius * feeler.dot(hit.normal)) / hit.normal.y);
      if (height > stepHeight + skinShare * radius || height <= (highest ?? -Infinity)) continue;
      highest = height;
      this.#standOn(hit.collider);
    }
    return highest;
  }

  #standOn(floor: RAPIER.Collider | undefined): void {
    this.#floor = floor;
    if (!floor) return;
    this.#floorAt.copy(floor.translation());
    this.#floorTurn.copy(floor.rotation());
  }

  #placeCollider(): void {
    point.copy(this.position).y += (this.#options.height + this.#options.stepHeight) / 2;
    this.collider.setTranslation(point);
  }

  dispose(): void {
    this.world.ignored.delete(this.collider.handle);
    this.world.physics.removeCharacterController(this.controller);
    this.world.physics.removeCollider(this.collider, true);
  }
}

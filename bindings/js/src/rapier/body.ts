import type * as RAPIER from "@dimforge/rapier3d-compat";
import { Quaternion, Vector3, type Object3D } from "three";
import type { Settings, Vec3 } from "../index.js";
import type { CapsuleBodyOptions } from "../three/body-options.js";
import { CapsuleBody } from "../three/capsule-body.js";
import { RapierCapsules } from "./capsules.js";
import type { RapierWorld } from "./world.js";

export type RapierBodyOptions = CapsuleBodyOptions;

/** Of the radius. The collider is this much thinner than the body, so that it never presses on what the body touches. */
const skinShare = 0.05;
const point = new Vector3(), turn = new Quaternion(), yAxis = new Vector3(0, 1, 0);

/** A capsule body in a Rapier world. It rides what it stands on, and pushes dynamic bodies. */
export class RapierBody extends CapsuleBody {
  readonly world: RapierWorld;
  /** What sensors and other bodies meet. It reaches down to a step above the feet. */
  readonly collider: RAPIER.Collider;

  readonly #capsules: RapierCapsules;
  #listener: RAPIER.KinematicCharacterController | undefined;
  #size = { radius: 0, halfHeight: 0 };

  constructor(world: RapierWorld, options: RapierBodyOptions = {}) {
    const own = new Set<number>(), capsules = new RapierCapsules(world, own);
    super(capsules, options);
    this.world = world;
    this.#capsules = capsules;
    this.collider = world.physics.createCollider(world.rapier.ColliderDesc.capsule(1, 1));
    own.add(this.collider.handle);
    world.ignored.add(this.collider.handle);
    this.tellPlace();
  }

  /** What it stands on. */
  get floorCollider(): RAPIER.Collider | undefined {
    return this.#capsules.colliderOf(this.result.floorObject);
  }

  /** What it is pushing against. */
  get wallCollider(): RAPIER.Collider | undefined {
    return this.#capsules.colliderOf(this.result.wallObject);
  }

  /** Rapier's own controller. It moves nothing, but once asked for it lists the collisions of each move. */
  get controller(): RAPIER.KinematicCharacterController {
    return (this.#listener ??= this.world.physics.createCharacterController((skinShare * this.#size.radius) / (1 - skinShare)));
  }

  leaveOut(character: Object3D): void {
    this.world.leaveOut(character);
  }

  override move(displacement: Vec3, dt: number): void {
    this.#listener?.computeColliderMovement(this.collider, displacement, this.world.rapier.QueryFilterFlags.EXCLUDE_SENSORS);
    super.move(displacement, dt);
  }

  protected override placed(height: number, settings: Settings["body"]): void {
    const radius = (1 - skinShare) * settings.radius, halfHeight = Math.max(0, (height - settings.step_height) / 2 - settings.radius);
    if (radius !== this.#size.radius || halfHeight !== this.#size.halfHeight) {
      this.#size = { radius, halfHeight };
      this.collider.setShape(this.world.rapier.ColliderDesc.capsule(halfHeight, radius).shape);
    }
    this.collider.setTranslation(point.copy(this.position).addScaledVector(this.up, Math.max(height - settings.radius - halfHeight, settings.radius)));
    this.collider.setRotation(turn.setFromUnitVectors(yAxis, this.up));
  }

  override dispose(): void {
    super.dispose();
    this.world.ignored.delete(this.collider.handle);
    if (this.#listener) this.world.physics.removeCharacterController(this.#listener);
    this.world.physics.removeCollider(this.collider, true);
  }
}

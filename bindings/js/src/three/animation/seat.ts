// Where a ThirdPerson meets its Animator.
import type { Object3D } from "three";
import type { AnimatorInput, Motion } from "../../generated/structs.js";

export class Seat {
  animator: { update(dt: number, doing: Partial<AnimatorInput>): void; dispose(): void } | undefined;
  readonly #doing: Partial<AnimatorInput> = {};

  constructor(readonly character: Object3D, readonly forward: "-z" | "+z") {}

  animate(dt: number, motion: Motion, airborne: boolean, verticalSpeed: number, aimPitch: number): void {
    const doing = this.#doing;
    doing.localVelocity = motion.localVelocity;
    doing.lean = motion.lean;
    doing.turnRate = motion.turnRate;
    doing.dodgeProgress = motion.dodgeProgress;
    doing.aiming = motion.aiming;
    doing.mode = motion.mode;
    doing.dodging = motion.dodging;
    doing.crouching = motion.crouching;
    doing.backpedal = motion.backpedal;
    doing.airborne = airborne;
    doing.verticalSpeed = verticalSpeed;
    doing.aimPitch = aimPitch;
    this.animator?.update(dt, doing);
  }
}

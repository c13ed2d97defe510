import type { Object3D } from "three";
import type { Vec3, World } from "../index.js";

/** Collision and gravity for the character, such as a MeshBody or a RapierBody. */
export interface Body {
  /** The feet, in the world. */
  readonly position: Vec3;
  /** Answers sight and the camera when there is no `scenery`. */
  readonly world?: World;
  /** False while it jumps or falls. */
  readonly grounded?: boolean;
  /** Says, before each move, how its floor carries it: a shift, and a turn to the right in degrees. */
  ride?(dt?: number): { shift: Vec3; turn: number };
  move(displacement: Vec3, dt: number): void;
  jump(): void;
  /** Adds to its upward speed, for the part of an impulse that Bearing leaves out. */
  lift?(speed: number): void;
  teleport(position: Vec3): void;
  /** Is told which object it moves, so that it does not collide with that. */
  leaveOut?(character: Object3D): void;
}

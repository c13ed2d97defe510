// How a floor that has moved carries a point on it.
import { MathUtils, Quaternion, Vector3 } from "three";
import type { Quat, Vec3 } from "../index.js";

export interface Placing { position: Vec3; rotation: Quat }
/** A shift, and a turn to the right in degrees. */
export interface Carried { shift: Vec3; turn: number }

export const newPlacing = () => ({ position: new Vector3(), rotation: new Quaternion() });

const turn = new Quaternion(), other = new Quaternion(), way = new Vector3();
const quaternion = (into: Quaternion, { x, y, z, w }: Quat) => into.set(x, y, z, w);

export function carry(point: Vec3, before: Placing, after: Placing, up: Vector3, into: { shift: Vector3; turn: number }): void {
  into.shift.subVectors(after.position, before.position);
  into.turn = 0;
  if (quaternion(turn, after.rotation).equals(quaternion(other, before.rotation))) return;
  turn.multiply(other.invert()).normalize();
  into.shift.sub(way.subVectors(point, before.position)).add(way.applyQuaternion(turn));
  into.turn = -MathUtils.radToDeg(2 * Math.atan(way.set(turn.x, turn.y, turn.z).dot(up) / turn.w));
}

/** The floor's motion that carries so in `dt`. A shift is the chord of an arc, and a velocity its tangent at the start. */
export function floorOf(carried: Carried, dt: number, up: Vector3, into: { velocity: Vector3; spin: number }): void {
  const perSecond = dt > 0 ? 1 / dt : 0, half = MathUtils.degToRad(carried.turn) / 2, rise = up.dot(carried.shift);
  into.velocity.copy(carried.shift);
  if (half !== 0) into.velocity.addScaledVector(up, -rise).applyAxisAngle(up, half).multiplyScalar(half / Math.sin(half)).addScaledVector(up, rise);
  into.velocity.multiplyScalar(perSecond);
  into.spin = carried.turn * perSecond;
}

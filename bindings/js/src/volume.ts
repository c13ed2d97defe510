import { Keys } from "./keys.js";
import { heap } from "./memory.js";
import { isObject, isVec3, writeVec3, type Vec3 } from "./values.js";

/** A box, turned about up by `yaw` degrees. */
export interface Volume { center?: Vec3; size: Vec3; yaw?: number }

const volumeKeys = new Keys("a volume", ["center", "size", "yaw"]);

export const isVolume = (value: unknown): boolean => isObject(value) && isVec3(value.size);

/** Writes what it has, each part at its own address. */
export function writeVolume(volume: Volume, center: number, size: number, yaw: number): void {
  volumeKeys.check(volume);
  writeVec3(size, volume.size);
  if (volume.center) writeVec3(center, volume.center);
  if (volume.yaw !== undefined) heap.f32[yaw >>> 2] = volume.yaw;
}

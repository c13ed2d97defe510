// Functions with no state. Pass `into` to make no garbage.
import * as layouts from "./generated/layouts.js";
import * as c from "./generated/structs.js";
import { allocate, check, core, error, heap } from "./memory.js";
import { needed, readQuat, readVec3, writeVec3, type Quat, type Vec3 } from "./values.js";

const first = allocate(layouts.slot), second = allocate(layouts.slot), result = allocate(layouts.slot);

/** The pose at `fraction` of the way between two steps. Across a cut it is `after`. */
export function blend(before: c.CameraPose, after: c.CameraPose, fraction: number, into = c.newCameraPose()): c.CameraPose {
  c.writeCameraPose(first, needed(before, "before"));
  c.writeCameraPose(second, needed(after, "after"));
  check(core.brg_blend(first, second, fraction, first, error));
  return c.readCameraPose(first, into);
}

/** Keeps a pose that the next step would overwrite. */
export function copyPose(pose: c.CameraPose, into = c.newCameraPose()): c.CameraPose {
  return blend(pose, pose, 1, into);
}

export function blendYaw(before: number, after: number, fraction: number): number {
  return core.brg_blend_yaw(before, after, fraction);
}

export function inFrame(pose: c.CameraPose, aspect: number, point: Vec3): boolean {
  c.writeCameraPose(first, needed(pose, "pose"));
  writeVec3(second, needed(point, "point"));
  check(core.brg_in_frame(first, aspect, second, result, error));
  return heap.u8[result] !== 0;
}

export function turnJoints(rig: Partial<c.Rig>, into = c.newJointTurns()): c.JointTurns {
  c.writeRig(first, needed(rig, "rig"));
  heap.u32[result >> 2] = layouts.jointTurns.size;
  check(core.brg_turn_joints(first, result, error));
  return c.readJointTurns(result, into);
}

function index(axes: c.Axes): number {
  if (!c.axesNames.includes(axes)) throw new RangeError(`axes must be one of ${c.axesNames.join(", ")}`);
  return c.axesNames.indexOf(axes);
}

// WebAssembly passes and returns a struct by its address.
export function toEngine(axes: c.Axes, vector: Vec3, into: Vec3 = { x: 0, y: 0, z: 0 }): Vec3 {
  writeVec3(first, vector);
  core.brg_to_engine(result, index(axes), first);
  return readVec3(result, into);
}

export function fromEngine(axes: c.Axes, vector: Vec3, into: Vec3 = { x: 0, y: 0, z: 0 }): Vec3 {
  writeVec3(first, vector);
  core.brg_from_engine(result, index(axes), first);
  return readVec3(result, into);
}

export const yawToEngine = (axes: c.Axes, yaw: number): number => core.brg_yaw_to_engine(index(axes), yaw);
export const yawFromEngine = (axes: c.Axes, angle: number): number => core.brg_yaw_from_engine(index(axes), angle);

export function rotationToEngine(axes: c.Axes, forward: Vec3, up: Vec3, into: Quat = { x: 0, y: 0, z: 0, w: 1 }): Quat {
  writeVec3(first, forward);
  writeVec3(second, up);
  core.brg_rotation_to_engine(result, index(axes), first, second);
  return readQuat(result, into);
}

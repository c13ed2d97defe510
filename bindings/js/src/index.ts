export { Controller } from "./controller.js";
export { Features } from "./features.js";
export * from "./helpers.js";
export { completeSettings, presetNames, settingsTable } from "./settings.js";
export type { PresetName, SettingInfo, Settings, SomeSettings } from "./settings.js";
export type { Quat, Vec2, Vec3 } from "./memory.js";
export type { FixedCamera, OwnCamera, Scene, Target, World } from "./scene.js";
export type {
  Axes, BearingEvent, CameraChoice, CameraPose, Candidate, Chooser, Controls, CutInput, CutResult, CutRule, EventKind,
  FollowCameraInput, Gait, GaitInput, Input, JointTurns, LockResult, Motion, MoveInput, MoveResult, OrbitInput, OrbitResult,
  Ray, Reason, Rig, Strafe, StrafeInput, StrafeResult, Sweep, Verdict,
} from "./generated/structs.js";

export { Controller } from "./controller.js";
export { Features } from "./features.js";
export * from "./helpers.js";
export { completeSettings, presetNames, settingsTable } from "./settings.js";
export type { PresetName, SettingChanges, SettingInfo, Settings, SomeSettings } from "./settings.js";
export type { Quat, Vec2, Vec3 } from "./values.js";
export type { CapsuleWorld, FixedCamera, Hit, OwnCamera, Scene, Target, World } from "./scene.js";
export * from "./generated/types.js";

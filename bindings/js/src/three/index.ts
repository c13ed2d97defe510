export { Devices, type DevicesOptions } from "./devices.js";
export type { Gamepads, PadAxes } from "./gamepads.js";
export { MeshWorld } from "./mesh-world.js";
export { ThirdPerson, type Body, type TargetTraits, type ThirdPersonOptions } from "./third-person.js";
export type { TouchControls } from "./touch.js";

export { Devices } from "./devices.js";
export { MeshWorld } from "./mesh-world.js";
export { ThirdPerson, type ThirdPersonOptions } from "./third-person.js";

export { RapierBody, type RapierBodyOptions } from "./body.js";
export { RapierWorld, type Rapier } from "./world.js";

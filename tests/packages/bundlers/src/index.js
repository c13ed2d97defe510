import { Controller } from "bearing-controller";
import { parseSettings } from "bearing-controller/files";

const player = new Controller(parseSettings("[move]\nspeed = 4\nacceleration = 0"));
const { displacement } = player.step(0.25, { move: { x: 1, y: 0 } }, { position: { x: 0, y: 0, z: 0 } });
console.log(`moved ${displacement.x.toFixed(2)}`);

// node course/run.js KIND FOLDER [PATTERN] plays what `course write FOLDER` left, for `course judge FOLDER`.
import { inMeshes } from "./meshes.js";
import { playAll } from "./play.js";
import { cuboid, inRapier, mesh } from "./rapier.js";

const kinds = { "meshes": inMeshes, "rapier": inRapier(cuboid), "rapier-meshes": inRapier(mesh) };
const [kind, folder, pattern] = process.argv.slice(2);
if (!folder || !Object.hasOwn(kinds, kind)) throw new Error(`usage: run.js ${Object.keys(kinds).join("|")} FOLDER [PATTERN]`);
playAll(folder, kinds[kind], new RegExp(pattern));

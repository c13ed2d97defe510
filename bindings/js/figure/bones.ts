// The figure's skeleton. It faces +Z, so its left is +X, and at rest no bone is turned.
import { Bone, Vector3 } from "three";

export type Triple = [number, number, number];
export const sides = [["Left", 1], ["Right", -1]] as const;

/** Each bone's parent, and its place in the model. */
const layout: [string, string, Triple][] = [
  ["Root", "", [0, 0, 0]],
  ["Hips", "Root", [0, 0.92, 0]],
  ["Spine", "Hips", [0, 1.0, 0]],
  ["Chest", "Spine", [0, 1.15, 0]],
  ["Neck", "Chest", [0, 1.38, 0]],
  ["Head", "Neck", [0, 1.46, 0]],
  ["Cape", "Chest", [0, 1.36, -0.13]],
  ["CapeTail", "Cape", [0, 1.1, -0.2]],
  ...sides.flatMap(([side, x]): [string, string, Triple][] => [
    [`${side}UpperArm`, "Chest", [0.235 * x, 1.31, 0]],
    [`${side}LowerArm`, `${side}UpperArm`, [0.235 * x, 1.06, 0]],
    [`${side}Hand`, `${side}LowerArm`, [0.235 * x, 0.84, 0]],
    [`${side}UpperLeg`, "Hips", [0.1 * x, 0.88, 0]],
    [`${side}LowerLeg`, `${side}UpperLeg`, [0.1 * x, 0.49, 0]],
    [`${side}Foot`, `${side}LowerLeg`, [0.1 * x, 0.1, 0]],
    [`${side}Toes`, `${side}Foot`, [0.1 * x, 0.03, 0.12]],
  ]),
];

export const boneNames = layout.map(([name]) => name);
export const restOf = (name: string): Vector3 => new Vector3(...layout[boneNames.indexOf(name)][2]);

export function buildBones(): Bone[] {
  const bones = layout.map(([name]) => Object.assign(new Bone(), { name }));
  layout.forEach(([name, parent], i) => {
    if (!parent) return;
    bones[i].position.subVectors(restOf(name), restOf(parent));
    bones[boneNames.indexOf(parent)].add(bones[i]);
  });
  return bones;
}

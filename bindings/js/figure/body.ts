// The figure's looks: a small knight with a visor of light. A game recolours it by its materials' names.
import { DoubleSide, MathUtils, MeshStandardMaterial, type BufferGeometry } from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";
import { sides } from "./bones.js";
import { band, blob, bound, chain, horn, loft, sheet, type Weights } from "./shapes.js";

const { smoothstep } = MathUtils;
const paint = (name: string, color: number, more: object = {}) => new MeshStandardMaterial({ name, color, roughness: 0.8, metalness: 0, ...more });

export const materials = {
  armour: paint("Armour", 0xdfe5ee, { roughness: 0.38, metalness: 0.1 }),
  tunic: paint("Tunic", 0x2563c9, { side: DoubleSide }),
  cloak: paint("Cloak", 0xf2602a, { side: DoubleSide }),
  trim: paint("Trim", 0xf5b83d, { roughness: 0.4, metalness: 0.1, side: DoubleSide }),
  leather: paint("Leather", 0x6b4229),
  dark: paint("Dark", 0x222838),
  glow: paint("Glow", 0x4df2ff, { emissive: 0x36d8ea }),
};
type Paint = keyof typeof materials;
type Piece = [Paint, BufferGeometry, string | Weights];

const trunk = chain(["Hips", "Spine", "Chest"], [1.0, 1.13], 0.06);

/** The hem goes with the leg under it. */
const skirt: Weights = ({ x, y }) => {
  const legs = 0.95 * (1 - smoothstep(y, 0.78, 0.97)), left = smoothstep(x, -0.07, 0.07);
  return { Hips: 1 - legs, LeftUpperLeg: legs * left, RightUpperLeg: legs * (1 - left) };
};

function torso(): Piece[] {
  const wide = { columns: 20, round: 0.85 };
  return [
    ["dark", blob([0, 0.87, 0], [0.16, 0.11, 0.115]), "Hips"],
    ["tunic", loft([[0.72, 0.225, 0.175], [0.84, 0.2, 0.152], [0.97, 0.15, 0.115]], wide), skirt],
    ["trim", loft([[0.695, 0.233, 0.183], [0.735, 0.226, 0.176]], wide), skirt],
    ["tunic", loft([[0.95, 0.148, 0.112], [1.04, 0.145, 0.112], [1.18, 0.175, 0.125], [1.32, 0.19, 0.11], [1.39, 0.08, 0.07]], wide), trunk],
    ["leather", band(0.965, 0.032, 0.162, 0.127, wide), "Hips"],
    ["trim", blob([0, 0.965, 0.128], [0.045, 0.04, 0.018], { round: 0.6 }), "Hips"],
    ["leather", blob([0.155, 0.9, -0.075], [0.05, 0.058, 0.05], { round: 0.6 }), "Hips"],
    ["armour", loft([[1.085, 0.13, 0.1], [1.09, 0.165, 0.132, 0.005], [1.2, 0.2, 0.158, 0.014], [1.31, 0.198, 0.135, 0.005], [1.38, 0.11, 0.085]], wide), trunk],
    ["trim", blob([0, 1.22, 0.165], [0.052, 0.062, 0.016], { columns: 4 }), "Chest"],
    ["glow", blob([0, 1.22, 0.174], [0.03, 0.036, 0.016], { columns: 4 }), "Chest"],
  ];
}

function cloak(): Piece[] {
  const cape = sheet(16, 8, (across, along) => {
    const side = 2 * across - 1, down = 1 - along, fold = 0.016 * down * Math.cos(9.4 * side);
    return [-side * (0.13 + 0.13 * Math.sqrt(down)), 1.38 - down * (0.56 - 0.09 * side * side), -0.115 - 0.13 * Math.sqrt(down) + 0.06 * side * side + fold];
  });
  return [
    ["cloak", cape, chain(["CapeTail", "Cape", "Chest"], [1.1, 1.34], 0.08)],
    ["cloak", loft([[1.335, 0.1, 0.1, 0.02], [1.36, 0.16, 0.15, 0.01], [1.41, 0.155, 0.145], [1.45, 0.09, 0.09]], { columns: 16 }), chain(["Chest", "Neck"], [1.42])],
  ];
}

function head(): Piece[] {
  const shell = { columns: 20, round: 0.88 };
  return [
    ["armour", loft([[1.435, 0, 0], [1.44, 0.125, 0.14, 0.015], [1.5, 0.158, 0.172, 0.012], [1.62, 0.165, 0.175], [1.71, 0.135, 0.147], [1.765, 0.07, 0.08], [1.775, 0, 0]], shell), "Head"],
    ["dark", loft([[1.535, 0.158, 0.172, 0.01], [1.55, 0.166, 0.181, 0.009], [1.62, 0.169, 0.182], [1.635, 0.16, 0.172]], { ...shell, columns: 14, arc: 72 }), "Head"],
    ["trim", band(1.648, 0.013, 0.169, 0.182, shell), "Head"],
    ["trim", horn([[0, 1.65, 0.178, 0.016], [0, 1.73, 0.135, 0.018], [0, 1.778, 0.03, 0.02], [0, 1.76, -0.08, 0.014]]), "Head"],
    ...sides.flatMap(([, x]): Piece[] => [
      ["glow", blob([0.062 * x, 1.586, 0.174], [0.024, 0.03, 0.014], { round: 0.7 }), "Head"],
      ["trim", blob([0.165 * x, 1.585, 0], [0.02, 0.05, 0.05]), "Head"],
    ]),
  ];
}

function arm(side: string, x: number): Piece[] {
  const [upper, lower, hand] = ["UpperArm", "LowerArm", "Hand"].map((part) => side + part), at = (shape: BufferGeometry) => shape.translate(0.235 * x, 0, 0);
  const tipped = (shape: BufferGeometry) => at(shape.rotateZ(-0.4 * x).translate(0.005 * x, 1.3, 0));
  return [
    ["tunic", at(loft([[0.9, 0.04, 0.04], [1.0, 0.048, 0.048], [1.06, 0.048, 0.05], [1.14, 0.056, 0.058], [1.28, 0.062, 0.064], [1.34, 0.02, 0.02]], { columns: 10 })), chain([lower, upper], [1.06], 0.04)],
    ["armour", tipped(loft([[-0.03, 0.06, 0.06], [-0.03, 0.1, 0.105], [0.035, 0.088, 0.094], [0.08, 0.045, 0.05], [0.088, 0, 0]])), upper],
    ["trim", tipped(band(-0.03, 0.01, 0.104, 0.109, { smooth: 1 })), upper],
    ["armour", at(loft([[0.85, 0.03, 0.03], [0.855, 0.05, 0.05], [0.94, 0.058, 0.058], [1.02, 0.07, 0.07], [1.015, 0.04, 0.04]], { columns: 12 })), lower],
    ["leather", at(blob([0, 0.795, 0.005], [0.052, 0.066, 0.062], { round: 0.75 })), hand],
    ["leather", at(blob([-0.03 * x, 0.81, 0.05], [0.024, 0.036, 0.026], { columns: 8 })), hand],
  ];
}

function leg(side: string, x: number): Piece[] {
  const [upper, lower, foot, toes] = ["UpperLeg", "LowerLeg", "Foot", "Toes"].map((part) => side + part), at = (shape: BufferGeometry) => shape.translate(0.1 * x, 0, 0);
  // A shoe is lofted from heel to toe, and then laid down.
  const shoe = loft([[-0.085, 0, 0, -0.04], [-0.07, 0.055, 0.055, -0.055], [0.02, 0.066, 0.07, -0.07], [0.11, 0.072, 0.048, -0.048], [0.19, 0.056, 0.036, -0.036], [0.215, 0, 0, -0.025]], { round: 0.7 });
  const bends: Weights = ({ z }) => ({ [toes]: smoothstep(z, 0.08, 0.15), [foot]: 1 - smoothstep(z, 0.08, 0.15) });
  return [
    ["dark", at(loft([[0.3, 0.05, 0.05], [0.42, 0.06, 0.062], [0.49, 0.063, 0.066], [0.58, 0.073, 0.078], [0.76, 0.086, 0.092], [0.9, 0.07, 0.08]], { columns: 12 })), chain([lower, upper], [0.49])],
    ["armour", at(blob([0, 0.49, 0.045], [0.058, 0.068, 0.045])), chain([lower, upper], [0.5], 0.15)],
    ["leather", at(loft([[0.07, 0.058, 0.066], [0.15, 0.054, 0.058], [0.26, 0.066, 0.07], [0.36, 0.072, 0.076]], { columns: 12 })), chain([foot, lower], [0.12], 0.04)],
    ["armour", at(loft([[0.325, 0.06, 0.06], [0.33, 0.078, 0.082], [0.395, 0.086, 0.09], [0.395, 0.055, 0.055]], { columns: 12 })), lower],
    ["leather", at(shoe.rotateX(Math.PI / 2)), bends],
  ];
}

function sword(): Piece[] {
  const held = (shape: BufferGeometry) => shape.rotateX(Math.PI / 2).translate(-0.235, 0.79, 0);
  const blade = (width: number, depth: number, tip: number) => loft([[0.09, depth, width], [tip - 0.12, depth, 1.1 * width], [tip, 0, 0]], { columns: 4, smooth: 1 });
  return [
    ["trim", held(blob([0, -0.085, 0], [0.026, 0.026, 0.026], { columns: 8 })), "RightHand"],
    ["trim", held(blob([0, 0.085, 0], [0.026, 0.02, 0.1], { round: 0.7 })), "RightHand"],
    ["armour", held(blade(0.026, 0.016, 0.64)), "RightHand"],
    ["glow", held(blade(0.044, 0.008, 0.7)), "RightHand"],
  ];
}

const plume = (): Piece[] => [["cloak", horn([[0, 1.76, 0.03, 0.02], [0, 1.85, -0.03, 0.052], [0, 1.85, -0.16, 0.062], [0, 1.74, -0.26, 0.045], [0, 1.6, -0.28, 0]], 0.7), "Head"]];

/** One shape for each material. */
export function buildBody(): [MeshStandardMaterial, BufferGeometry][] {
  const pieces = [...torso(), ...cloak(), ...head(), ...plume(), ...sword(), ...sides.flatMap(([side, x]) => [...arm(side, x), ...leg(side, x)])];
  return Object.entries(materials).map(([key, material]) =>
    [material, mergeGeometries(pieces.filter(([paint]) => paint === key).map(([, shape, to]) => bound(shape, to)))]);
}

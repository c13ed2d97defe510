// A pose in an animator's terms, and the bones' turns that make it. Angles are degrees.
import { Euler, MathUtils, Matrix4, Quaternion, Vector3 } from "three";
import { restOf, sides, type Triple } from "./bones.js";

/** Forward, to the left and over to the right. */
export type Bend = [pitch: number, yaw: number, roll: number];
/** The upper arm's swing forward, out and round to the inside; the elbow's bend; and the wrist's, which tips a sword toward the arm's line. */
export type Arm = [forward: number, out: number, round: number, elbow: number, wrist: number];
/** Where the ball of the foot is, how far the heel is raised, and its turn to the left. */
export type Foot = [x: number, y: number, z: number, heel: number, yaw: number];

export interface Pose {
  /** From where they are at rest. */
  at: Triple;
  hips: Bend;
  spine: Bend;
  head: Bend;
  leftArm: Arm;
  rightArm: Arm;
  leftFoot: Foot;
  rightFoot: Foot;
  /** At 0 the feet are placed on the ground, and at 1 they go with the hips. */
  loose: [number];
  /** How far its two parts stream out. */
  cape: [number, number];
}

const { degToRad, clamp, smoothstep } = MathUtils;
const turnOf = (x: number, y: number, z: number) => new Quaternion().setFromEuler(new Euler(degToRad(x), degToRad(y), degToRad(z), "YXZ"));
const within = (parent: Quaternion, whole: Quaternion) => parent.clone().invert().multiply(whole);

/** A limb's bone points down, and its knee along +Z. */
function pointing(from: Vector3, to: Vector3, hinge: Vector3): Quaternion {
  const up = from.clone().sub(to).normalize();
  return new Quaternion().setFromRotationMatrix(new Matrix4().makeBasis(hinge, up, hinge.clone().cross(up)));
}

/** Two-bone inverse kinematics, so that a foot is exactly where the pose puts it. */
function legTurns(side: string, [x, y, z, heel, yaw]: Foot, loose: number, hipsAt: Vector3, hips: Quaternion): Record<string, Quaternion> {
  const [thigh, knee, ankle, ball] = ["UpperLeg", "LowerLeg", "Foot", "Toes"].map((part) => restOf(side + part));
  const carried = (point: Vector3) => point.clone().sub(restOf("Hips")).applyQuaternion(hips).add(hipsAt);
  const ground = new Quaternion().slerp(hips, loose), foot = ground.clone().multiply(turnOf(heel, yaw, 0)), placed = new Vector3(x, y + ball.y, z);
  const top = carried(thigh), end = placed.lerp(carried(placed), loose).add(ankle.clone().sub(ball).applyQuaternion(foot));
  const bone = thigh.distanceTo(knee), down = end.clone().sub(top).clampLength(0.1, 1.998 * bone);
  const across = new Vector3(1, 0, 0).applyQuaternion(ground.clone().multiply(turnOf(0, yaw, 0)));
  const ahead = down.clone().cross(across).normalize(), hinge = ahead.clone().cross(down).normalize();
  const bent = top.clone().addScaledVector(down, 0.5).addScaledVector(ahead, Math.sqrt(bone ** 2 - down.lengthSq() / 4));
  const upper = pointing(top, bent, hinge), lower = pointing(bent, top.clone().add(down), hinge);
  // Toes lie flat while they are on the ground.
  const toes = -clamp(heel, 0, 60) * (1 - smoothstep(y, 0, 0.1)) * (1 - loose);
  return { UpperLeg: within(hips, upper), LowerLeg: within(upper, lower), Foot: within(lower, foot), Toes: turnOf(toes, 0, 0) };
}

function armTurns([forward, out, round, elbow, wrist]: Arm, x: number): Record<string, Quaternion> {
  return { UpperArm: turnOf(-forward, -round * x, out * x), LowerArm: turnOf(-elbow, 0, 0), Hand: turnOf(wrist, 0, 0) };
}

/** Where the hips are, and each bone's turn from its parent. */
export function solve(pose: Pose): { hipsAt: Vector3; turns: Record<string, Quaternion> } {
  const hipsAt = restOf("Hips").add(new Vector3(...pose.at)), part = ([x, y, z]: Bend, share: number) => turnOf(x * share, y * share, z * share);
  const turns: Record<string, Quaternion> = {
    Hips: part(pose.hips, 1), Spine: part(pose.spine, 0.5), Chest: part(pose.spine, 0.5), Neck: part(pose.head, 0.4), Head: part(pose.head, 0.6),
    Cape: turnOf(pose.cape[0], 0, 0), CapeTail: turnOf(pose.cape[1], 0, 0),
  };
  for (const [side, x] of sides) {
    const limbs = { ...armTurns(x > 0 ? pose.leftArm : pose.rightArm, x), ...legTurns(side, x > 0 ? pose.leftFoot : pose.rightFoot, pose.loose[0], hipsAt, turns.Hips) };
    for (const [name, turn] of Object.entries(limbs)) turns[side + name] = turn;
  }
  return { hipsAt, turns };
}

export function between(a: Pose, b: Pose, share: number): Pose {
  const mixed = (Object.keys(a) as (keyof Pose)[]).map((key) => [key, a[key].map((value, i) => MathUtils.lerp(value, b[key][i], share))]);
  return Object.fromEntries(mixed) as Pose;
}

/** Eases from each pose to the next. Each has its share of the way through the clip. */
export function keyed(...keys: [number, Pose][]): (share: number) => Pose {
  return (share) => {
    const next = Math.max(1, keys.findIndex(([at]) => at >= share));
    return between(keys[next - 1][1], keys[next][1], smoothstep(share, keys[next - 1][0], keys[next][0]));
  };
}

/** A wave through a cycle, at its top at `peak`. */
export const wave = (share: number, peak = 0): number => Math.cos(2 * Math.PI * (share - peak));

export const standing: Pose = {
  at: [0, -0.025, 0], hips: [0, -8, 0], spine: [1, 5, 0], head: [0, 3, 0],
  leftArm: [-4, 13, 0, 20, 0], rightArm: [-2, 14, -12, 26, 48],
  leftFoot: [0.15, 0, 0.18, 0, 10], rightFoot: [-0.18, 0, 0.05, 0, -20], loose: [0], cape: [2, 0],
};

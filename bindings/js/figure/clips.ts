// Every clip: its length in seconds, and its pose at each share of that.
import { MathUtils } from "three";
import { backward, run, sideways, sneak, sprint, stride, walk, type Gait } from "./gaits.js";
import { between, keyed, standing, wave, type Arm, type Foot, type Pose } from "./pose.js";

export type Clip = [seconds: number, pose: (share: number) => Pose];

const pose = (changes: Partial<Pose>, from = standing): Pose => ({ ...from, ...changes });
const cycle = (gait: Gait): Clip => [gait.period, (share) => stride(gait, share)];
const swaying = (seconds: number, a: Pose, changes: Partial<Pose>): Clip => [seconds, (share) => between(a, pose(changes, a), 0.5 - wave(share) / 2)];

const squat = pose({ at: [0, -0.27, -0.08], hips: [22, -6, 0], spine: [18, 4, 0], head: [-22, 2, 0], leftArm: [28, 30, 0, 50, 0], rightArm: [24, 32, 0, 50, 45], cape: [16, 18] });
const crouched = pose({
  at: [0, -0.46, -0.12], hips: [30, -8, 0], spine: [26, 6, 0], head: [-44, 2, 0], leftArm: [34, 18, 10, 70, 0], rightArm: [22, 24, 0, 66, 45],
  rightFoot: [-0.18, 0, -0.04, 35, -16], cape: [0, -10],
});
const rising = pose({
  at: [0, 0, 0], hips: [4, -8, 0], spine: [-4, 14, 0], head: [-8, -6, 0], leftArm: [-38, 30, 0, 50, 0], rightArm: [48, 26, 0, 62, 45],
  leftFoot: [0.11, 0.36, 0.26, 28, 4], rightFoot: [-0.11, 0.16, -0.26, 68, -4], cape: [4, -6],
});
const falling = pose({
  at: [0, 0, 0], hips: [4, 0, 0], spine: [6, 0, 0], head: [6, 0, 0], leftArm: [8, 62, 0, 34, 0], rightArm: [12, 58, 0, 34, 45],
  leftFoot: [0.15, 0.15, 0.22, 22, 8], rightFoot: [-0.15, 0.1, -0.06, 42, -8], cape: [56, 34],
});
const aiming = pose({
  at: [0, -0.05, 0], hips: [0, 0, 0], spine: [2, 20, 0], head: [2, -20, 0], leftArm: [14, 20, 24, 96, 0], rightArm: [84, 0, -16, 8, 88],
  leftFoot: [0.19, 0, 0.02, 0, 22], rightFoot: [-0.16, 0, 0.24, 0, -6],
});

function roll(share: number): Pose {
  const tucked = pose({
    at: [0, 0, 0], hips: [0, 0, 0], spine: [74, 0, 0], head: [38, 0, 0], leftArm: [52, 16, 14, 96, 0], rightArm: [30, 62, -40, 20, 80],
    leftFoot: [0.12, 0.58, 0.2, 20, 0], rightFoot: [-0.12, 0.58, 0.2, 20, 0], loose: [1], cape: [-4, -22],
  });
  const body = keyed([0, squat], [0.2, tucked], [0.62, tucked], [0.84, squat], [1, standing])(share);
  // The hips circle the middle of the tucked body.
  const turn = 360 * MathUtils.smoothstep(share, -0.14, 0.84), angle = MathUtils.degToRad(turn), [loose] = body.loose;
  const [y, z] = [-0.2 * Math.cos(angle) + 0.2 * Math.sin(angle) - 0.42, -0.2 * Math.sin(angle) - 0.2 * Math.cos(angle)];
  return pose({ at: [0, body.at[1] + loose * y, body.at[2] + loose * z], hips: [body.hips[0] + turn, body.hips[1], 0] }, body);
}

const kick = (share: number, x: number, reach: number): Foot => [0.12 * x, 0.06 + 0.05 * wave(share, 0.2), 0.02 + reach * wave(share), 62 + 14 * wave(share, 0.15), 0];

function swim(share: number): Pose {
  const arm: Arm = [118 + 48 * wave(share), 26 + 24 * wave(share, 0.25), 0, 44 - 38 * wave(share, 0.1), 80];
  return pose({
    at: [0, 0.1, -0.1], hips: [72 - 3 * wave(share, 0.4), 0, 0], spine: [-12, 0, 0], head: [-44, 0, 0], leftArm: arm, rightArm: arm,
    leftFoot: kick(2 * share, 1, 0.17), rightFoot: kick(2 * share + 0.5, -1, 0.17), loose: [1], cape: [4 + 3 * wave(share), 6 * wave(share, 0.2)],
  });
}

function tread(share: number): Pose {
  const arm: Arm = [38, 46, 22 * wave(share) - 10, 36 + 14 * wave(share, 0.2), 60], pedal = (at: number, x: number): Foot => [0.15 * x, 0.2 + 0.1 * wave(at, 0.25), 0.06 + 0.14 * wave(at), 40, 0];
  return pose({
    at: [0, 0.015 * wave(2 * share), 0], hips: [10, 0, 0], spine: [2, 0, 0], head: [-12, 0, 0], leftArm: arm, rightArm: arm,
    leftFoot: pedal(share, 1), rightFoot: pedal(share + 0.5, -1), loose: [1], cape: [36 + 5 * wave(share), 18 + 8 * wave(share, 0.2)],
  });
}

/** The blade passes the front half-way through. */
function attack(wound: Partial<Pose>, struck: Partial<Pose>): Clip {
  const lunge = pose({ at: [0, -0.13, 0.03], leftFoot: [0.16, 0, 0.44, 0, 6], rightFoot: [-0.18, 0, -0.2, 34, -18], cape: [24, 14] });
  const ready = pose({ at: [0, -0.07, -0.04], leftFoot: [0.15, 0.07, 0.26, 0, 8], ...wound }), through = pose(struck, lunge);
  return [0.6, keyed([0, between(standing, ready, 0.5)], [0.3, ready], [0.56, through], [0.76, pose({ cape: [8, 0] }, through)], [1, between(standing, through, 0.3)])];
}

const rightSide: Partial<Pose> = { hips: [4, -24, 0], spine: [4, -44, 0], head: [0, 52, 0], rightArm: [92, 0, -72, 30, 60], leftArm: [36, 24, 20, 70, 0] };
const leftSide: Partial<Pose> = { hips: [8, 18, 0], spine: [10, 44, 0], head: [-10, -48, 0], rightArm: [74, 0, 44, 16, 84], leftArm: [-36, 30, 0, 50, 0] };
const overhead: Partial<Pose> = { hips: [-4, -14, 0], spine: [-16, -14, 0], head: [12, 24, 0], rightArm: [168, 0, -16, 44, 30], leftArm: [44, 30, 0, 50, 0] };
const chopped: Partial<Pose> = { at: [0, -0.2, 0.05], hips: [16, 8, 0], spine: [26, 16, 0], head: [-28, -20, 0], rightArm: [74, 0, -8, 6, 80], leftArm: [-42, 30, 0, 40, 0] };
const flinch = pose({ at: [0, -0.07, -0.08], hips: [-8, -8, 0], spine: [-20, 12, 4], head: [-16, 0, 0], leftArm: [34, 38, 0, 60, 0], rightArm: [26, 42, 0, 56, 40], cape: [14, -10] });

export const clips: Record<string, Clip> = {
  Idle: swaying(3, standing, { at: [0.008, -0.038, 0], spine: [3.5, 5, 0], head: [-2, 1, 0], leftArm: [-1, 15, 0, 25, 0], rightArm: [1, 16, -12, 30, 50], cape: [5, 4] }),
  Walk: cycle(walk),
  Run: cycle(run),
  Sprint: cycle(sprint),
  Walk_Back: cycle(backward),
  Run_Left: cycle(sideways(1)),
  Run_Right: cycle(sideways(-1)),
  Jump: [0.5, keyed([0, standing], [0.25, squat], [1, rising])],
  Fall: swaying(0.7, falling, { leftArm: [14, 70, 0, 28, 0], rightArm: [6, 66, 0, 28, 45], leftFoot: [0.15, 0.11, 0.17, 26, 8], cape: [66, 14] }),
  Land: [0.5, keyed([0, between(standing, squat, 0.4)], [0.22, squat], [1, standing])],
  Roll: [0.7, roll],
  Crouch_Idle: swaying(2.4, crouched, { at: [0, -0.47, -0.12], spine: [29, 6, 0] }),
  Crouch_Walk: cycle(sneak),
  Swim: [1.3, swim],
  Tread_Water: [1.5, tread],
  Aim: swaying(2.4, aiming, { at: [0, -0.058, 0] }),
  Attack_Slash: attack(rightSide, leftSide),
  Attack_Backhand: attack(leftSide, rightSide),
  Attack_Chop: attack(overhead, chopped),
  Hit: [0.45, keyed([0, between(standing, flinch, 0.5)], [0.2, flinch], [1, standing])],
};

// Walks and runs. A foot on the ground goes back at exactly the gait's speed.
import { MathUtils } from "three";
import { standing, wave, type Arm, type Foot, type Pose } from "./pose.js";

const { degToRad, lerp, smoothstep } = MathUtils;

export interface Gait {
  speed: number;
  /** Seconds for two steps. */
  period: number;
  /** The share of that for which a foot is down. */
  duty: number;
  /** How far the hips are lowered, and how much more as they pass over a foot. */
  sink: number;
  bob: number;
  /** How high a foot is lifted, and how far behind the hips its steps are centred. */
  lift: number;
  trail: number;
  heel: number;
  lean: number;
  /** The arms' swing, and the elbows' bend. */
  swing: number;
  elbow: number;
  cape: number;
  /** The travel's turn to the left of the chest, and the hips'. */
  heading?: number;
  turn?: number;
}

export const walk: Gait = { speed: 1.4, period: 0.92, duty: 0.56, sink: 0.045, bob: -0.022, lift: 0.09, trail: 0.05, heel: 42, lean: 3, swing: 24, elbow: 24, cape: 8 };
export const run: Gait = { speed: 4.6, period: 0.64, duty: 0.27, sink: 0.065, bob: 0.035, lift: 0.3, trail: 0.13, heel: 58, lean: 13, swing: 46, elbow: 78, cape: 34 };
export const sprint: Gait = { speed: 7.4, period: 0.52, duty: 0.22, sink: 0.08, bob: 0.03, lift: 0.4, trail: 0.16, heel: 66, lean: 24, swing: 62, elbow: 86, cape: 46 };
export const sneak: Gait = { speed: 1.7, period: 0.72, duty: 0.54, sink: 0.43, bob: -0.01, lift: 0.07, trail: -0.06, heel: 45, lean: 58, swing: 12, elbow: 70, cape: 2 };
export const backward: Gait = { ...walk, speed: -1.3, duty: 0.54, heel: 28, lean: 1, swing: 14, elbow: 40, cape: 0 };
export const sideways = (x: number): Gait => ({ ...run, speed: 3.8, duty: 0.3, lift: 0.22, lean: 6, swing: 24, cape: 20, heading: 80 * x, turn: 58 * x });

/** `share` is 0 as the foot passes under the hips. */
function footOf({ speed, period, duty, lift, trail, heel, heading = 0, turn = 0 }: Gait, share: number, x: number): Foot {
  const since = MathUtils.euclideanModulo(share + duty / 2, 1), reach = (speed * period * duty) / 2;
  const swung = Math.max(0, (since - duty) / (1 - duty));
  // It leaves and meets the ground moving with it, so that it does not scuff.
  const follow = speed * period * (1 - duty) * swung * (1 - swung) * ((1 - swung) ** 5 - swung ** 7);
  const along = since < duty ? reach * (1 - (2 * since) / duty) : lerp(-reach, reach, smoothstep(swung, 0, 1)) - follow;
  const height = lift * Math.sin(Math.PI * swung ** (speed > 0 ? 0.8 : 1.2));
  const raised = heel * smoothstep(-along * (since < duty ? 1 : 1.2), -0.1 * Math.abs(reach), Math.abs(reach)) - 16 * Math.sin(Math.PI * smoothstep(swung, 0.5, 1));
  const [way, hips] = [degToRad(heading), degToRad(turn)], out = 0.105 * x, ahead = 0.12 - trail;
  return [along * Math.sin(way) + out * Math.cos(hips) + ahead * Math.sin(hips), height, along * Math.cos(way) - out * Math.sin(hips) + ahead * Math.cos(hips), raised, turn + 4 * x];
}

export function stride(gait: Gait, share: number): Pose {
  const { sink, bob, lean, swing, elbow, cape, turn = 0 } = gait;
  // 1 while the left foot is foremost.
  const lead = Math.sign(gait.speed) * wave(share, -0.25), twist = 0.2 * swing * lead, stoop = Math.max(0, lean - 30);
  const arm = (forward: number, wrist: number): Arm => [forward - 0.2 * elbow + 1.3 * stoop, 14, 0.1 * elbow, elbow + 0.3 * forward, wrist];
  return {
    ...standing,
    at: [0.012 * wave(share), -sink - bob * wave(2 * share), -0.004 * stoop],
    hips: [0.55 * lean, turn - twist, 2 * wave(share)],
    spine: [0.45 * lean + 1.5 * wave(2 * share, 0.1), -0.8 * turn + 2 * twist, -3 * wave(share) - 0.06 * turn],
    head: [-0.75 * lean, -0.2 * turn - twist, wave(share)],
    leftArm: arm(-swing * lead, 0), rightArm: arm(0.6 * swing * lead, 45),
    leftFoot: footOf(gait, share, 1), rightFoot: footOf(gait, share + 0.5, -1),
    cape: [cape * (1 + 0.15 * wave(2 * share, 0.3)), cape * (0.35 + 0.35 * wave(2 * share, 0.55))],
  };
}

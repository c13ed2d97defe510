// A jointed figure with only a forward run, which Bearing's hints reverse and turn at the hips.
import { turnJoints, type Motion } from "bearing-controller";
import { Group, MathUtils, Quaternion, Vector3, type Object3D } from "three";
import { paint, part, type Triple } from "./shapes.js";

const { damp, degToRad, lerp, smoothstep } = MathUtils;
const [shell, suit, dark, accent, visor] = [paint(0xf5f5f7), paint(0x296bdb), paint(0x262e40), paint(0xff9926), paint(0x4df2ff, 0.6)];
const rollAxis = new Vector3(), turn = new Quaternion();

function joint(parent: Object3D, ...at: Triple): Group {
  const group = new Group();
  group.position.set(...at);
  parent.add(group);
  return group;
}

/** What the game knows of the character, beyond its motion. */
export interface Stance {
  airborne: boolean;
  /** The view's, in degrees. */
  pitch: number;
  swing?: { index: number; progress: number };
}

/** For each swing, in degrees from its wind-up to its end: the chest's twist, and the arm's lift. */
const swingPoses = [{ twist: [-70, 65], lift: [95, 65] }, { twist: [70, -65], lift: [65, 95] }, { twist: [-25, 20], lift: [190, 35] }];

export class Figure {
  readonly object = new Group();
  readonly #root = joint(this.object, 0, 0.95, 0);
  readonly #pelvis = joint(this.#root, 0, 0, 0);
  readonly #chest = joint(this.#pelvis, 0, 0.08, 0);
  readonly #limbs = [-1, 1].map((side) => this.#addLimbs(side));
  readonly #blaster = part(this.#limbs[1].elbow, [0, -0.4, -0.06], [0.05, 0.22, 0.06], 0.03, dark);
  readonly #baton = part(this.#limbs[1].elbow, [0, -0.28, -0.42], [0.02, 0.045, 0.52], 0.02, visor);
  readonly #turns = turnJoints({});
  #phase = 0;
  #leap = 0;
  #crouch = 0;
  #swim = 0;
  #stroke = 0;

  constructor() {
    part(this.#pelvis, [0, 0, 0], [0.19, 0.1, 0.125], 0.08, dark);
    part(this.#chest, [0, 0.1, 0], [0.15, 0.14, 0.11], 0.1, suit);
    part(this.#chest, [0, 0.32, 0], [0.22, 0.17, 0.14], 0.1, shell);
    part(this.#chest, [0, 0.31, 0.16], [0.13, 0.14, 0.06], 0.04, accent);
    part(this.#chest, [0, 0.64, 0], [0.135, 0.145, 0.145], 0.115, shell);
    part(this.#chest, [0, 0.65, -0.075], [0.12, 0.05, 0.09], 0.045, visor);
  }

  #addLimbs(side: number) {
    const hip = joint(this.#pelvis, 0.11 * side, -0.05, 0), knee = joint(hip, 0, -0.42, 0);
    const shoulder = joint(this.#chest, 0.27 * side, 0.4, 0), elbow = joint(shoulder, 0, -0.28, 0);
    part(hip, [0, -0.2, 0], [0.085, 0.26, 0.095], 0.08, suit);
    part(knee, [0, 0, 0], [0.075, 0.075, 0.075], 0.075, dark);
    part(knee, [0, -0.22, 0], [0.07, 0.2, 0.078], 0.06, shell);
    part(knee, [0, -0.43, -0.06], [0.07, 0.05, 0.15], 0.04, accent);
    part(shoulder, [0, 0, 0], [0.09, 0.09, 0.09], 0.09, shell);
    part(shoulder, [0, -0.15, 0], [0.055, 0.17, 0.055], 0.055, suit);
    part(elbow, [0, -0.12, 0], [0.058, 0.15, 0.058], 0.05, shell);
    part(elbow, [0, -0.28, 0], [0.06, 0.06, 0.06], 0.06, dark);
    return { side, hip, knee, shoulder, elbow };
  }

  pose(dt: number, motion: Motion, { airborne, pitch, swing }: Stance): void {
    const armed = motion.aiming > 0.3;
    const speed = Math.hypot(motion.velocity.x, motion.velocity.z);
    this.#phase += (Math.sign(motion.playbackRate) * 2 * Math.PI * speed * dt) / Math.min(1.2 + 0.38 * speed, 4.2);
    const leap = (this.#leap = damp(this.#leap, airborne ? 1 : 0, 14, dt));
    const moving = smoothstep(speed, 0, 1) * (1 - leap), running = smoothstep(speed, 1.8, 4);
    const tuck = Math.min(1, 2.5 * Math.sin(Math.PI * motion.dodgeProgress));

    rollAxis.set(motion.velocity.z, 0, -motion.velocity.x).normalize().applyQuaternion(turn.copy(this.object.quaternion).invert());
    this.#root.quaternion.setFromAxisAngle(rollAxis, 2 * Math.PI * smoothstep(motion.dodgeProgress, 0, 1)).normalize();
    this.#root.position.y = lerp(0.95 + (0.03 * Math.cos(2 * this.#phase) - 0.04) * moving, 0.55, tuck);
    this.#pelvis.position.set(0, -0.15 * tuck, 0.2 * tuck);

    this.#chest.rotation.set(-degToRad(lerp(9 * running, 60, tuck)), 0, 0);
    turnJoints({ hipYaw: motion.hipYaw, spineYaw: motion.spineYaw, spine: this.#chest.quaternion }, this.#turns);
    const { pelvis, spine } = this.#turns;
    this.#pelvis.quaternion.set(pelvis.x, pelvis.y, pelvis.z, pelvis.w);
    this.#chest.quaternion.multiply(turn.set(spine.x, spine.y, spine.z, spine.w));

    for (const { side, hip, knee, shoulder, elbow } of this.#limbs) {
      const stride = side * Math.sin(this.#phase) * moving, lift = Math.max(0, side * Math.cos(this.#phase + 0.5)) * moving;
      const aims = armed && side > 0;
      hip.rotation.x = degToRad(lerp(stride * lerp(26, 44, running) + 10 * running + 3 + leap * (22 + 30 * side), 125, tuck));
      knee.rotation.x = degToRad(lerp(-lift * lerp(45, 85, running) - 14 * running - 6 - 55 * leap, -135, tuck));
      shoulder.rotation.x = degToRad(aims ? 68 + 9 * running + pitch : lerp(-stride * lerp(22, 50, running), 55, tuck));
      shoulder.rotation.z = side * (0.12 + (aims ? 0 : 0.7 * leap));
      elbow.rotation.x = degToRad(aims ? 22 : lerp(14, 80, running));
    }
    this.#poseCrouch((this.#crouch = damp(this.#crouch, motion.crouching ? 1 : 0, 18, dt)) * (1 - tuck), moving, armed);
    this.#poseSwim(dt, motion, speed, 1 - tuck);
    this.#poseSwing(swing);
    this.#blaster.visible = armed;
    this.#baton.visible = !armed;
  }

  /** Low enough for a capsule of 1.1 m, with short steps. */
  #poseCrouch(weight: number, moving: number, armed: boolean): void {
    this.#root.position.y = lerp(this.#root.position.y, 0.48, weight);
    this.#pelvis.position.z += 0.22 * weight;
    this.#chest.rotateX(-degToRad(55) * weight);
    for (const { side, hip, knee, shoulder } of this.#limbs) {
      const stride = side * Math.sin(this.#phase) * moving;
      hip.rotation.x = lerp(hip.rotation.x, degToRad(72 + 20 * stride), weight);
      knee.rotation.x = lerp(knee.rotation.x, degToRad(-124 + 8 * stride), weight);
      shoulder.rotation.x += degToRad(armed ? 55 : 35) * weight;
    }
  }

  /** It treads water at rest, and lies down to a breaststroke as it gathers speed. */
  #poseSwim(dt: number, { mode, verticalSpeed }: Motion, speed: number, upright: number): void {
    const weight = (this.#swim = damp(this.#swim, mode === "swim" ? 1 : 0, 8, dt)) * upright, lying = smoothstep(speed, 0, 2.5);
    const stroke = (this.#stroke += dt * (3 + speed));
    this.#root.rotateX(-degToRad(lying * (68 - 14 * MathUtils.clamp(verticalSpeed, -3, 3)) + 6) * weight);
    this.#root.position.y += 0.2 * lying * weight;
    for (const { side, hip, knee, shoulder, elbow } of this.#limbs) {
      const kick = side * Math.sin(2 * stroke);
      hip.rotation.x = lerp(hip.rotation.x, degToRad(8 + 16 * kick), weight);
      knee.rotation.x = lerp(knee.rotation.x, degToRad(-24 + 14 * kick), weight);
      shoulder.rotation.x = lerp(shoulder.rotation.x, degToRad(lerp(45, 115, lying) + lerp(15, 50, lying) * Math.sin(stroke)), weight);
      shoulder.rotation.z = lerp(shoulder.rotation.z, side * (0.7 + 0.45 * Math.cos(stroke)), weight);
      elbow.rotation.x = lerp(elbow.rotation.x, degToRad(25), weight);
    }
  }

  /** Laid over the run, coming in at once and easing out. */
  #poseSwing(swing: Stance["swing"]): void {
    const { shoulder, elbow } = this.#limbs[1], weight = swing ? 1 - smoothstep(swing.progress, 0.75, 1) : 0;
    this.#baton.rotation.x = (-Math.PI / 2) * weight;
    this.#baton.position.set(0, -0.28 - 0.42 * Math.sin((Math.PI / 2) * weight), -0.42 * Math.cos((Math.PI / 2) * weight));
    if (!swing) return;
    const { twist, lift } = swingPoses[swing.index], through = smoothstep(swing.progress, 0.2, 0.55);
    this.#chest.rotateY(weight * degToRad(lerp(twist[0], twist[1], through))).rotateX(-0.3 * weight * through);
    shoulder.rotation.x = lerp(shoulder.rotation.x, degToRad(lerp(lift[0], lift[1], through)), weight);
    elbow.rotation.x *= 1 - 0.8 * weight;
  }
}

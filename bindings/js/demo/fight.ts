// The game's side of a fight: three swings, a blaster, and blows taken. It drives the body through the input alone.
import type { AimResult, Motion, Ray, World } from "bearing-controller";
import type { ThirdPerson } from "bearing-controller/three";
import { Vector3, type Object3D } from "three";
import { Effects } from "./effects.js";
import { radiusOf, type Enemy } from "./enemy.js";

/** Times are in seconds. `tilt` is the arc's, in radians from level. */
export const swings = [
  { lasts: 0.36, lands: 0.17, lunge: 4, damage: 1, push: 5, tilt: 0.35 },
  { lasts: 0.36, lands: 0.17, lunge: 2.5, damage: 1, push: 5, tilt: Math.PI - 0.35 },
  { lasts: 0.62, lands: 0.24, lunge: 4, damage: 2, push: 16, tilt: 1.3 },
];
const bladeReach = 1.9, comboGrace = 0.3, shotEvery = 0.18, hitStop = 0.07;
export const fullHealth = 5;
/** A shot that passes this near a body has hit it. */
const grazes = 0.01;
const muzzleAt = [0.27, 1.4, -0.3] as const;
const met = new Vector3();

export class Fight {
  readonly effects = new Effects();
  enemies: readonly Enemy[] = [];
  health = fullHealth;
  /** Which of the three is under way, and how far through it is. */
  swing: { index: number; progress: number } | undefined;
  /** Where the last shot ended. */
  readonly shotAt = new Vector3();
  /** Something that the crosshair sees past is in the way of a shot. */
  blocked = false;

  readonly #player: ThirdPerson;
  readonly #character: Object3D;
  #next = 0;
  #queued = false;
  #dodging = false;
  /** Seconds left of each. */
  readonly #timers = { combo: 0, reload: 0, stagger: 0, stop: 0 };

  /** The scenery and the enemies, which a shot can hit and the camera ignores. */
  readonly #shootable: World = {
    castRay: (ray) => this.#castAtEnemies(ray, this.#player.world.castRay(ray)),
    sweepSphere: () => 1,
  };

  constructor(player: ThirdPerson, character: Object3D) {
    this.#player = player;
    this.#character = character;
  }

  /** A hit holds the world still for a moment, while the camera keeps real time. */
  get timeScale(): number {
    return this.#timers.stop > 0 ? 0.05 : 1;
  }

  /** Nothing of the last life is left, not even the blow that ended it. */
  restart(): void {
    const { input } = this.#player;
    Object.assign(input, { impulse: undefined, lunge: undefined, cancel: true, setVelocity: true, velocity: new Vector3() });
    Object.assign(this.#timers, { reload: 0, stagger: 0, stop: 0 });
    this.health = fullHealth;
    this.#endSwing();
    for (const enemy of this.enemies) enemy.reset();
  }

  /** Call before the step. */
  act(pressed: boolean, held: boolean): void {
    const { input } = this.#player, timers = this.#timers, armed = input.aim;
    if (this.swing && (input.dodge || armed)) {
      input.cancel = true;
      this.#endSwing();
    }
    if (armed && held && timers.reload <= 0 && !this.#dodging) this.#shoot();
    this.#queued = !armed && !input.dodge && (this.#queued || pressed);
    if (this.#queued && !this.swing && !this.#dodging && timers.stagger <= 0) this.#startSwing();
    input.speedScale = this.swing || timers.stagger > 0 ? 0.1 : 1;
    input.turnScale = this.swing && this.swing.progress > 0.4 ? 0.1 : 1;
    input.timeScale = this.timeScale;
  }

  /** Call after the step, with real seconds and the level's time. */
  update(dt: number, time: number, motion: Motion): void {
    const { input, world } = this.#player, slowed = dt * (input.timeScale ?? 1), timers = this.#timers;
    timers.stop -= dt;
    for (const name of ["combo", "reload", "stagger"] as const) timers[name] -= slowed;
    this.#dodging = motion.dodging;
    this.blocked = motion.aiming > 0.5 && this.#aim().blocked;
    this.#advanceSwing(slowed, motion);
    for (const enemy of this.enemies) if (enemy.update(slowed, time, this.#character.position, world, this.enemies)) this.#takeBlow(enemy);
    this.effects.update(slowed);
  }

  #onBody(x: number, y: number, z: number): Vector3 {
    return this.#character.localToWorld(new Vector3(x, y, z));
  }

  #startSwing(): void {
    const index = this.#timers.combo > 0 ? this.#next : 0, { lunge, lands } = swings[index];
    const near = this.enemies.some(({ health, radius, object }) => health > 0 && object.position.distanceTo(this.#character.position) < radius + lunge + bladeReach);
    this.#player.input.lunge = { distance: near ? lunge : 1, duration: lands };
    this.swing = { index, progress: 0 };
    this.#queued = false;
  }

  #endSwing(): void {
    this.swing = undefined;
    this.#queued = false;
    this.#timers.combo = 0;
  }

  #advanceSwing(dt: number, motion: Motion): void {
    if (!this.swing) return;
    const { index, progress: before } = this.swing, { lasts, lands, damage, push, tilt } = swings[index];
    const after = (this.swing.progress += dt / lasts);
    if (before < lands / lasts && after >= lands / lasts) {
      this.effects.slash(() => this.#onBody(0, 1.2, 0), () => this.#character.rotation.y, tilt);
      const chest = this.#onBody(0, 1.2, 0);
      for (const enemy of this.enemies) {
        const to = enemy.object.position.clone().sub(chest), gap = to.length() - enemy.radius;
        if (enemy.health === 0 || gap > bladeReach || to.normalize().dot(motion.forward) < 0.2) continue;
        this.#wound(enemy, damage, chest.clone().addScaledVector(to, gap), to.setY(0).setLength(push));
        this.#timers.stop = hitStop * damage;
      }
    }
    if (after < 1) return;
    this.swing = undefined;
    this.#next = (index + 1) % swings.length;
    this.#timers.combo = comboGrace;
  }

  /** It steps along the ray by the gap to each body, which cannot overstep. */
  #castAtEnemies({ from, to }: Ray, fraction: number): number {
    const length = met.copy(to).distanceTo(from);
    for (const enemy of this.enemies) {
      for (let share = 0; enemy.health > 0 && share < fraction;) {
        const gap = enemy.gapTo(met.lerpVectors(from, to, share));
        if (gap < grazes) fraction = share;
        else share += gap / length;
      }
    }
    return fraction;
  }

  #aim(): AimResult {
    return this.#player.aim(this.#onBody(...muzzleAt), this.#shootable);
  }

  #shoot(): void {
    const muzzle = this.#onBody(...muzzleAt), { shotAt } = this, { hit, found, blocked } = this.#aim();
    shotAt.copy(hit);
    this.#timers.reload = shotEvery;
    this.effects.tracer(muzzle.lerp(shotAt, Math.min(1, 0.5 / muzzle.distanceTo(shotAt))), shotAt);
    const enemy = this.enemies.find((each) => each.health > 0 && each.gapTo(shotAt) < 2 * grazes);
    if (enemy) this.#wound(enemy, 1, shotAt, shotAt.clone().sub(muzzle).setY(0).setLength(3));
    else if (found || blocked) this.effects.sparks(shotAt, 0x7df6ff, 6);
  }

  #wound(enemy: Enemy, damage: number, at: Vector3, push: Vector3): void {
    enemy.hit(damage, push);
    this.effects.sparks(at, 0xffd24a, 10 * damage);
    this.#player.controller.addShake({ amount: enemy.health > 0 ? 0.3 * damage : 0.6 });
    if (enemy.health > 0) return;
    for (const point of enemy.points) this.effects.sparks(point.getWorldPosition(met), enemy.kind.color, 16, 0.35 * radiusOf(point));
  }

  /** A roll goes through a blow unhurt, but a heavy one still shakes the ground. */
  #takeBlow(enemy: Enemy): void {
    const { input, controller } = this.#player, feet = this.#character.position, { blow, reach } = enemy.kind;
    controller.addShake({ amount: blow / 25, from: enemy.object.position, reach: 4 * reach });
    if (this.#dodging || this.#timers.stagger > 0 || !enemy.reaches(feet)) return;
    const away = feet.clone().sub(enemy.object.position).setY(0).normalize();
    controller.addShake({ kick: away });
    input.impulse = away.clone().multiplyScalar(blow).setY(0.2 * blow);
    this.effects.sparks(this.#onBody(0, 1.2, 0), 0xff5a5f, 14);
    this.#timers.stagger = 0.45;
    this.health--;
    this.#endSwing();
  }
}

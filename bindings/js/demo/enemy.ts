// Something to hit. A drone keeps to its path; one that fights comes at the character, winds up and strikes.
import type { World } from "bearing-controller";
import { Animator } from "bearing-controller/three";
import { CircleGeometry, Group, Line3, Mesh, MeshBasicMaterial, Sprite, SpriteMaterial, Vector3, type MeshStandardMaterial, type Object3D } from "three";
import { copyFigure, strikesAt } from "./figure.js";
import type { Triple } from "./shapes.js";

/** A [[target]] of the level's file. */
export interface Point {
  position: Triple;
  sway?: Triple;
  period?: number;
  radius?: number;
  group?: number;
}

const kinds = {
  drone: { health: 3, speed: 0, notices: 0, reach: 0, windUp: 1, blow: 0, color: 0xdb384d },
  grunt: { health: 4, speed: 2.8, notices: 10, reach: 1.7, windUp: 0.75, blow: 11, color: 0xdb384d },
  boss: { health: 24, speed: 1.3, notices: 14, reach: 5, windUp: 1.3, blow: 19, color: 0x7a3fd1 },
};
const colors = { Armour: 0x4a5068, Tunic: 0x23263a, Leather: 0x30283a, Trim: 0xd9d2c4, Glow: 0xffc933 };
/** Above the figure's feet. */
const chestHeight = 1.3, eyeHeight = 1.6;
/** Seconds until a drone is back. Those that fight stay down. */
const backAfter = 3.2, usualRadius = 0.45;
/** The warning lies on the highest floor under these points, in shares of its radius, and this far above it. */
const warningPoints = [[0, 0], ...Array.from({ length: 8 }, (_, i) => [Math.cos((i * Math.PI) / 4), Math.sin((i * Math.PI) / 4)])], warningLift = 0.03;
/** A floor that is more than this above the enemy's own is out of the blow's way. */
const tallestKerb = 0.6;
const way = new Vector3(), ahead = new Vector3(), moved = new Vector3(), spine = new Line3();

export const radiusOf = (point: Object3D): number => point.userData.bearing.radius;

export class Enemy {
  /** At its first point. */
  readonly object = new Group();
  readonly points: Object3D[];
  readonly kind: (typeof kinds)[keyof typeof kinds];
  health = 0;
  /** It has noticed the character. */
  awake = false;

  readonly #path: { home: Vector3; sway: Vector3; period: number };
  readonly #skin: MeshStandardMaterial;
  readonly #animator: Animator;
  /** Seconds into the chop at which it lands. */
  readonly #strike: number;
  readonly #flies: boolean;
  /** The height of its first point. */
  readonly #aboveFeet: number;
  readonly #bar = new Sprite(new SpriteMaterial({ color: 0xff5a5f }));
  /** Shows on the ground how far the blow will reach. */
  readonly #warning = new Mesh(new CircleGeometry(1, 40).rotateX(-Math.PI / 2), new MeshBasicMaterial({ color: 0xff1040, transparent: true, opacity: 0.5, depthWrite: false }));
  readonly #shove = new Vector3();
  /** Seconds into the wind-up; below 0 it rests, and at 0 it is ready. */
  #clock = 0;
  #sinceHit = Infinity;

  constructor(points: Point[]) {
    const [{ position, sway = [0, 0, 0], period = 4, group }] = points;
    this.kind = points.length > 1 ? kinds.boss : group ? kinds.grunt : kinds.drone;
    this.#path = { home: new Vector3(...position), sway: new Vector3(...sway), period };
    this.points = points.map(({ position, radius = usualRadius }) => {
      const point = new Group();
      point.position.set(...position).sub(this.#path.home);
      point.userData.bearing = { radius, group };
      return point;
    });
    const top = this.points[this.points.length - 1], model = copyFigure({ ...colors, Cloak: this.kind.color }), feet = new Group().rotateY(Math.PI);
    // A boss has its highest point between the eyes.
    if (this.kind === kinds.boss) feet.scale.setScalar((position[1] + top.position.y) / eyeHeight);
    this.#aboveFeet = this.kind === kinds.boss ? position[1] : chestHeight;
    feet.position.y = -this.#aboveFeet;
    this.#flies = this.kind !== kinds.boss && position[1] > chestHeight;
    this.#skin = model.materials.Armour;
    this.#animator = new Animator(model, feet);
    this.#strike = strikesAt * (model.animations.find(({ name }) => name === "Attack_Chop")?.duration ?? 1);
    // What the camera is inside is faded with all that is under it.
    this.points[0].add(feet);
    this.#bar.position.y = top.position.y + 2 * radiusOf(top);
    this.object.add(...this.points, this.#bar, this.#warning);
    this.reset();
  }

  get radius(): number {
    return radiusOf(this.points[0]);
  }

  get fights(): boolean {
    return this.kind !== kinds.drone;
  }

  /** How far a point is from its body, which is a capsule from its feet to its head. A flyer lies flat, and is a ball. */
  gapTo(point: Vector3): number {
    const { radius } = this, { position } = this.object, top = this.points[this.points.length - 1].position.y;
    spine.start.copy(position).y -= this.#flies ? 0 : this.#aboveFeet - radius;
    spine.end.copy(position).y += Math.max(top, 0.01);
    return spine.closestPointToPoint(point, true, way).distanceTo(point) - radius;
  }

  reset(): void {
    this.awake = false;
    this.#warning.visible = false;
    this.health = this.kind.health;
    this.#clock = 0;
    this.#animator.stop();
    this.#shove.set(0, 0, 0);
    this.object.position.copy(this.#path.home);
    this.object.visible = true;
  }

  /** A boss neither gives way nor forgets its blow. */
  hit(damage: number, push: Vector3): void {
    this.health = Math.max(0, this.health - damage);
    this.#sinceHit = 0;
    this.object.visible = this.health > 0;
    if (this.kind === kinds.boss) return;
    this.#animator.play("Hit", { upperBody: true });
    this.#shove.copy(push);
    this.#clock = -0.6;
  }

  /** Says whether a blow falls in this frame. */
  update(dt: number, time: number, feet: Vector3, world: World, others: readonly Enemy[]): boolean {
    const { position } = this.object, { home, sway, period } = this.#path;
    this.#sinceHit += dt;
    if (this.health === 0) {
      this.awake = false;
      if (!this.fights && this.#sinceHit > backAfter) this.reset();
      return false;
    }
    moved.copy(position);
    if (this.kind === kinds.drone) position.copy(home).addScaledVector(sway, Math.sin((2 * Math.PI * time) / period));
    else this.#chase(dt, feet, world, others);
    const strikes = this.#windUp(dt, feet);
    this.object.rotation.y = Math.atan2(feet.x - position.x, feet.z - position.z);
    this.#show(world);
    if (dt > 0) this.#animate(dt, moved.subVectors(position, moved).divideScalar(dt));
    return strikes;
  }

  reaches(feet: Vector3, share = 1): boolean {
    const { x, y, z } = this.object.position;
    return Math.hypot(feet.x - x, feet.z - z) < share * this.kind.reach && Math.abs(y - 1 - feet.y) < 1.6;
  }

  #chase(dt: number, feet: Vector3, world: World, others: readonly Enemy[]): void {
    const { position } = this.object, { home } = this.#path, { notices, speed, reach } = this.kind;
    way.copy(feet).sub(position).setY(0);
    const apart = way.length(), awake = apart < notices || (this.health < this.kind.health && apart < 3 * notices);
    this.awake = awake;
    way.setLength(awake && this.#clock === 0 && apart > 0.7 * reach ? speed : 0).add(this.#shove.multiplyScalar(Math.exp(-7 * dt)));
    // One that starts high is a flyer, which dives as it comes near.
    if (home.y > 3) way.y = 2 * ((awake ? Math.min(feet.y + 1 + 0.6 * apart, home.y) : home.y) - position.y);
    for (const other of others) {
      ahead.copy(position).sub(other.object.position).setY(0);
      if (other !== this && other.health > 0 && ahead.length() < this.radius + other.radius + 0.4 && this.radius <= other.radius) way.add(ahead.setLength(3));
    }
    if (apart < this.radius + 0.4) way.add(ahead.copy(position).sub(feet).setY(0).setLength(4));
    // An axis at a time, so that it slides along a wall.
    for (const axis of ["x", "y", "z"] as const) {
      if (Math.abs(way[axis]) < 0.01) continue;
      ahead.copy(position)[axis] += way[axis] * dt;
      if (world.sweepSphere({ from: position, to: ahead, radius: 0.85 * this.radius, layers: 1 }) === 1) position.copy(ahead);
    }
  }

  #windUp(dt: number, feet: Vector3): boolean {
    if (this.#clock < 0) this.#clock = Math.min(0, this.#clock + dt);
    else if (this.#clock > 0 || this.reaches(feet, 0.8)) {
      if (this.#clock === 0) this.#animator.play("Attack_Chop", { rate: this.#strike / this.kind.windUp, upperBody: this.#flies });
      this.#clock += dt;
    }
    if (this.#clock < this.kind.windUp) return false;
    this.#clock = -1.3;
    return true;
  }

  #floorUnder(world: World): number {
    const { position } = this.object, top = position.y - this.#aboveFeet + tallestKerb, depth = 8;
    return Math.max(...warningPoints.map(([x, z]) => {
      way.set(x, 0, z).multiplyScalar(this.kind.reach).add(position).setY(top);
      return top - depth * world.castRay({ from: way, to: ahead.copy(way).setY(top - depth), layers: 1, target: 0 });
    }));
  }

  #show(world: World): void {
    const wound = Math.max(0, this.#clock) / this.kind.windUp, flash = Math.exp(-12 * this.#sinceHit);
    this.#skin.emissive.setRGB(flash + 0.5 * wound, flash + 0.15 * wound, flash);
    this.#warning.visible = wound > 0;
    if (wound > 0) this.#warning.position.y = this.#floorUnder(world) + warningLift - this.object.position.y;
    this.#warning.scale.setScalar(this.kind.reach * Math.min(1, 0.3 + 2 * wound));
    this.#bar.visible = this.health < this.kind.health;
    this.#bar.scale.set((2 * this.radius * this.health) / this.kind.health, 0.14 * this.radius, 1);
  }

  /** A flyer swims through the air. */
  #animate(dt: number, velocity: Vector3): void {
    const { x, z } = velocity.applyAxisAngle(this.object.up, -this.object.rotation.y);
    this.#animator.update(dt, { localVelocity: { x: -x, y: z }, mode: this.#flies ? "swim" : "walk" });
  }
}

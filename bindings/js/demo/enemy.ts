// Something to hit. A drone keeps to its path; one that fights comes at the character, winds up and strikes.
import type { World } from "bearing-controller";
import { CircleGeometry, Group, MathUtils, Mesh, MeshBasicMaterial, Sprite, SpriteMaterial, Vector3, type MeshStandardMaterial, type Object3D } from "three";
import { paint, part, type Triple } from "./shapes.js";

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
const [dark, white, eye] = [paint(0x262e40), paint(0xf2ede6), paint(0xffe680, 1)];
const backAfter = 8, usualRadius = 0.45;
const way = new Vector3(), ahead = new Vector3();

function buildDrone(parent: Object3D, skin: MeshStandardMaterial): void {
  part(parent, [0, 0, 0], [0.38, 0.38, 0.38], 0.38, skin);
  part(parent, [0, 0.03, 0.22], [0.23, 0.1, 0.17], 0.1, dark);
  part(parent, [0, 0.03, 0.35], [0.065, 0.065, 0.065], 0.065, eye);
  part(parent, [0, 0, 0], [0.49, 0.12, 0.12], 0.07, white);
  part(parent, [0, -0.4, 0], [0.11, 0.07, 0.11], 0.05, dark);
}

/** A ball with a glowing mark at each point, on a spine. Returns the arms. */
function buildBoss(points: Object3D[], skin: MeshStandardMaterial): Object3D {
  points.forEach((point, i) => {
    const r = radiusOf(point), above = points[i + 1]?.position.y - point.position.y;
    part(point, [0, 0, 0], [r, r, r], 0.85 * r, skin);
    part(point, [0, 0, 0.72 * r], [0.55 * r, 0.26 * r, 0.3 * r], 0.2 * r, dark);
    part(point, [0, 0, 0.9 * r], [0.17 * r, 0.17 * r, 0.17 * r], 0.17 * r, eye);
    for (let y = r; y < above - 0.5; y += 0.75) part(point, [0, y, 0], [0.45 * r, 0.3, 0.45 * r], 0.25, dark);
  });
  const arms = new Group(), chest = points[points.length >> 1], r = radiusOf(chest);
  for (const x of [-1.4 * r, 1.4 * r]) {
    part(arms, [0.9 * x, 0.2 * r, 0], [0.5 * r, 0.45 * r, 0.5 * r], 0.35 * r, white);
    part(arms, [x, -1.1 * r, 0], [0.22 * r, 1.2 * r, 0.22 * r], 0.2 * r, dark);
    part(arms, [x, -2.5 * r, 0], [0.45 * r, 0.6 * r, 0.45 * r], 0.3 * r, skin);
  }
  chest.add(arms);
  return arms;
}

export const radiusOf = (point: Object3D): number => point.userData.bearing.radius;

export class Enemy {
  /** At its first point. */
  readonly object = new Group();
  readonly points: Object3D[];
  readonly kind: (typeof kinds)[keyof typeof kinds];
  health = 0;

  readonly #path: { home: Vector3; sway: Vector3; period: number };
  readonly #skin: MeshStandardMaterial;
  readonly #arms: Object3D | undefined;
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
    this.#skin = paint(this.kind.color);
    this.points = points.map(({ position, radius = usualRadius }) => {
      const point = new Group();
      point.position.set(...position).sub(this.#path.home);
      point.userData.bearing = { radius, group };
      return point;
    });
    if (this.kind === kinds.boss) this.#arms = buildBoss(this.points, this.#skin);
    else buildDrone(this.points[0], this.#skin);
    const top = this.points[this.points.length - 1];
    this.#bar.position.y = top.position.y + 1.6 * radiusOf(top);
    this.object.add(...this.points, this.#bar, this.#warning);
    this.reset();
  }

  get radius(): number {
    return radiusOf(this.points[0]);
  }

  reset(): void {
    this.health = this.kind.health;
    this.#clock = 0;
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
    this.#shove.copy(push);
    this.#clock = -0.6;
  }

  /** Says whether a blow falls in this frame. */
  update(dt: number, time: number, feet: Vector3, world: World, others: readonly Enemy[]): boolean {
    const { position } = this.object, { home, sway, period } = this.#path;
    this.#sinceHit += dt;
    if (this.health === 0) {
      if (this.#sinceHit > backAfter * (this.kind === kinds.drone ? 0.4 : 2)) this.reset();
      return false;
    }
    if (this.kind === kinds.drone) position.copy(home).addScaledVector(sway, Math.sin((2 * Math.PI * time) / period));
    else this.#chase(dt, feet, world, others);
    const strikes = this.#windUp(dt, feet);
    this.object.rotation.y = Math.atan2(feet.x - position.x, feet.z - position.z);
    this.#show(dt, time);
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
    else if (this.#clock > 0 || this.reaches(feet, 0.8)) this.#clock += dt;
    if (this.#clock < this.kind.windUp) return false;
    this.#clock = -1.3;
    return true;
  }

  #show(dt: number, time: number): void {
    const wound = Math.max(0, this.#clock) / this.kind.windUp, flash = Math.exp(-12 * this.#sinceHit);
    this.#skin.emissive.setRGB(flash + 0.9 * wound, flash + 0.45 * wound, flash);
    this.#warning.visible = wound > 0;
    this.#warning.position.y = 0.03 - this.object.position.y;
    this.#warning.scale.setScalar(this.kind.reach * Math.min(1, 0.3 + 2 * wound));
    this.#bar.visible = this.health < this.kind.health;
    this.#bar.scale.set((2 * this.radius * this.health) / this.kind.health, 0.14 * this.radius, 1);
    const posed = this.#arms ?? this.points[0], raised = this.#arms ? 2.6 * wound + 0.2 + 0.06 * Math.sin(time) : 0.7 * wound + flash;
    posed.rotation.x = MathUtils.damp(posed.rotation.x, -raised, 20, dt);
  }
}

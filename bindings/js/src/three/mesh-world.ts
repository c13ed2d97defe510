import { Matrix4, type Object3D } from "three";
import type { CapsuleQuery, CapsuleWorld, Hit, Ray, Sweep, Vec3, World } from "../index.js";
import type { Placing } from "./carry.js";
import { isSurface } from "./drawn.js";
import { MeshHits, placingOf, Trail, type Pushable } from "./mesh-hits.js";
import { Obstacle, path } from "./obstacle.js";
import { LocalPath } from "./path.js";
import { BoxTree } from "./tree.js";

/** three.js does not say when an object moves, so a patrol looks at this many still ones each time. */
const patrolled = 128;
/** A mesh that has not changed for this many patrols is still. */
const settlesAfter = 600;

const inWorld = new LocalPath(path), identity = new Matrix4();

interface Watched {
  readonly object: Object3D;
  obstacle: Obstacle | undefined;
  childCount: number;
  lastChild: Object3D | undefined;
  /** The patrol at which it last changed. */
  changedAt: number;
  /** Kept only in a world that is told the time. */
  trail: Trail | undefined;
}
type WatchedMesh = Watched & { obstacle: Obstacle };

/**
 * Answers Bearing's queries from the triangles that three.js draws under `root`, by their layers, as
 * their world matrices last stood. Still meshes are kept in a tree, and moving ones in a list beside it.
 */
export class MeshWorld implements World, CapsuleWorld {
  /** If it is invisible itself, it is taken as a collision mesh, and all below it count. */
  root: Object3D;
  /** Left out of every query, with all below them: the character, for one. */
  readonly ignored = new Set<Object3D>();
  /** These count even while invisible, with all below them. */
  readonly solid = new Set<Object3D>();

  readonly #hits = new MeshHits();
  readonly #watched = new Map<Object3D, Watched>();
  #round = this.#watched.values();
  readonly #loose = new Set<WatchedMesh>();
  #still = new BoxTree<WatchedMesh>([], ({ obstacle }) => obstacle.bounds);
  #dropped = 0;
  #patrols = 0;
  #paced = false;
  #layers = 0;
  #target = 0;
  /** The length of the last frame, if update() was told it. */
  #seconds: number | undefined;
  /** What has the first hit or the deepest overlap so far. */
  #met: WatchedMesh | undefined;

  constructor(root: Object3D) {
    this.root = root;
  }

  /** What a body can push, with all below each. */
  get pushable(): Map<Object3D, Pushable> {
    return this.#hits.pushable;
  }

  /** A target's id is taken as its Object3D's id, and that object is left out. */
  castRay(query: Ray): number {
    return this.#cast(query, 0, query.target);
  }

  /** The answer is 0 if the sphere starts across a triangle. */
  sweepSphere(query: Sweep): number {
    return this.#cast(query, query.radius, 0);
  }

  sweepCapsule(capsule: CapsuleQuery): Hit | null {
    return this.#capsule(capsule, "capsule");
  }

  overlapCapsule(capsule: CapsuleQuery): Hit | null {
    return this.#capsule(capsule, "overlap");
  }

  /** The mesh that a hit's `object` stands for. */
  meshOf(object: number): Object3D | undefined {
    return this.#hits.meshes.get(object);
  }

  /** Gives a move's `push` to its `wallObject`. A MeshBody does this itself. */
  push(object: number, impulse: Vec3): void {
    this.#hits.pushableOver(this.meshOf(object))?.push(impulse);
  }

  /** Where a hit's `object` stands now, while it still counts. The next call overwrites the result. */
  placingOf(object: number): Placing | undefined {
    const mesh = this.meshOf(object);
    return mesh && this.#standing(mesh, 0) === "counts" ? placingOf(mesh) : undefined;
  }

  /**
   * Looks for changes. Call it once a frame; until it is first called, every query does so itself. Given the frame's
   * `seconds`, it brings the world matrices of moving meshes up to date, and a capsule's hits tell their speed.
   */
  update(seconds?: number): void {
    this.#paced = true;
    this.#seconds = seconds;
    this.#patrol();
  }

  /** Takes in every change to `object` and all below it now, without waiting for the patrol to come by. */
  refresh(object = this.root): void {
    object.traverse((each) => this.#check(this.#watched.get(each) ?? this.#watch(each)));
    this.#settle();
  }

  #cast(query: Ray | Sweep, radius: number, target: number): number {
    path.begin(query.from, query.to, radius);
    this.#search(query.layers, target);
    return path.fraction;
  }

  #capsule(capsule: CapsuleQuery, kind: "capsule" | "overlap"): Hit | null {
    path.beginCapsule(capsule, kind);
    const met = this.#search(capsule.layers, 0);
    if (!met) return null;
    return this.#hits.describe(path, capsule.up, met.object, met.changedAt === this.#patrols ? met.trail : undefined, this.#seconds ?? 0);
  }

  #search(layers: number, target: number): WatchedMesh | undefined {
    if (!this.#paced || !this.#watched.has(this.root)) this.#patrol();
    inWorld.within(identity);
    this.#layers = layers;
    this.#target = target;
    this.#met = undefined;
    this.#still.search(inWorld, this.#meetStill);
    for (const each of this.#loose) if (inWorld.reaches(each.obstacle.bounds)) this.#meet(each);
    return this.#met;
  }

  readonly #meetStill = (each: WatchedMesh): void => {
    if (!this.#loose.has(each)) this.#meet(each);
  };

  #meet(each: WatchedMesh): void {
    if ((each.object.layers.mask & this.#layers) === 0 || this.#standing(each.object, this.#target) !== "counts") return;
    if (each.obstacle.update()) this.#loosen(each);
    const { fraction, depth } = path;
    each.obstacle.meet();
    if (path.fraction < fraction || path.depth > depth) this.#met = each;
  }

  #standing(object: Object3D, target: number): "counts" | "left out" | "gone" {
    let hidden = false, ignored = false;
    for (let at: Object3D | null = object; at; at = at.parent) {
      if ((target !== 0 && at.id === target) || this.ignored.has(at)) ignored = true;
      if (!at.visible) hidden = true;
      if (hidden && this.solid.has(at)) hidden = false;
      if (at === this.root) return ignored || (hidden && at.visible) ? "left out" : "counts";
    }
    return "gone";
  }

  #watch(object: Object3D): Watched {
    const each = { object, obstacle: undefined, childCount: 0, lastChild: undefined, changedAt: -Infinity, trail: undefined };
    this.#watched.set(object, each);
    return each;
  }

  #loosen(each: WatchedMesh): void {
    if (each.changedAt !== this.#patrols) each.trail?.before.copy(each.trail.after);
    each.trail?.after.copy(each.object.matrixWorld);
    each.changedAt = this.#patrols;
    this.#loose.add(each);
  }

  /** Says whether it found a change. */
  #check(each: Watched): boolean {
    const { object } = each, { children } = object, standing = this.#standing(object, 0);
    if (standing === "gone") {
      this.#watched.delete(object);
      this.#hits.forget(object);
      if (each.obstacle && !this.#loose.delete(each as WatchedMesh)) this.#dropped++;
      return true;
    }
    this.#checkChildren(each, children);
    if (standing !== "counts" || !(each.obstacle || isSurface(object))) return false;
    if (this.#seconds !== undefined && (!each.trail || this.#loose.has(each as WatchedMesh))) {
      object.updateWorldMatrix(true, false);
      each.trail ??= new Trail(object.matrixWorld);
    }
    if (!each.obstacle) {
      each.obstacle = new Obstacle(object as Obstacle["mesh"]);
      this.#loose.add(each as WatchedMesh);
      return each.obstacle.update();
    }
    const changed = each.obstacle.update();
    if (changed) this.#loosen(each as WatchedMesh);
    return changed;
  }

  /** three.js adds a child at the end, so the count and the last one tell whether any is new. */
  #checkChildren(each: Watched, children: Object3D[]): void {
    if (children.length === each.childCount && children.at(-1) === each.lastChild) return;
    each.childCount = children.length;
    each.lastChild = children.at(-1);
    for (const child of children) if (!this.#watched.has(child)) this.#check(this.#watch(child));
  }

  #patrol(): void {
    this.#patrols++;
    this.#check(this.#watched.get(this.root) ?? this.#watch(this.root));
    for (const each of this.#loose) this.#check(each);
    // A change does not count against the share, so a level that moves as a whole is caught at once.
    for (let share = patrolled, left = this.#watched.size; share > 0 && left > 0; left--) {
      let each = this.#round.next().value;
      each ??= (this.#round = this.#watched.values()).next().value as Watched;
      if (!this.#check(each)) share--;
    }
    this.#settle();
  }

  /** Builds the tree anew once enough meshes have come to rest outside it, or have left the scene. */
  #settle(): void {
    const isStill = (each: Watched) => this.#patrols - each.changedAt > settlesAfter;
    let misplaced = this.#dropped;
    for (const each of this.#loose) if (isStill(each)) misplaced++;
    if (misplaced <= Math.sqrt(this.#still.items.length)) return;
    const still = [...this.#watched.values()].filter((each): each is WatchedMesh => each.obstacle !== undefined && isStill(each));
    for (const each of still) this.#loose.delete(each);
    this.#still = new BoxTree(still, ({ obstacle }) => obstacle.bounds);
    this.#dropped = 0;
  }
}

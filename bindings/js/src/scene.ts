// The game's world in one call, written into memory as a brg_scene.
import * as layouts from "./generated/layouts.js";
import * as c from "./generated/structs.js";
import { Keys } from "./keys.js";
import * as memory from "./memory.js";
import { isObject, isVec3, needed, Points, zero, type Vec3 } from "./values.js";
import { isVolume, writeVolume, type Volume } from "./volume.js";
import { Zones, type Zone } from "./zones.js";

const { Block, core, heap, queries } = memory;

/** Both queries answer with the fraction of the way to the first hit, or 1 for none. They are given a reused object. */
export interface World {
  castRay(ray: Readonly<c.Ray>): number;
  sweepSphere(sweep: Readonly<c.Sweep>): number;
}

/** A sweep's has a `fraction`, and an overlap's a `depth`. */
export type Hit = Pick<c.Hit, "normal"> & Partial<c.Hit>;

/** What the capsule mover asks. Both queries answer null for no hit, and may reuse their answer. */
export interface CapsuleWorld {
  /** The first thing that the capsule meets. It starts clear of the world. */
  sweepCapsule(capsule: Readonly<c.CapsuleQuery>): Hit | null;
  /** The thing that the capsule is deepest in. */
  overlapCapsule(capsule: Readonly<c.CapsuleQuery>): Hit | null;
}

export type Target = Pick<c.Target, "id" | "position"> & Partial<c.Target>;
export type FixedCamera = Pick<c.FixedCamera, "id" | "position"> & Partial<c.FixedCamera> & {
  /** In place of volumeCenter, volumeSize and volumeYaw. */
  volume?: Volume;
};
export type OwnCamera = Pick<c.CameraPose, "position" | "forward"> & Partial<c.CameraPose>;

export interface Scene extends Partial<c.Scene> {
  /** The character's feet. */
  position: Vec3;
  /** Each is read only when it is wanted. */
  targets?: readonly Target[];
  /** Left out, it is open air. */
  world?: World;
  cameras?: readonly FixedCamera[];
  /** A camera's id, or 0 for the follow camera. Left out, the volumes choose. */
  cutTo?: number;
  /** For a game that keeps its own camera. */
  ownCamera?: OwnCamera;
  bearing?: { zones?: readonly Zone[] };
}

const layout = layouts.scene;
const rayQuery = core.rayQuery(), sweepQuery = core.sweepQuery(), targetQuery = core.targetQuery();
const capsuleSweepQuery = core.capsuleSweepQuery(), overlapQuery = core.overlapQuery();
const ourKeys = new Keys("BearingScene", ["zones"]);
const none: readonly never[] = [];

/** The one whose call is under way. */
export const current: { scene: SceneWriter | undefined } = { scene: undefined };

export class SceneWriter {
  readonly #cameras = new Block();
  readonly #points = new Points();
  readonly #zones = new Zones();
  /** The scene, and after it a slot for what it points to. */
  readonly at = memory.allocate(2 * layouts.slot);
  readonly blocks = [{ at: this.at }, this.#cameras, this.#points, this.#zones];
  readonly ray = c.newRay();
  readonly sweep = c.newSweep();
  readonly capsule = c.newCapsuleQuery();
  world: World | undefined;
  capsules: CapsuleWorld | undefined;
  querying = false;
  /** What a query threw. It must not unwind through the core, so it waits here. */
  thrown: { error: unknown } | undefined;
  #targets: readonly Target[] = none;
  readonly #bare: Scene = { position: zero, world: undefined };

  /** Writes a scene with nothing else in it. */
  place(position: Vec3, world: World | undefined): void {
    this.#bare.position = position;
    this.#bare.world = world;
    this.write(this.#bare);
  }

  /** Writes a scene for the mover. */
  lend(capsules: CapsuleWorld): void {
    if (typeof capsules?.sweepCapsule !== "function" || typeof capsules.overlapCapsule !== "function") {
      throw new TypeError("world must have sweepCapsule and overlapCapsule");
    }
    this.place(zero, undefined);
    this.capsules = capsules;
    this.#set(layout.sweepCapsule, capsuleSweepQuery);
    this.#set(layout.overlapCapsule, overlapQuery);
  }

  write(scene: Scene): void {
    if (!scene) throw new TypeError("scene is missing");
    if (!scene.position) throw new TypeError("position is missing");
    c.writeScene(this.at, scene);
    this.world = scene.world;
    this.#set(layout.castRay, scene.world ? rayQuery : 0);
    this.#set(layout.sweepSphere, scene.world ? sweepQuery : 0);
    this.#set(layout.sweepCapsule, 0);

    const slot = this.at + layouts.slot;
    this.#targets = scene.targets ?? none;
    this.#set(layout.readTarget, targetQuery);
    this.#set(layout.targetCount, this.#targets.length);
    // So that a list of the wrong things is refused now, and not at the first press.
    if (this.#targets.length > 0) this.writeTarget(0, slot);

    if (scene.ownCamera) c.writeCameraPose(slot, scene.ownCamera);
    this.#set(layout.ownCamera, scene.ownCamera ? slot : 0);
    this.#writeCameras(scene.cameras ?? none);

    const ours = scene.bearing != null && c.sceneKeys.fits(scene, "bearing", isObject) ? scene.bearing : undefined, zones = ours?.zones ?? none;
    if (ours) ourKeys.check(ours);
    if (!Array.isArray(zones)) throw new TypeError("zones must be a list");
    this.#zones.write(zones);
    this.#set(layout.zones, this.#zones.at);
    this.#set(layout.zoneCount, zones.length);
  }

  writeTarget(index: number, at: number): void {
    const target = this.#targets[index];
    if (!target?.position) throw new TypeError(`targets[${index}].position is missing`);
    c.writeTarget(at, target);
  }

  #set(offset: number, value: number): void {
    heap.u32[(this.at + offset) >>> 2] = value;
  }

  #writeCameras(cameras: readonly FixedCamera[]): void {
    const { size, volumeCenter, volumeSize, volumeYaw } = layouts.fixedCamera, first = this.#cameras.reserve(cameras.length * size);
    this.#points.count = 0;
    for (let i = 0; i < cameras.length; i++) {
      const { volume } = needed(cameras[i], "a camera"), at = first + i * size;
      c.writeFixedCamera(at, cameras[i], this.#points);
      if (volume && c.fixedCameraKeys.fits(cameras[i], "volume", isVolume)) writeVolume(volume, at + volumeCenter, at + volumeSize, at + volumeYaw);
    }
    this.#set(layout.cameras, first);
    this.#set(layout.cameraCount, cameras.length);
    this.#set(layout.trackPoints, this.#points.at);
    this.#set(layout.trackPointCount, this.#points.count);
  }
}

/** Says whether the game's code ran without throwing. That code may have made calls of its own. */
function guarded(work: (scene: SceneWriter, first: number, second: number) => void) {
  return (first: number, second: number): boolean => {
    const scene = current.scene as SceneWriter;
    try {
      work(scene, first, second);
    } catch (error) {
      scene.thrown = { error };
    }
    current.scene = scene;
    return !scene.thrown;
  };
}

/** A query writes its own answer, since a returned number would be boxed and become garbage. A NaN fails the call. */
function query(ask: (scene: SceneWriter, query: number, answer: number) => void) {
  const asked = guarded(ask);
  return (query: number, answer: number): void => {
    if (!asked(query, answer)) heap.f32[answer >>> 2] = NaN;
  };
}

/** The answer stays 1 for null. One that is left out is taken as NaN. */
function answerOther(name: string, given: unknown, answer: number): void {
  if (given === undefined) heap.f32[answer >>> 2] = NaN;
  else if (given !== null) throw new TypeError(`${name} must answer with a fraction or null, not this ${typeof given}`);
}

// A query may grow the memory, so the view is looked up only after it has answered.
queries.castRay = query((scene, at, answer) => {
  const fraction = (scene.world as World).castRay(c.readRay(at, scene.ray));
  if (typeof fraction === "number") heap.f32[answer >>> 2] = fraction;
  else answerOther("castRay", fraction, answer);
});

queries.sweepSphere = query((scene, at, answer) => {
  const fraction = (scene.world as World).sweepSphere(c.readSweep(at, scene.sweep));
  if (typeof fraction === "number") heap.f32[answer >>> 2] = fraction;
  else answerOther("sweepSphere", fraction, answer);
});

/** A hit whose measure is NaN fails the call, and nothing is asked after it. */
function capsuleQuery(name: keyof CapsuleWorld, measure: "fraction" | "depth") {
  const asked = guarded((scene, at, answer) => {
    const hit = (scene.capsules as CapsuleWorld)[name](c.readCapsuleQuery(at, scene.capsule));
    if (hit === null || hit?.found === false) return;
    if (!isObject(hit) || typeof hit[measure] !== "number" || !isVec3(hit.normal)) {
      throw new TypeError(`${name} must answer with null, or with a hit that has a ${measure} and a normal`);
    }
    c.writeHit(answer, hit);
    heap.u8[answer + layouts.hit.found] = 1;
  });
  return (query: number, answer: number): void => {
    if (!asked(query, answer)) c.writeHit(answer, { found: true, [measure]: NaN });
  };
}

queries.sweepCapsule = capsuleQuery("sweepCapsule", "fraction");
queries.overlapCapsule = capsuleQuery("overlapCapsule", "depth");

queries.readTarget = guarded((scene, index, at) => scene.writeTarget(index, at));

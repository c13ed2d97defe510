// The game's world in one call, written into memory as a brg_scene.
import * as c from "./generated/structs.js";
import * as memory from "./memory.js";
import type { Vec3 } from "./memory.js";

const { Block, core, heap, id, queries, writeVec3 } = memory;

/** Both queries answer with the fraction of the way to the first hit, or 1 for none. They are given a reused object. */
export interface World {
  castRay(ray: Readonly<c.Ray>): number;
  sweepSphere(sweep: Readonly<c.Sweep>): number;
}

export type Target = Pick<c.Target, "id" | "position"> & Partial<c.Target>;
export type FixedCamera = Pick<c.FixedCamera, "id" | "position"> & Partial<c.FixedCamera> & { track?: readonly Vec3[] };
export type OwnCamera = Pick<c.CameraPose, "position" | "forward"> & Partial<c.CameraPose>;

export interface Scene {
  /** The character's feet. */
  position: Vec3;
  targets?: readonly Target[];
  /** Left out, it is open air. */
  world?: World;
  cameras?: readonly FixedCamera[];
  /** A camera's id, or 0 for the follow camera. Left out, the volumes choose. */
  cutTo?: number;
  /** For a game that keeps its own camera. */
  ownCamera?: OwnCamera;
}

const layout = c.sceneLayout;
const rayQuery = core.rayQuery();
const sweepQuery = core.sweepQuery();
const none: readonly never[] = [];

/** The one whose call is under way. */
export const current: { scene: SceneWriter | undefined } = { scene: undefined };

export class SceneWriter {
  readonly at: number;
  readonly blocks = [new Block(), new Block(), new Block()];
  readonly ray = c.newRay();
  readonly sweep = c.newSweep();
  world: World | undefined;
  querying = false;
  /** What a query threw. It must not unwind through the core, so it waits here. */
  thrown: { error: unknown } | undefined;
  /** Whether the memory holds more than a position and a world. */
  #filled = false;

  /** The memory must be zeros. */
  constructor(at: number) {
    this.at = at;
    heap.u32[at >>> 2] = layout.size;
  }

  /** Writes the position and the world, with nothing else in the scene. */
  place(position: Vec3, world: World | undefined): void {
    if (!position) throw new TypeError("position is missing");
    writeVec3(this.at + layout.position, position);
    if (world !== this.world) this.#writeWorld(world);
    if (this.#filled) this.#empty();
  }

  write(scene: Scene): void {
    if (!scene) throw new TypeError("scene is missing");
    this.place(scene.position, scene.world);
    if (scene.cutTo !== undefined || scene.ownCamera || scene.targets || scene.cameras) this.#fill(scene);
  }

  #writeWorld(world: World | undefined): void {
    heap.u32[(this.at + layout.castRay) >>> 2] = world ? rayQuery : 0;
    heap.u32[(this.at + layout.sweepSphere) >>> 2] = world ? sweepQuery : 0;
    this.world = world;
  }

  #empty(): void {
    const word = this.at >>> 2, { u32, u8 } = heap;
    u32[word + layout.targetCount / 4] = 0;
    u32[word + layout.cameraCount / 4] = 0;
    u32[word + layout.ownCamera / 4] = 0;
    u8[this.at + layout.hasCutTo] = 0;
    this.#filled = false;
  }

  #fill(scene: Scene): void {
    const word = this.at >>> 2;
    this.#filled = true;
    if (scene.cutTo !== undefined) {
      heap.u8[this.at + layout.hasCutTo] = 1;
      heap.u32[word + layout.cutTo / 4] = id(scene.cutTo ?? 0, "cutTo");
    }
    if (scene.ownCamera) {
      c.writeCameraPose(this.at + layout.size, scene.ownCamera);
      heap.u32[word + layout.ownCamera / 4] = this.at + layout.size;
    }
    if (scene.targets) this.#writeTargets(scene.targets);
    if (scene.cameras) this.#writeCameras(scene.cameras);
  }

  #writeTargets(targets: readonly Target[]): void {
    const at = this.blocks[0].reserve(targets.length * c.targetLayout.size);
    for (let i = 0; i < targets.length; i++) {
      if (!targets[i]?.position) throw new TypeError(`targets[${i}].position is missing`);
      c.writeTarget(at + i * c.targetLayout.size, targets[i]);
    }
    heap.u32[(this.at + layout.targets) >>> 2] = at;
    heap.u32[(this.at + layout.targetCount) >>> 2] = targets.length;
  }

  #writeCameras(cameras: readonly FixedCamera[]): void {
    let points = 0;
    for (let i = 0; i < cameras.length; i++) points += (cameras[i].track ?? none).length;
    const { size, trackStart, trackCount } = c.fixedCameraLayout;
    const first = this.blocks[1].reserve(cameras.length * size);
    const tracks = this.blocks[2].reserve(points * 12);
    const word = this.at >>> 2, { u32 } = heap;
    for (let i = 0, point = 0; i < cameras.length; i++) {
      const track = cameras[i].track ?? none;
      c.writeFixedCamera(first + i * size, cameras[i]);
      u32[(first + i * size + trackStart) >>> 2] = point;
      u32[(first + i * size + trackCount) >>> 2] = track.length;
      for (let k = 0; k < track.length; k++) writeVec3(tracks + 12 * point++, track[k]);
    }
    u32[word + layout.cameras / 4] = first;
    u32[word + layout.cameraCount / 4] = cameras.length;
    u32[word + layout.trackPoints / 4] = tracks;
    u32[word + layout.trackPointCount / 4] = points;
  }
}

/** `ask` writes its own answer, since a returned number would be boxed and become garbage. */
function guarded(ask: (scene: SceneWriter, world: World, query: number, answer: number) => void) {
  return (query: number, answer: number): void => {
    const scene = current.scene as SceneWriter;
    try {
      ask(scene, scene.world as World, query, answer);
    } catch (error) {
      scene.thrown = { error };
      heap.f32[answer >>> 2] = NaN;
    }
    current.scene = scene;
  };
}

// A query may grow the memory, so the view is looked up only after it has answered.
queries.castRay = guarded((scene, world, query, answer) => {
  const fraction = world.castRay(c.readRay(query, scene.ray));
  heap.f32[answer >>> 2] = fraction;
});

queries.sweepSphere = guarded((scene, world, query, answer) => {
  const fraction = world.sweepSphere(c.readSweep(query, scene.sweep));
  heap.f32[answer >>> 2] = fraction;
});

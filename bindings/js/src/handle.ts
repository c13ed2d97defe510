// A brg_controller in WebAssembly's memory, with room beside it for one call's arguments.
import * as c from "./generated/structs.js";
import * as memory from "./memory.js";
import { current, SceneWriter } from "./scene.js";
import { resolve, type Settings, type SomeSettings } from "./settings.js";

const { allocate, Block, check, core, error, heap } = memory;

const controllerSize = 1280;
export const inputAt = controllerSize;
export const extraAt = inputAt + 128;
export const resultAt = extraAt + 128;
const sceneAt = resultAt + 512;

function free(blocks: { at: number }[]): void {
  for (const block of blocks) core.free(block.at);
}

const forgotten = new FinalizationRegistry(free);

/** Results are objects that the next call of the same method overwrites. */
export abstract class Handle {
  /** @internal */
  protected readonly scene: SceneWriter;
  readonly #candidates = new Block();
  readonly #blocks: { at: number }[];
  #at: number;
  #settings: Settings;

  constructor(settings: SomeSettings = {}) {
    const { all, at } = resolve(settings);
    this.#settings = all;
    this.#at = allocate(sceneAt + 256);
    this.scene = new SceneWriter(this.#at + sceneAt);
    this.#blocks = [{ at: this.#at }, this.#candidates, ...this.scene.blocks];
    forgotten.register(this, this.#blocks, this);
    heap.u32[this.#at >>> 2] = controllerSize;
    check(core.brg_init(this.#at, at, error));
  }

  /** A copy. Change it and pass it to setSettings(). */
  get settings(): Settings {
    return structuredClone(this.#settings);
  }

  /** Replaces all the settings: those left out take their preset's value. */
  setSettings(settings: SomeSettings): void {
    const { all, at } = resolve(settings);
    check(core.brg_set_settings(this.begin(), at, error));
    this.#settings = all;
  }

  setFacing(facing: number): void {
    check(core.brg_set_facing(this.begin(), facing, error));
  }

  /** Aims the follow camera at once. */
  setView(yaw: number, pitch: number): void {
    check(core.brg_set_view(this.begin(), yaw, pitch, error));
  }

  /** The state, for rollback, a disk or a network. Pass the last result back in to make no garbage. */
  save(into: Uint8Array = new Uint8Array(core.brg_saved_size())): Uint8Array {
    const at = this.begin(), size = core.brg_saved_size();
    check(core.brg_save(at, at + resultAt, Math.min(into.length, size), error));
    for (let i = 0; i < size; i++) into[i] = heap.u8[at + resultAt + i];
    return into;
  }

  load(bytes: Uint8Array): void {
    if (!(bytes instanceof Uint8Array)) throw new TypeError("saved state must be a Uint8Array");
    const at = this.begin(), copy = this.#candidates.reserve(bytes.length);
    heap.u8.set(bytes, copy);
    check(core.brg_load(at, copy, bytes.length, error));
  }

  /** Frees its memory now, without waiting for the garbage collector. */
  dispose(): void {
    if (this.#at === 0) return;
    this.begin();
    forgotten.unregister(this);
    free(this.#blocks);
    this.#at = 0;
  }

  /** @internal Returns the controller's address, with a result of this size made ready. */
  protected begin(resultSize = 0): number {
    if (this.#at === 0) throw new Error("this controller has been disposed");
    if (this.scene.querying) throw new Error("a query must not call the controller that asked it");
    heap.u32[(this.#at + resultAt) >>> 2] = resultSize;
    return this.#at;
  }

  /** @internal The scene's address, for a call that follows at once. */
  protected sceneForCall(): number {
    // Storing an object costs more than comparing it.
    if (current.scene !== this.scene) current.scene = this.scene;
    this.scene.querying = true;
    return this.scene.at;
  }

  /** @internal */
  protected finish(status: number): void {
    const { scene } = this;
    scene.querying = false;
    if (status === 0) return;
    const { thrown } = scene;
    scene.thrown = undefined;
    if (thrown) throw thrown.error;
    check(status);
  }

  /** @internal Room for a pick to explain itself, if it is asked to. */
  protected roomFor(why: c.Candidate[] | undefined, count: number): number {
    return why ? this.#candidates.reserve(count * c.candidateLayout.size) : 0;
  }

  /** @internal */
  protected picked(why: c.Candidate[] | undefined, count: number): number {
    if (why) {
      why.length = count;
      for (let i = 0; i < count; i++) {
        why[i] = c.readCandidate(this.#candidates.at + i * c.candidateLayout.size, why[i] ?? c.newCandidate());
      }
    }
    return heap.u32[(this.#at + resultAt) >>> 2];
  }
}

export function needed<T>(value: T, name: string): T {
  if (typeof value !== "object" || value === null) throw new TypeError(`${name} must be an object`);
  return value;
}

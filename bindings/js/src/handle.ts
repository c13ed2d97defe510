// A brg_controller in WebAssembly's memory, with room beside it for one call's arguments.
import * as layouts from "./generated/layouts.js";
import * as c from "./generated/structs.js";
import { allocateSized, Block, check, core, error, heap } from "./memory.js";
import { current, SceneWriter } from "./scene.js";
import { copySettings, layOver, merge, resolve, type Settings, type SettingChanges, type SomeSettings } from "./settings.js";

function free(blocks: { at: number }[]): void {
  for (const block of blocks) core.free(block.at);
}

const forgotten = new FinalizationRegistry(free);

/** Results are objects that the next call of the same method overwrites. */
export abstract class Handle {
  /** @internal */
  protected readonly scene: SceneWriter;
  /** @internal How many times its settings have changed. */
  revision = 0;
  /** A pick's candidates, or saved state. */
  readonly #room = new Block();
  readonly #blocks: { at: number }[];
  readonly #settingsAt: number;
  #at: number;
  #settings: Settings;

  constructor(settings: SomeSettings = {}) {
    const { all, at } = resolve(settings);
    this.#settings = all;
    this.#at = allocateSized(layouts.controller, layouts.slots * layouts.slot);
    this.#settingsAt = allocateSized(layouts.settings);
    this.scene = new SceneWriter();
    this.#blocks = [{ at: this.#at }, { at: this.#settingsAt }, this.#room, ...this.scene.blocks];
    forgotten.register(this, this.#blocks, this);
    check(core.brg_init(this.#at, at, error));
    copySettings(at, this.#settingsAt);
  }

  /** A copy. Change it and pass it to setSettings(). */
  get settings(): Settings {
    return structuredClone(this.#settings);
  }

  /** Replaces all the settings: those left out take their preset's value. */
  setSettings(settings: SomeSettings): void {
    const { all, at } = resolve(settings);
    this.#take(at);
    this.#settings = all;
  }

  /** Changes only these settings, or none if any is refused. */
  changeSettings(changes: SettingChanges): void {
    this.begin();
    this.#take(layOver(this.#settingsAt, changes));
    merge(this.#settings, changes);
  }

  #take(settingsAt: number): void {
    check(core.brg_set_settings(this.begin(), settingsAt, error));
    copySettings(settingsAt, this.#settingsAt);
    this.revision++;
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
    const at = this.begin(), size = core.brg_saved_size(), room = this.#room.reserve(size);
    check(core.brg_save(at, room, Math.min(into.length, size), error));
    for (let i = 0; i < size; i++) into[i] = heap.u8[room + i];
    return into;
  }

  load(bytes: Uint8Array): void {
    if (!(bytes instanceof Uint8Array)) throw new TypeError("saved state must be a Uint8Array");
    const at = this.begin(), copy = this.#room.reserve(bytes.length);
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

  /** @internal Returns the controller's address. */
  protected begin(): number {
    if (this.#at === 0) throw new Error("this controller has been disposed");
    if (this.scene.querying) throw new Error("a query must not call the controller that asked it");
    return this.#at;
  }

  /** @internal The address of room for an argument, or for a result of this size. */
  protected slot(index: number, resultSize?: number): number {
    const at = this.#at + layouts.controller.size + index * layouts.slot;
    if (resultSize) heap.u32[at >>> 2] = resultSize;
    return at;
  }

  /** @internal The scene's address, for a call that follows at once. */
  protected sceneForCall(): number {
    current.scene = this.scene;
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
    return why ? this.#room.reserve(count * layouts.candidate.size) : 0;
  }

  /** @internal */
  protected picked(result: number, why: c.Candidate[] | undefined, count: number): number {
    if (why) {
      why.length = count;
      for (let i = 0; i < count; i++) {
        why[i] = c.readCandidate(this.#room.at + i * layouts.candidate.size, why[i] ?? c.newCandidate());
      }
    }
    return heap.u32[result >>> 2];
  }
}

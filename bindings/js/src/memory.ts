// The WebAssembly module and its memory.
import * as layouts from "./generated/layouts.js";
import { wasm } from "./generated/wasm.js";

type Query = (query: number, answer: number) => void;

/** The module calls these with the addresses of a query and of its answer, or to have a target written. */
export const queries = {} as Record<"castRay" | "sweepSphere" | "sweepCapsule" | "overlapCapsule", Query> & {
  readTarget: (index: number, at: number) => boolean;
};

// It is carried as text and compiled at once, so that a bundler has no file to find and nothing to await.
const instance = new WebAssembly.Instance(new WebAssembly.Module(Uint8Array.from(atob(wasm), (letter) => letter.charCodeAt(0))), {
  world: {
    castRay: (query: number, answer: number) => queries.castRay(query, answer),
    sweepSphere: (query: number, answer: number) => queries.sweepSphere(query, answer),
    sweepCapsule: (query: number, hit: number) => queries.sweepCapsule(query, hit),
    overlapCapsule: (query: number, hit: number) => queries.overlapCapsule(query, hit),
    readTarget: (index: number, at: number) => queries.readTarget(index, at),
  },
});

/** The functions of bearing.h. */
export const core = instance.exports as Record<string, (...numbers: number[]) => number>;

core.__wasm_call_ctors();

function views() {
  const { buffer } = instance.exports.memory as WebAssembly.Memory;
  return {
    f32: new Float32Array(buffer), f64: new Float64Array(buffer), i32: new Int32Array(buffer), u32: new Uint32Array(buffer), u8: new Uint8Array(buffer),
  };
}

/** Its views are replaced when the memory grows, which only allocate() can cause. */
export const heap = views();

export function allocate(bytes: number): number {
  const at = bytes < 2 ** 30 ? core.malloc(bytes) : 0;
  if (heap.u8.length === 0) Object.assign(heap, views());
  if (at <= 0) throw new RangeError("Bearing is out of memory");
  heap.u8.fill(0, at, at + bytes);
  return at;
}

/** A struct that begins with its size. */
export function allocateSized({ size }: { size: number }, more = 0): number {
  const at = allocate(size + more);
  heap.u32[at >>> 2] = size;
  return at;
}

/** A block that moves, with its contents, when it must be larger. */
export class Block {
  at = 0;
  #bytes = 0;

  reserve(bytes: number): number {
    if (bytes > this.#bytes) {
      const larger = allocate(2 * bytes);
      heap.u8.copyWithin(larger, this.at, this.at + this.#bytes);
      core.free(this.at);
      this.at = larger;
      this.#bytes = 2 * bytes;
    }
    return this.at;
  }
}

export const error = allocate(layouts.error.size);

/** Throws what a call reported. */
export function check(status: number): void {
  if (status === 0) return;
  const message = new TextDecoder().decode(heap.u8.slice(error, heap.u8.indexOf(0, error)));
  throw status === layouts.nullPointer ? new TypeError(message) : new RangeError(message);
}

// The WebAssembly module and its memory.

export interface Vec2 { x: number; y: number }
export interface Vec3 { x: number; y: number; z: number }
export interface Quat { x: number; y: number; z: number; w: number }

/** The module calls these with the addresses of a query and of its answer. */
export const queries: Record<"castRay" | "sweepSphere", (query: number, answer: number) => void> = {
  castRay: () => undefined,
  sweepSphere: () => undefined,
};

async function read(url: URL): Promise<BufferSource> {
  // Named in a variable, so that bundlers for the browser leave it alone.
  const files = "node:fs/promises";
  if (url.protocol === "file:") return (await import(/* @vite-ignore */ /* webpackIgnore: true */ files)).readFile(url);
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url.href} gave status ${response.status}; serve bearing.wasm beside the script`);
  return response.arrayBuffer();
}

const { instance } = await WebAssembly.instantiate(await read(new URL("bearing.wasm", import.meta.url)), {
  world: {
    castRay: (query: number, answer: number) => queries.castRay(query, answer),
    sweepSphere: (query: number, answer: number) => queries.sweepSphere(query, answer),
  },
});

/** The functions of bearing.h. */
export const core = instance.exports as Record<string, (...numbers: number[]) => number>;

core.__wasm_call_ctors();

function views() {
  const { buffer } = instance.exports.memory as WebAssembly.Memory;
  return { f32: new Float32Array(buffer), i32: new Int32Array(buffer), u32: new Uint32Array(buffer), u8: new Uint8Array(buffer) };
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

/** A block that is made larger when need be, losing its contents. */
export class Block {
  at = 0;
  #bytes = 0;

  reserve(bytes: number): number {
    if (bytes > this.#bytes) {
      const larger = allocate(2 * bytes);
      core.free(this.at);
      this.at = larger;
      this.#bytes = 2 * bytes;
    }
    return this.at;
  }
}

export const error = allocate(512);

/** Throws what a call reported. */
export function check(status: number): void {
  if (status === 0) return;
  const message = new TextDecoder().decode(heap.u8.slice(error, heap.u8.indexOf(0, error)));
  const nullPointer = 1;
  throw status === nullPointer ? new TypeError(message) : new RangeError(message);
}

export function id(value: number, name: string): number {
  if (value >>> 0 !== value) throw new RangeError(`${name} must be a whole number from 0 to 4294967295, not ${value}`);
  return value;
}

export const zero: Readonly<Quat> = { x: 0, y: 0, z: 0, w: 0 };

export function writeVec3(at: number, from: Vec3): void {
  const word = at >>> 2, { f32 } = heap;
  f32[word] = from.x;
  f32[word + 1] = from.y;
  f32[word + 2] = from.z;
}

export function readVec3<T extends Vec3>(at: number, into: T): T {
  const word = at >>> 2, { f32 } = heap;
  into.x = f32[word];
  into.y = f32[word + 1];
  into.z = f32[word + 2];
  return into;
}

interface EventList { events: readonly object[]; longer: Map<number, EventList> }
const noEvents: EventList = { events: Object.freeze([]), longer: new Map() };

/** Each different list is made once, frozen and shared, so a caller may keep it. */
export function readEvents<Kind, Reason>(at: number, kinds: readonly Kind[], reasons: readonly Reason[]) {
  let list = noEvents;
  for (let left = heap.u32[at >>> 2], item = at + 4; left > 0; left--, item += 2) {
    const kind = heap.u8[item], reason = heap.u8[item + 1];
    let longer = list.longer.get(kind * 256 + reason);
    if (!longer) {
      const event = Object.freeze({ kind: kinds[kind], reason: reasons[reason] });
      longer = { events: Object.freeze([...list.events, event]), longer: new Map() };
      list.longer.set(kind * 256 + reason, longer);
    }
    list = longer;
  }
  return list.events as readonly { kind: Kind; reason: Reason }[];
}

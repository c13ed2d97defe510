// Single values in and out of WebAssembly's memory. The generated code moves whole structs with these.
import * as layouts from "./generated/layouts.js";
import * as memory from "./memory.js";

const { heap } = memory;

export interface Vec2 { x: number; y: number }
export interface Vec3 { x: number; y: number; z: number }
export interface Quat { x: number; y: number; z: number; w: number }

export const newVec2 = (): Vec2 => ({ x: 0, y: 0 });
export const newVec3 = (): Vec3 => ({ x: 0, y: 0, z: 0 });
export const newQuat = (): Quat => ({ x: 0, y: 0, z: 0, w: 0 });

/** What stand for a vector and a struct that are left out. */
export const zero: Readonly<Quat> = newQuat(), nothing = {};

export function needed<T>(value: T, name: string): T {
  if (typeof value !== "object" || value === null) throw new TypeError(`${name} must be an object`);
  return value;
}

export function id(value: number, name: string): number {
  if (value >>> 0 !== value) throw new RangeError(`${name} must be a whole number from 0 to 4294967295, not ${value}`);
  return value;
}

export function atMost(list: readonly unknown[] | undefined, most: number, name: string): void {
  if (list && !(list.length <= most)) throw new RangeError(`${name} must be a list of at most ${most}`);
}

// Whether a value is of the type that a key takes. A flag may be a button's number, and a number a form's text.
export const isObject = (value: unknown): value is Record<string, unknown> => typeof value === "object" && value !== null;
export const isFlag = (value: unknown): boolean => typeof value === "boolean" || typeof value === "number";
export const isNumber = (value: unknown): boolean =>
  typeof value === "number" || (typeof value === "string" && value.trim() !== "" && Number.isFinite(Number(value)));
export const isId = (value: unknown): boolean => typeof value === "number" && value >>> 0 === value;
export const isVec2 = (value: unknown): boolean => isObject(value) && typeof value.x === "number" && typeof value.y === "number";
export const isVec3 = (value: unknown): boolean => isVec2(value) && typeof (value as Vec3).z === "number";
export const isQuat = (value: unknown): boolean => isVec3(value) && typeof (value as Quat).w === "number";
export const isPoints = (value: unknown): boolean => Array.isArray(value) && value.every(isVec3);
export const isOneOf = (names: readonly unknown[]) => (value: unknown): boolean => names.includes(value);

export function writeVec2(at: number, from: Vec2): void {
  const word = at >>> 2, { f32 } = heap;
  f32[word] = from.x;
  f32[word + 1] = from.y;
}

export function writeVec3(at: number, from: Vec3): void {
  writeVec2(at, from);
  heap.f32[(at >>> 2) + 2] = from.z;
}

export function writeQuat(at: number, from: Quat): void {
  writeVec3(at, from);
  heap.f32[(at >>> 2) + 3] = from.w;
}

export function readVec2<T extends Vec2>(at: number, into: T): T {
  const word = at >>> 2, { f32 } = heap;
  into.x = f32[word];
  into.y = f32[word + 1];
  return into;
}

export function readVec3<T extends Vec3>(at: number, into: T): T {
  into.z = heap.f32[(at >>> 2) + 2];
  return readVec2(at, into);
}

export function readQuat<T extends Quat>(at: number, into: T): T {
  into.w = heap.f32[(at >>> 2) + 3];
  return readVec3(at, into);
}

/** The track points of all of a scene's cameras. */
export class Points extends memory.Block {
  count = 0;

  /** Appends a run, and writes where it starts and how long it is at these addresses. */
  add(run: readonly Vec3[] | undefined, startAt: number, countAt: number): void {
    const length = run?.length ?? 0, { size } = layouts.vec3;
    const at = this.reserve((this.count + length) * size);
    heap.u32[startAt >>> 2] = this.count;
    heap.u32[countAt >>> 2] = length;
    for (let i = 0; run && i < length; i++) writeVec3(at + size * this.count++, run[i]);
  }
}

interface EventList { events: readonly object[]; longer: Map<number, EventList> }
const noEvents: EventList = { events: Object.freeze([]), longer: new Map() };

/** Each different list is made once, frozen and shared, so a caller may keep it. */
export function readEvents<Kind, Reason>(at: number, kinds: readonly Kind[], reasons: readonly Reason[]) {
  let list = noEvents;
  for (let left = heap.u32[at >>> 2], item = at + layouts.events.items; left > 0; left--, item += layouts.event.size) {
    const kind = heap.u8[item + layouts.event.kind], reason = heap.u8[item + layouts.event.reason];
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

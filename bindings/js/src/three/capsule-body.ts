import { Vector3 } from "three";
import { newBodyResult } from "../generated/structs.js";
import { Controller, type BodyResult, type CapsuleWorld, type Input, type Mode, type Motion, type Scene, type Settings, type Vec3 } from "../index.js";
import { zero } from "../values.js";
import { BodyOptions, type CapsuleBodyOptions } from "./body-options.js";
import type { Body } from "./body.js";
import { carry, floorOf, newPlacing, type Carried, type Placing } from "./carry.js";

/** The two capsule queries are enough. Each of the rest takes the `object` of a hit. */
export interface BodyWorld extends CapsuleWorld {
  /** Gives a loose object an impulse. */
  push?(object: number, impulse: Vec3): void;
  /** Where an object stands now. Without it, a floor carries the body by the velocity of its last hit. */
  placingOf?(object: number): Placing | undefined;
}

/** What must be remembered between moves, besides the controller's state. */
interface Memory {
  result: BodyResult;
  mode: Mode;
  crouching: boolean;
  /** Where the floor stood at the last move. */
  floor: Placing | undefined;
  /** What that floor is. */
  object: number;
  /** What the game has asked for since the last step. */
  jump: boolean;
  lift: number;
  /** It was put somewhere with no floor, perhaps in a world that had yet to take its level in. */
  seeksFloor: boolean;
}

/** A moment to come back to. It is plain data, which nothing changes afterwards. */
export interface Snapshot {
  readonly state: Uint8Array;
  readonly feet: Vec3;
  readonly body?: unknown;
}

const whole = new Vector3(), impulse = new Vector3(), velocity = new Vector3(), floor = { velocity: new Vector3(), spin: 0 };

/** A capsule that Bearing's own rules and mover take about, in any world that answers the two capsule queries. */
export class CapsuleBody implements Body {
  /** The feet. */
  readonly position = new Vector3();
  /** Of unit length. A ThirdPerson sets it. */
  readonly up = new Vector3(0, 1, 0);
  grounded = false;
  /** How the floor carried it in the last move: a shift, and a turn to the right in degrees. */
  readonly carried = { shift: new Vector3(), turn: 0 };

  readonly #world: BodyWorld;
  readonly #options: BodyOptions;
  readonly #floor = newPlacing();
  #memory: Memory = { result: newBodyResult(), mode: "walk", crouching: false, floor: undefined, object: 0, jump: false, lift: 0, seeksFloor: true };
  #lent: Controller | undefined;
  /** It has a controller of its own only while it is used alone. */
  #own: Controller | undefined;
  /** The step whose move is still to be made. */
  #motion: Motion | undefined;

  constructor(world: BodyWorld, options: CapsuleBodyOptions = {}) {
    this.#world = world;
    this.#options = new BodyOptions(options);
  }

  /** What the last move met, and its events. The next move overwrites it. */
  get result(): Readonly<BodyResult> {
    return this.#memory.result;
  }

  get mode(): Mode {
    return this.#memory.mode;
  }

  /** Along up, in metres a second. */
  get climb(): number {
    return this.#memory.result.verticalSpeed + this.#memory.lift;
  }

  set climb(speed: number) {
    this.lift(speed - this.climb);
  }

  jump(): void {
    this.#memory.jump = true;
  }

  lift(speed: number): void {
    if (!Number.isFinite(speed)) throw new RangeError("speed must be finite");
    this.#memory.lift += speed;
    if (this.climb > 0) this.grounded = false;
  }

  teleport(position: Vec3): void {
    this.#controller.teleport(position);
    this.position.copy(position);
    Object.assign(this.#memory, { floor: undefined, jump: false, lift: 0 });
    this.#findFloor();
    this.#memory.seeksFloor = !this.grounded;
  }

  /** How the floor will carry it in the next move, so that the controller can be told of that first. */
  ride(dt?: number): Carried {
    if (dt !== undefined) this.beginFrame?.(dt);
    const { floor: before, object } = this.#memory, now = before && this.#world.placingOf?.(object);
    this.carried.shift.set(0, 0, 0);
    this.carried.turn = 0;
    if (before && now) carry(this.position, before, now, this.up, this.carried);
    return this.carried;
  }

  /** Call once after each step of the world, unless a ThirdPerson does. */
  move(displacement: Vec3, dt: number): void {
    if (!this.#lent) {
      floorOf(this.ride(dt), dt, this.up, floor);
      this.stepRules(dt, {}, { position: this.position, floor, up: this.up });
    }
    const motion = this.#motion;
    this.#motion = undefined;
    // The game may ask for other travel than the step did.
    whole.subVectors(displacement, motion?.displacement ?? zero);
    if (motion && whole.lengthSq() === 0) this.#take(this.#controller.moveBody(this.position, this.#world), dt);
    else this.#take(this.#slide(whole.add(motion?.move ?? zero), motion?.carry ?? zero, dt), dt);
  }

  save(): Snapshot {
    const { floor: placed } = this.#memory, { x, y, z, w } = placed?.rotation ?? zero;
    const body = structuredClone({ ...this.#memory, floor: placed && { position: placed.position, rotation: { x, y, z, w } } });
    return { state: this.#controller.save(), feet: { ...this.position }, body };
  }

  load(snapshot: Snapshot): void {
    if (!snapshot?.body) throw new TypeError("the snapshot was not saved with this kind of body");
    this.#controller.load(snapshot.state);
    this.#memory = structuredClone(snapshot.body) as Memory;
    this.position.copy(snapshot.feet);
    this.grounded = this.#memory.result.grounded;
    this.tellPlace();
  }

  dispose(): void {
    this.#own?.dispose();
    this.#own = undefined;
  }

  /** Called before anything is asked of the world in a frame of this length. */
  protected beginFrame?(dt: number): void;

  /** Called when the capsule has moved, with its size. */
  protected placed?(height: number, settings: Settings["body"]): void;

  /** @internal From now on its rules run in this controller, or else in one of its own. */
  runIn(controller: Controller | undefined): void {
    if (controller) this.#options.layOver(controller);
    this.#lent = controller;
    this.#memory.seeksFloor = true;
  }

  /** @internal The controller's step, with what the game has asked of the body itself. */
  stepRules(dt: number, input: Partial<Input>, scene: Scene): Motion {
    const controller = this.#controller, memory = this.#memory, { impulse: given, velocity: set } = input;
    if (memory.seeksFloor) this.#findFloor();
    memory.seeksFloor = false;
    this.#noteStoppedFloor();
    (input.bearing ??= {}).jump = memory.jump;
    if (memory.lift !== 0) input.impulse = impulse.copy(given ?? zero).addScaledVector(this.up, memory.lift);
    // Setting the velocity leaves the climb alone.
    if (input.setVelocity) input.velocity = velocity.copy(set ?? zero).projectOnPlane(this.up).addScaledVector(this.up, memory.result.verticalSpeed);
    try {
      this.#motion = controller.step(dt, input, scene);
    } finally {
      input.impulse = given;
      input.velocity = set;
    }
    memory.jump = false;
    memory.lift = 0;
    memory.mode = this.#motion.mode;
    memory.crouching = this.#motion.crouching;
    return this.#motion;
  }

  get #controller(): Controller {
    const controller = this.#lent ?? (this.#own ??= new Controller());
    this.#options.layOver(controller);
    return controller;
  }

  #findFloor(): void {
    this.#take(this.#controller.moveBody(this.position, this.#world), 0);
  }

  /** A step takes a still floor for one that was not given, and would go on with the speed of the last hit. */
  #noteStoppedFloor(): void {
    const { result, floor: measured } = this.#memory, moved = whole.copy(result.floorVelocity).lengthSq() > 0 || result.floorSpin !== 0;
    if (measured && moved && this.carried.shift.lengthSq() === 0 && this.carried.turn === 0) this.#report(result, zero, 0);
  }

  #report({ feet, floorNormal, wallNormal, grounded, ceiling, cramped, crushed }: BodyResult, velocity: Vec3, spin: number): BodyResult {
    return this.#controller.report({ feet, floorNormal, floor: { velocity, spin }, wallNormal, grounded, ceiling, cramped, crushed });
  }

  #slide(move: Vec3, carried: Vec3, dt: number): BodyResult {
    const { mode, crouching, result: { floorNormal } } = this.#memory, floats = mode === "swim" || mode === "fly";
    const slid = this.#controller.moveCapsule(
      { feet: this.position, move, carry: carried, up: this.up, floorNormal, dt, floats, crouching }, this.#world);
    const { events, verticalSpeed, landingSpeed, smoothing } = this.#report(slid, slid.floorVelocity, slid.floorSpin);
    return Object.assign(slid, { events, verticalSpeed, landingSpeed, smoothing });
  }

  #take(result: BodyResult, dt: number): void {
    const memory = this.#memory, { floorObject, wallObject, push } = result;
    // In a pause the floor's move is kept for the next step that takes time.
    if (dt > 0 || !memory.floor || floorObject !== memory.object) this.#standOn(floorObject);
    memory.result = result;
    this.position.add(result.moved);
    this.grounded = result.grounded;
    if (whole.copy(push).lengthSq() > 0) this.#world.push?.(wallObject, push);
    this.tellPlace();
  }

  #standOn(object: number): void {
    const now = object === 0 ? undefined : this.#world.placingOf?.(object);
    this.#memory.object = object;
    this.#memory.floor = now && this.#floor;
    if (!now) return;
    this.#floor.position.copy(now.position);
    this.#floor.rotation.set(now.rotation.x, now.rotation.y, now.rotation.z, now.rotation.w);
  }

  /** @internal */
  protected tellPlace(): void {
    const { settings } = this.#options;
    this.placed?.(this.#memory.crouching ? Math.min(settings.crouch_height, settings.height) : settings.height, settings);
  }
}

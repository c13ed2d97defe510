import { Group, Vector3, type Object3D, type PerspectiveCamera } from "three";
import {
  Controller, type AimResult, type BearingInput, type CameraPose, type FixedCamera, type Input, type Motion, type Scene, type SomeSettings, type Vec3,
  type Zone,
} from "../index.js";
import { Keys } from "../keys.js";
import { isFlag, isObject, needed } from "../values.js";
import { Seat } from "./animation/seat.js";
import type { Body } from "./body.js";
import { CapsuleBody, type Snapshot } from "./capsule-body.js";
import { floorOf } from "./carry.js";
import { conversationCamera, ConversationCamera, type Conversation } from "./conversation.js";
import { Devices, touchButtonsFor, type DevicesOptions } from "./devices.js";
import { Ghosts } from "./ghosts.js";
import { MeshWorld } from "./mesh-world.js";
import { Facing, putCamera, putInWorld } from "./placing.js";
import { checkObjects, idsOf, Targets } from "./targets.js";

export interface ThirdPersonOptions extends DevicesOptions {
  /** Its origin is the feet. */
  character: Object3D;
  /** The way that the model faces: "-z" unless told, and "+z" for glTF. */
  forward?: "-z" | "+z";
  camera: PerspectiveCamera;
  /** The meshes under this block sight and the camera. */
  scenery?: Object3D;
  /** A click on this takes the pointer. */
  element: HTMLElement;
  settings?: SomeSettings;
  /** Moves the character, starting from where the character stands. */
  body?: Body;
  /** Moves the character by a displacement in the world, with the game's own collision. With neither this nor a body, it goes through everything. */
  move?: (displacement: Vec3, dt: number) => void;
}

const optionKeys = new Keys("ThirdPerson", ["character", "forward", "camera", "scenery", "element", "settings", "body", "move", "touch", "aim", "zoom", "bindCrouch"]);
const longestStep = 0.25, startingPitch = -15, mostFramed = 16;
const none: readonly never[] = [];
const point = new Vector3();

const isText = (value: unknown) => typeof value === "string";
const isAxis = (value: unknown) => isText(value) && /^[+-]?[xyz]$/i.test(value);
const isBody = (value: unknown) => isObject(value) && typeof value.move === "function" && typeof value.teleport === "function";
const isTouch = (value: unknown) => isFlag(value) || (isObject(value) && Object.values(value).every(isText));

/** A game may pass an object that also holds things of its own, such as a `body` from its physics. */
function addedOptions(given: ThirdPersonOptions) {
  const own = <Key extends keyof ThirdPersonOptions>(key: Key, test: (value: unknown) => boolean) =>
    (optionKeys.fits(given, key, test) ? given[key] : undefined);
  return {
    forward: own("forward", isAxis), body: own("body", isBody), touch: own("touch", isTouch),
    aim: own("aim", isFlag), zoom: own("zoom", isFlag), bindCrouch: own("bindCrouch", isFlag),
  };
}

/** Clears what acts once. */
function spend(input: Input): void {
  input.lockTo = input.zoom = 0;
  input.unlock = input.cancel = input.setVelocity = input.swapShoulder = false;
  input.impulse = input.lunge = input.rootMotion = undefined;
}

/** Drives a character and a camera from the gamepad, the keyboard, the mouse and touch. */
export class ThirdPerson {
  readonly controller: Controller;
  readonly devices: Devices;
  readonly world: MeshWorld;
  /** The devices' input. Set the game's part here: what acts once, such as a lunge, is cleared by the step that takes it. */
  readonly input: Input & { bearing: Partial<BearingInput> };
  /** Called in each update once the devices are read, so that the game's answer to a press is in the same step. */
  beforeStep: ((input: ThirdPerson["input"]) => void) | undefined;
  /** The motion of what the character stands on. A body that rides fills it in. */
  readonly floor = { velocity: new Vector3(), spin: 0 };
  /** Away from gravity, and of any length. */
  readonly up = new Vector3(0, 1, 0);
  /** How a faded or hidden character is drawn, and a target that the camera is inside. */
  readonly ghosts = new Ghosts();
  /** What can be locked on to, at each object's origin. A target's id is its object's id, and its traits are in `userData.bearing`. */
  targets: Object3D[] = [];
  cameras: FixedCamera[] = [];
  /** Places where the follow camera is different. */
  zones: Zone[] = [];
  /** The camera keeps the first 16 in the picture. They need not be among `targets`. */
  framed: Object3D[] = [];
  /** While it is set it outranks `cutTo`. Its subjects need not be among `targets`. */
  conversation: Conversation | undefined;
  /** A camera's id, or 0 for the follow camera. While it is undefined the volumes choose. */
  cutTo: number | undefined;
  /** As of the last update. */
  pose: CameraPose | undefined;
  /** @internal */
  readonly seat: Seat;

  readonly #options: ThirdPersonOptions;
  readonly #body: Body | undefined;
  /** The body, if it goes by the controller's rules. Any other has its own. */
  readonly #capsule: CapsuleBody | undefined;
  readonly #targets = new Targets();
  readonly #conversation = new ConversationCamera();
  readonly #framedIds: number[] = [];
  readonly #ours: { zones?: Zone[] } = {};
  readonly #facing: Facing;
  readonly #feet = new Vector3();
  readonly #up = new Vector3(0, 1, 0);
  readonly #scene: Scene;

  constructor(options: ThirdPersonOptions) {
    optionKeys.check(options);
    for (const name of ["character", "element"] as const) needed(options[name], name);
    const { character, scenery, element, settings } = options, { body, touch, forward = "-z", ...bound } = addedOptions(options);
    if (forward !== "-z" && forward !== "+z") throw new RangeError('forward must be "-z" or "+z"');
    if (body && options.move) throw new TypeError("give either body or move, not both");
    this.#options = options;
    this.#body = body;
    this.#capsule = body instanceof CapsuleBody ? body : undefined;
    this.controller = new Controller(settings);
    this.#capsule?.runIn(this.controller);
    this.devices = new Devices(element, { ...bound, touch: touch === true && body ? { TouchJump: "Jump", ...touchButtonsFor(bound) } : touch });
    this.input = this.devices.input;
    this.world = new MeshWorld(scenery ?? new Group());
    this.world.ignored.add(character);
    this.world.root.updateWorldMatrix(true, false);
    this.world.root.updateMatrixWorld();
    const world = scenery ? this.world : (body?.world ?? this.world);
    this.#scene = {
      position: this.#feet, targets: this.#targets.points, world, cameras: this.cameras, cutTo: undefined, floor: this.floor, up: this.#up, bearing: this.#ours,
    };

    this.#facing = new Facing(character, forward);
    this.seat = new Seat(character, forward);
    character.getWorldPosition(this.#feet);
    body?.leaveOut?.(character);
    body?.teleport(this.#feet);
    this.#face(this.#facing.read());
  }

  /** Call once a frame, with its length in seconds. The next update overwrites the result. */
  update(dt: number): Motion {
    const { character, camera } = this.#options, input = this.devices.poll();
    this.beforeStep?.(input);
    this.#gather();
    const bodyTime = Math.min(dt, longestStep) * (input.timeScale ?? 1);
    this.#readBody(bodyTime);
    const motion = this.#step(dt);
    const height = this.#up.dot(this.#feet);
    this.#move(motion, bodyTime);
    if (motion.mode !== "game") this.#facing.write(motion.facing, motion.frame);
    const pose = (this.pose = this.controller.placeCamera(this.#feet, this.#scene.world));
    putCamera(camera, pose);
    this.ghosts.update(dt, pose, character, this.#targets.withGroup(pose.insideTarget ?? 0));
    if (this.seat.animator) this.#animate(bodyTime, motion, this.#up.dot(this.#feet) - height, pose.pitch);
    return motion;
  }

  #gather(): void {
    const { character } = this.#options, taken = this.input.bearing?.mode === "game";
    this.world.update();
    if (!(this.up.lengthSq() > 0)) throw new RangeError("up must be a direction");
    this.#up.copy(this.up).normalize();
    this.#capsule?.up.copy(this.#up);
    character.getWorldPosition(this.#feet);
    // While the game has the body, the character leads and the rest follow.
    if (taken || this.#capsule?.mode === "game") {
      this.#capsule?.position.copy(this.#feet);
      this.controller.setFacing(this.#facing.read());
    } else if (this.#body) this.#feet.copy(this.#body.position);
    this.#direct();
  }

  #direct(): void {
    const { conversation, framed, cameras } = this, ours = (this.input.bearing ??= {});
    checkObjects(framed, "framed");
    this.#scene.cameras = this.#conversation.after(cameras, conversation);
    this.#scene.cutTo = conversation ? conversationCamera : this.cutTo;
    this.#ours.zones = this.zones;
    this.#targets.gather(this.targets, framed, conversation?.subjects ?? none);
    // With none framed, the game may list ids itself.
    if (framed.length > 0 || ours.frame === this.#framedIds) ours.frame = idsOf(framed, this.#framedIds, mostFramed);
  }

  /** The step starts from where the feet were before the ride. */
  #readBody(dt: number): void {
    const body = this.#body, carried = body?.ride?.(dt);
    if (body?.grounded !== undefined) this.input.airborne = !body.grounded && (this.#capsule?.mode ?? "walk") === "walk";
    if (carried) floorOf(carried, dt, this.#up, this.floor);
  }

  #step(dt: number): Motion {
    const { input } = this, capsule = this.#capsule;
    try {
      if (!capsule) return this.#stepWithOwnBody(dt);
      if (input.bearing?.jump) capsule.jump();
      return capsule.stepRules(dt, input, this.#scene);
    } finally {
      spend(input);
    }
  }

  #stepWithOwnBody(dt: number): Motion {
    const { input } = this, { jump, forbid } = input.bearing ?? {}, motion = this.controller.step(dt, input, this.#scene);
    if (motion.mode === "game") return motion;
    const lift = input.impulse ? this.#up.dot(input.impulse) : 0;
    if (lift) this.#body?.lift?.(lift);
    if (jump && !forbid?.jump && !forbid?.input) this.#body?.jump();
    return motion;
  }

  #move({ displacement, mode }: Motion, dt: number): void {
    const { character, move } = this.#options, body = this.#body;
    if (mode === "game" && !this.#capsule) body?.teleport(this.#feet);
    else if (body) {
      body.move(displacement, dt);
      this.#drawAt(this.#feet.copy(body.position));
    } else if (move) {
      move(displacement, dt);
      character.getWorldPosition(this.#feet);
    } else this.#drawAt(this.#feet.add(displacement));
  }

  /** A body with rules of its own tells the controller nothing of its jumps, so its speed is taken from how far it `rose`. */
  #animate(dt: number, motion: Motion, rose: number, pitch: number): void {
    const airborne = !(this.#body?.grounded ?? !this.input.airborne);
    if (dt > 0) this.seat.animate(dt, motion, airborne, this.#capsule ? motion.verticalSpeed : rose / dt, pitch);
  }

  /** On stairs the drawn body trails the real one. */
  #drawAt(feet: Vec3): void {
    const capsule = this.#capsule, smoothing = capsule && capsule.mode !== "game" ? capsule.result.smoothing : 0;
    putInWorld(this.#options.character, point.copy(feet).addScaledVector(this.#up, smoothing));
  }

  #face(facing: number): void {
    this.controller.setFacing(facing);
    this.controller.setView(facing, startingPitch);
  }

  /** The id of what a press would pick, or 0. */
  preview(): number {
    this.#options.character.getWorldPosition(this.#feet);
    return this.controller.preview(this.#scene);
  }

  /** What lies under the crosshair, and what a shot at it from `muzzle` would hit. The next call overwrites the result. */
  aim(muzzle: Vec3, world = this.#scene.world): AimResult {
    return this.controller.aim(muzzle, world);
  }

  /** To a place in the world. With a `facing` in degrees, the character and the view both arrive looking that way. */
  teleport(position: Vec3, facing?: number): void {
    this.controller.teleport(position);
    this.#body?.teleport(position);
    if (facing !== undefined) this.#face(facing);
    putInWorld(this.#options.character, position);
  }

  /** For rollback: the controller, the feet, and all of a CapsuleBody. The world and the input are the game's to keep. */
  save(): Snapshot {
    const { x, y, z } = this.#body?.position ?? this.#options.character.getWorldPosition(point);
    return this.#capsule?.save() ?? { state: this.controller.save(), feet: { x, y, z } };
  }

  load(snapshot: Snapshot): void {
    if (this.#capsule) this.#capsule.load(snapshot);
    else {
      this.controller.load(snapshot?.state);
      this.#body?.teleport(snapshot.feet);
    }
    this.#drawAt(snapshot.feet);
  }

  dispose(): void {
    this.#capsule?.runIn(undefined);
    this.ghosts.dispose();
    this.devices.dispose();
    this.controller.dispose();
  }
}

import { Group, MathUtils, Matrix4, Vector3, type Object3D, type PerspectiveCamera } from "three";
import {
  Controller, type AimResult, type CameraPose, type FixedCamera, type Input, type Motion, type Scene, type SomeSettings, type Target,
  type Vec3, type World,
} from "../index.js";
import { Keys } from "../keys.js";
import { isFlag, isObject } from "../values.js";
import { Devices, touchButtonsFor, type DevicesOptions } from "./devices.js";
import { MeshWorld } from "./mesh-world.js";

/** Collision and gravity for the character, such as a RapierBody. */
export interface Body {
  /** The feet, in the world. */
  readonly position: Vec3;
  /** Answers sight and the camera when there is no `scenery`. */
  readonly world?: World;
  /** False while it jumps or falls. */
  readonly grounded?: boolean;
  /** Goes along with its floor, before each move, and says how: a shift, and a turn to the right in degrees. */
  ride?(): { shift: Vec3; turn: number };
  move(displacement: Vec3, dt: number): void;
  jump(): void;
  /** Adds to its upward speed, for the part of an impulse that Bearing leaves out. */
  lift?(speed: number): void;
  teleport(position: Vec3): void;
  /** Is told which object it moves, so that it does not collide with that. */
  leaveOut?(character: Object3D): void;
}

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

/** What a target's object may hold in `userData.bearing`. */
export type TargetTraits = Pick<Target, "radius" | "weight" | "reach" | "group">;

const optionKeys = new Keys("ThirdPerson", ["character", "forward", "camera", "scenery", "element", "settings", "body", "move", "touch", "aim", "zoom"]);
const traitKeys = new Keys("userData.bearing", ["radius", "weight", "reach", "group"]);
const noTraits: TargetTraits = {};
const longestStep = 0.25, startingPitch = -15;
const point = new Vector3(), toParent = new Matrix4();

const isText = (value: unknown) => typeof value === "string";
const isAxis = (value: unknown) => isText(value) && /^[+-]?[xyz]$/i.test(value);
const isBody = (value: unknown) => isObject(value) && typeof value.move === "function" && typeof value.teleport === "function";
const isTouch = (value: unknown) => isFlag(value) || (isObject(value) && Object.values(value).every(isText));

/** A game may pass an object that also holds things of its own, such as a `body` from its physics. */
function addedOptions(given: ThirdPersonOptions) {
  const own = <Key extends keyof ThirdPersonOptions>(key: Key, test: (value: unknown) => boolean) =>
    (optionKeys.fits(given, key, test) ? given[key] : undefined);
  return { forward: own("forward", isAxis), body: own("body", isBody), touch: own("touch", isTouch), aim: own("aim", isFlag), zoom: own("zoom", isFlag) };
}

function putInWorld(object: Object3D, position: Vec3): void {
  object.position.copy(position);
  object.parent?.worldToLocal(object.position);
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
  readonly input: Input;
  /** Called in each update once the devices are read, so that the game's answer to a press is in the same step. */
  beforeStep: ((input: Input) => void) | undefined;
  /** The motion of what the character stands on. A body that rides fills it in. */
  readonly floor = { velocity: new Vector3(), spin: 0 };
  /** What can be locked on to, at each object's origin. A target's id is its object's id, and its traits are in `userData.bearing`. */
  targets: Object3D[] = [];
  cameras: FixedCamera[] = [];
  /** A camera's id, or 0 for the follow camera. While it is undefined the volumes choose. */
  cutTo: number | undefined;
  /** As of the last update. */
  pose: CameraPose | undefined;

  readonly #options: ThirdPersonOptions;
  readonly #body: Body | undefined;
  readonly #points: Target[] = [];
  readonly #feet = new Vector3();
  readonly #scene: Scene;
  /** The model's forward along its Z axis. */
  readonly #ahead: number;

  constructor(options: ThirdPersonOptions) {
    optionKeys.check(options);
    const { character, scenery, element, settings } = options, { body, touch, aim, zoom, forward = "-z" } = addedOptions(options);
    if (forward !== "-z" && forward !== "+z") throw new RangeError('forward must be "-z" or "+z"');
    if (body && options.move) throw new TypeError("give either body or move, not both");
    this.#options = options;
    this.#body = body;
    this.#ahead = forward === "+z" ? 1 : -1;
    this.controller = new Controller(settings);
    this.devices = new Devices(element, { aim, zoom, touch: touch === true && body ? { TouchJump: "Jump", ...touchButtonsFor({ aim }) } : touch });
    this.input = this.devices.input;
    this.world = new MeshWorld(scenery ?? new Group());
    this.world.ignored.add(character);
    this.world.root.updateWorldMatrix(true, false);
    this.world.root.updateMatrixWorld();
    const world = scenery ? this.world : (body?.world ?? this.world);
    this.#scene = { position: this.#feet, targets: this.#points, world, cameras: this.cameras, cutTo: undefined, floor: this.floor };

    character.rotation.reorder("YXZ");
    character.getWorldPosition(this.#feet);
    body?.leaveOut?.(character);
    body?.teleport(this.#feet);
    point.set(0, 0, this.#ahead).applyQuaternion(character.quaternion);
    if (character.parent) point.transformDirection(character.parent.matrixWorld);
    this.#face(MathUtils.radToDeg(Math.atan2(point.x, -point.z)));
  }

  /** Call once a frame, with its length in seconds. The next update overwrites the result. */
  update(dt: number): Motion {
    const input = this.devices.poll();
    this.beforeStep?.(input);
    this.#gather();
    const bodyTime = Math.min(dt, longestStep) * (input.timeScale ?? 1);
    this.#readBody(input, bodyTime);
    const motion = this.#step(dt, input);
    this.#move(motion.displacement, bodyTime);
    this.#turn(motion.facing);
    this.#show((this.pose = this.controller.placeCamera(this.#feet, this.#scene.world)));
    return motion;
  }

  #gather(): void {
    this.world.update();
    this.#options.character.getWorldPosition(this.#feet);
    if (this.#body) this.#feet.copy(this.#body.position);
    this.#points.length = this.targets.length;
    for (let i = 0; i < this.targets.length; i++) {
      const target = (this.#points[i] ??= { id: 0, position: new Vector3() });
      const traits: TargetTraits = this.targets[i].userData.bearing ?? noTraits;
      traitKeys.check(traits);
      target.id = this.targets[i].id;
      target.radius = traits.radius;
      target.weight = traits.weight;
      target.reach = traits.reach;
      target.group = traits.group;
      this.targets[i].getWorldPosition(target.position as Vector3);
    }
    this.#scene.cameras = this.cameras;
    this.#scene.cutTo = this.cutTo;
  }

  /** The step starts from where the feet were before the ride. */
  #readBody(input: Input, dt: number): void {
    const body = this.#body, carried = body?.ride?.();
    if (body?.grounded !== undefined) input.airborne = !body.grounded;
    if (!carried) return;
    const perSecond = dt > 0 ? 1 / dt : 0;
    this.floor.velocity.copy(carried.shift).multiplyScalar(perSecond);
    this.floor.spin = carried.turn * perSecond;
  }

  #step(dt: number, input: Input): Motion {
    try {
      const motion = this.controller.step(dt, input, this.#scene);
      if (input.impulse?.y) this.#body?.lift?.(input.impulse.y);
      return motion;
    } finally {
      spend(input);
    }
  }

  #move(displacement: Vec3, dt: number): void {
    const { character, move } = this.#options, body = this.#body, { jump } = this.devices.bindings;
    if (body) {
      if (jump && this.devices.pressed(jump)) body.jump();
      body.move(displacement, dt);
      putInWorld(character, body.position);
    } else if (move) move(displacement, dt);
    else putInWorld(character, this.#feet.add(displacement));
    character.getWorldPosition(this.#feet);
  }

  /** Only the yaw is set, so a lean that the game gives the character stays. */
  #turn(facing: number): void {
    const { character } = this.#options, yaw = MathUtils.degToRad(facing);
    point.set(Math.sin(yaw), 0, -Math.cos(yaw)).multiplyScalar(this.#ahead);
    if (character.parent) point.transformDirection(toParent.copy(character.parent.matrixWorld).invert());
    character.rotation.y = Math.atan2(point.x, point.z);
  }

  #show(pose: CameraPose): void {
    const { camera } = this.#options;
    putInWorld(camera, pose.position);
    camera.up.copy(pose.up);
    camera.lookAt(point.copy(pose.position).add(pose.forward));
    if (camera.fov !== pose.fov) {
      camera.fov = pose.fov;
      camera.updateProjectionMatrix();
    }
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
    if (facing !== undefined) this.#face(facing);
    this.#body?.teleport(position);
    putInWorld(this.#options.character, position);
  }

  dispose(): void {
    this.devices.dispose();
    this.controller.dispose();
  }
}

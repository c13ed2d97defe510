import { Group, MathUtils, Matrix4, Vector3, type Object3D, type PerspectiveCamera } from "three";
import {
  Controller, type CameraPose, type FixedCamera, type Motion, type Scene, type SomeSettings, type Target, type Vec3, type World,
} from "../index.js";
import { Devices, usualTouchButtons, type DevicesOptions } from "./devices.js";
import { MeshWorld } from "./mesh-world.js";

/** Collision and gravity for the character, such as a RapierBody. */
export interface Body {
  /** The feet, in the world. */
  readonly position: Vec3;
  /** Answers sight and the camera when there is no `scenery`. */
  readonly world?: World;
  move(displacement: Vec3, dt: number): void;
  jump(): void;
  teleport(position: Vec3): void;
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

const longestStep = 0.25, startingPitch = -15;
const point = new Vector3(), toParent = new Matrix4();

function putInWorld(object: Object3D, position: Vec3): void {
  object.position.copy(position);
  object.parent?.worldToLocal(object.position);
}

/** Drives a character and a camera from the gamepad, the keyboard, the mouse and touch. */
export class ThirdPerson {
  readonly controller: Controller;
  readonly devices: Devices;
  readonly world: MeshWorld;
  /** What can be locked on to, at each object's origin. A target's id is its object's id. */
  targets: Object3D[] = [];
  cameras: FixedCamera[] = [];
  /** A camera's id, or 0 for the follow camera. While it is undefined the volumes choose. */
  cutTo: number | undefined;
  /** As of the last update. */
  pose: CameraPose | undefined;

  readonly #options: ThirdPersonOptions;
  readonly #points: Target[] = [];
  readonly #feet = new Vector3();
  readonly #scene: Scene;
  /** The model's forward along its Z axis. */
  readonly #ahead: number;

  constructor(options: ThirdPersonOptions) {
    const { character, scenery, element, settings, body, touch, forward = "-z" } = options;
    if (forward !== "-z" && forward !== "+z") throw new RangeError('forward must be "-z" or "+z"');
    if (body && options.move) throw new TypeError("give either body or move, not both");
    this.#options = options;
    this.#ahead = forward === "+z" ? 1 : -1;
    this.controller = new Controller(settings);
    this.devices = new Devices(element, { touch: touch === true && body ? { TouchJump: "Jump", ...usualTouchButtons } : touch });
    this.world = new MeshWorld(scenery ?? new Group());
    this.world.ignored.add(character);
    this.world.root.updateWorldMatrix(true, false);
    this.world.root.updateMatrixWorld();
    const world = scenery ? this.world : (body?.world ?? this.world);
    this.#scene = { position: this.#feet, targets: this.#points, world, cameras: this.cameras, cutTo: undefined };

    character.rotation.reorder("YXZ");
    character.getWorldPosition(this.#feet);
    body?.teleport(this.#feet);
    point.set(0, 0, this.#ahead).applyQuaternion(character.quaternion);
    if (character.parent) point.transformDirection(character.parent.matrixWorld);
    this.#face(MathUtils.radToDeg(Math.atan2(point.x, -point.z)));
  }

  /** Call once a frame, with its length in seconds. The next update overwrites the result. */
  update(dt: number): Motion {
    this.#gather();
    const input = this.devices.poll();
    const motion = this.controller.step(dt, input, this.#scene);
    input.lockTo = 0;
    input.unlock = false;
    this.#move(motion.displacement, Math.min(dt, longestStep));
    this.#turn(motion.facing);
    this.#show((this.pose = this.controller.placeCamera(this.#feet, this.#scene.world)));
    return motion;
  }

  #gather(): void {
    this.world.update();
    this.#options.character.getWorldPosition(this.#feet);
    if (this.#options.body) this.#feet.copy(this.#options.body.position);
    this.#points.length = this.targets.length;
    for (let i = 0; i < this.targets.length; i++) {
      const target = (this.#points[i] ??= { id: 0, position: new Vector3() });
      target.id = this.targets[i].id;
      this.targets[i].getWorldPosition(target.position as Vector3);
    }
    this.#scene.cameras = this.cameras;
    this.#scene.cutTo = this.cutTo;
  }

  #move(displacement: Vec3, dt: number): void {
    const { character, body, move } = this.#options, { jump } = this.devices.bindings;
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

  /** To a place in the world. With a `facing` in degrees, the character and the view both arrive looking that way. */
  teleport(position: Vec3, facing?: number): void {
    this.controller.teleport(position);
    if (facing !== undefined) this.#face(facing);
    this.#options.body?.teleport(position);
    putInWorld(this.#options.character, position);
  }

  dispose(): void {
    this.devices.dispose();
    this.controller.dispose();
  }
}

import { MathUtils, Vector3, type Object3D, type PerspectiveCamera } from "three";
import { Controller, type CameraPose, type FixedCamera, type Motion, type Scene, type SomeSettings, type Target, type Vec3 } from "../index.js";
import { Devices } from "./devices.js";
import { MeshWorld } from "./mesh-world.js";

export interface ThirdPersonOptions {
  /** Its origin is the feet and it faces -Z. Neither it nor the camera may have a moved or turned parent. */
  character: Object3D;
  camera: PerspectiveCamera;
  /** The meshes under this block sight and the camera. */
  scenery: Object3D;
  /** A click on this takes the pointer. */
  element: HTMLElement;
  settings?: SomeSettings;
  /** Moves the character, with the game's own collision. Left out, it goes straight through everything. */
  move?: (displacement: Vec3, dt: number) => void;
}

const lookAt = new Vector3();

/** Drives a character and a camera from the gamepad, the keyboard and the mouse. */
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
  readonly #scene: Scene;

  constructor(options: ThirdPersonOptions) {
    const { character, scenery, element, settings } = options;
    this.#options = options;
    this.controller = new Controller(settings);
    this.devices = new Devices(element);
    this.world = new MeshWorld(scenery);
    this.world.ignored.add(character);
    this.#scene = { position: character.position, targets: this.#points, world: this.world, cameras: this.cameras, cutTo: undefined };
    const facing = -MathUtils.radToDeg(character.rotation.reorder("YXZ").y);
    this.controller.setFacing(facing);
    this.controller.setView(facing, -15);
    scenery.updateMatrixWorld();
  }

  /** Call once a frame, with its length in seconds. The next update overwrites the result. */
  update(dt: number): Motion {
    const { character, camera, move } = this.#options;
    this.#points.length = this.targets.length;
    for (let i = 0; i < this.targets.length; i++) {
      const point = (this.#points[i] ??= { id: 0, position: new Vector3() });
      point.id = this.targets[i].id;
      this.targets[i].getWorldPosition(point.position as Vector3);
    }
    this.#scene.cameras = this.cameras;
    this.#scene.cutTo = this.cutTo;

    const { input } = this.devices;
    const motion = this.controller.step(dt, this.devices.poll(), this.#scene);
    input.lockTo = 0;
    input.unlock = false;
    if (move) move(motion.displacement, Math.min(dt, 0.25));
    else character.position.add(motion.displacement);
    character.rotation.y = -MathUtils.degToRad(motion.facing);

    const pose = (this.pose = this.controller.placeCamera(character.position, this.world));
    camera.position.copy(pose.position);
    camera.up.copy(pose.up);
    camera.lookAt(lookAt.copy(pose.position).add(pose.forward));
    if (camera.fov !== pose.fov) {
      camera.fov = pose.fov;
      camera.updateProjectionMatrix();
    }
    return motion;
  }

  /** The id of what a press would pick, or 0. */
  preview(): number {
    return this.controller.preview(this.#scene);
  }

  teleport(position: Vec3): void {
    this.controller.teleport(position);
    this.#options.character.position.copy(position);
  }

  dispose(): void {
    this.devices.dispose();
    this.controller.dispose();
  }
}

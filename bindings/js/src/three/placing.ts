// Putting objects in the world, whatever their parents' transforms.
import { MathUtils, Matrix4, Quaternion, Vector3, type Object3D, type PerspectiveCamera } from "three";
import type { CameraPose, Quat, Vec3 } from "../index.js";

const point = new Vector3(), toParent = new Matrix4(), tilt = new Quaternion(), turn = new Quaternion(), yAxis = new Vector3(0, 1, 0);

export function putInWorld(object: Object3D, position: Vec3): void {
  object.position.copy(position);
  object.parent?.worldToLocal(object.position);
}

export function putCamera(camera: PerspectiveCamera, pose: CameraPose): void {
  putInWorld(camera, pose.position);
  camera.up.copy(pose.up);
  camera.lookAt(point.copy(pose.position).add(pose.forward));
  if (camera.fov !== pose.fov) {
    camera.fov = pose.fov;
    camera.updateProjectionMatrix();
  }
}

/** A character's rotation as a facing in degrees, which is measured in the axes that a step's `frame` gives. */
export class Facing {
  readonly #character: Object3D;
  /** The model's forward along its Z axis. */
  readonly #ahead: number;
  readonly #frame = new Quaternion();

  constructor(character: Object3D, forward: "-z" | "+z") {
    this.#character = character;
    this.#ahead = forward === "+z" ? 1 : -1;
    character.rotation.reorder("YXZ");
  }

  read(): number {
    const { quaternion, parent } = this.#character;
    point.set(0, 0, this.#ahead).applyQuaternion(quaternion);
    if (parent) point.transformDirection(parent.matrixWorld);
    point.applyQuaternion(tilt.copy(this.#frame).invert());
    return MathUtils.radToDeg(Math.atan2(point.x, -point.z));
  }

  /** While up is +Y only the yaw is set, so a lean that the game gives the character stays. */
  write(facing: number, { x, y, z, w }: Quat): void {
    const character = this.#character, { parent } = character, yaw = MathUtils.degToRad(facing), wasTilted = this.#frame.w !== 1;
    this.#frame.set(x, y, z, w);
    point.set(Math.sin(yaw), 0, -Math.cos(yaw)).multiplyScalar(this.#ahead);
    if (w !== 1 || wasTilted) {
      character.quaternion.multiplyQuaternions(this.#frame, turn.setFromAxisAngle(yAxis, Math.atan2(point.x, point.z)));
      if (parent) character.quaternion.premultiply(parent.getWorldQuaternion(turn).invert());
      return;
    }
    if (parent) point.transformDirection(toParent.copy(parent.matrixWorld).invert());
    character.rotation.y = Math.atan2(point.x, point.z);
  }
}

// A model's joints: finding them, sampling them through a clip, and turning them.
import { AnimationClip, AnimationMixer, Box3, PropertyBinding, Quaternion, Vector3, type Bone, type KeyframeTrack, type Object3D } from "three";
import { modelJointNames, type AnimatedPose, type ModelFit, type ModelJoint } from "../../generated/structs.js";
import { clipMoments, type Chooser } from "./chooser.js";

const turned = [["spine", "spineTurn"], ["chest", "chestTurn"], ["head", "headTurn"]] as const;
const above = new Quaternion(), turn = new Quaternion();

function isUnder(node: Object3D | null | undefined, top: Object3D | undefined): boolean {
  while (node && node !== top) node = node.parent;
  return Boolean(node);
}

/** Make it while `space`, which holds the model, has no parent. `size` is the scale that it will be shown at. */
export class Skeleton {
  readonly #space: Object3D;
  readonly #size: number;
  readonly #joints: (Object3D | undefined)[];
  /** The joints that are turned, as the mixer left them. */
  readonly #kept: { node: Object3D; key: (typeof turned)[number][1]; mixed: Quaternion }[];

  constructor(space: Object3D, size: number, chooser: Chooser, fit: Partial<ModelFit>) {
    this.#space = space;
    this.#size = size;
    const all: Object3D[] = [];
    for (const child of space.children) child.traverse((node) => all.push(node));
    const bones = all.filter((node) => (node as Bone).isBone), nodes = bones.length > 0 ? bones : all;
    // The loader takes dots and colons out of names, and keeps the file's own beside them.
    const names = nodes.map((node) => String(node.userData.name ?? node.name));
    const parents = nodes.map(({ parent }) => {
      while (parent && !nodes.includes(parent)) parent = parent.parent;
      return parent ? nodes.indexOf(parent) : -1;
    });
    const places = nodes.map((node) => this.#place(node));
    this.#joints = chooser.setModel(names, parents, places, fit).map((index) => nodes[index]);
    // A skin's bounds take long to find, so they are left until the bones fail to show the height.
    if (!this.joint("head") || !this.joint("left_foot")) {
      space.updateMatrixWorld(true);
      chooser.setModel(names, parents, places, { ...fit, meshHeight: new Box3().setFromObject(space).getSize(new Vector3()).y * size });
    }
    this.#kept = turned.flatMap(([joint, key]) => {
      const node = this.joint(joint);
      return node ? [{ node, key, mixed: node.quaternion.clone() }] : [];
    });
  }

  joint(name: ModelJoint): Object3D | undefined {
    return this.#joints[modelJointNames.indexOf(name)];
  }

  #place(node: Object3D | undefined): Vector3 {
    return node ? node.getWorldPosition(new Vector3()).multiplyScalar(this.#size) : new Vector3();
  }

  /** The node that a track moves, if the model has it. */
  nodeOf(track: KeyframeTrack): Object3D | undefined {
    return (PropertyBinding.findNode(this.#space, PropertyBinding.parseTrackName(track.name).nodeName) as Object3D | null) ?? undefined;
  }

  isUpper(track: KeyframeTrack): boolean {
    return isUnder(this.nodeOf(track), this.joint("spine"));
  }

  /** Every joint's place at each moment of a clip. The model is left as it was. */
  sample({ name, duration, tracks }: AnimationClip): Vector3[] {
    const moving = tracks.filter((track) => {
      const node = this.nodeOf(track);
      return node && this.#joints.some((joint) => isUnder(joint, node));
    });
    const mixer = new AnimationMixer(this.#space), action = mixer.clipAction(new AnimationClip(name, duration, moving)).play();
    const samples: Vector3[] = [];
    for (let moment = 0; moment < clipMoments; moment++) {
      action.time = (duration * moment) / (clipMoments - 1);
      mixer.update(0);
      for (const joint of this.#joints) samples.push(this.#place(joint));
    }
    mixer.stopAllAction();
    return samples;
  }

  /** The mixer writes only what has changed, so it must find the joints as it left them. */
  unturn(): void {
    for (let i = this.#kept.length - 1; i >= 0; i--) this.#kept[i].node.quaternion.copy(this.#kept[i].mixed);
  }

  turn(pose: AnimatedPose): void {
    for (const { node, key, mixed } of this.#kept) {
      mixed.copy(node.quaternion);
      above.identity();
      for (let each = node.parent; each && each !== this.#space; each = each.parent) above.premultiply(each.quaternion);
      const { x, y, z, w } = pose[key];
      node.quaternion.premultiply(above).premultiply(turn.set(x, y, z, w)).premultiply(above.invert());
    }
  }
}

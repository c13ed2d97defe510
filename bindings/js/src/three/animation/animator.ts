import { Group, Vector3, type AnimationClip, type Object3D, type SkinnedMesh } from "three";
import { clipRoleNames, type AnimatorInput, type ClipRole, type ModelJoint } from "../../generated/structs.js";
import { Keys } from "../../keys.js";
import { completeSettings } from "../../settings.js";
import { ThirdPerson } from "../third-person.js";
import { Chooser, findClips } from "./chooser.js";
import { Layers } from "./layers.js";
import { Skeleton } from "./skeleton.js";

export type { AnimatorInput, ClipRole, ModelJoint };

export interface AnimatorOptions {
  /** A clip's name for a role, or null for none. The other roles are found by name. */
  clips?: Partial<Record<ClipRole, string | null>>;
  /** The way that the model faces, if its legs do not show it. */
  forward?: keyof typeof directions;
  /** Does not scale a model that is under half or over twice the body's height. */
  keepSize?: boolean;
  /** Does not warn of what the model lacks. */
  quiet?: boolean;
}

export interface ActionOptions {
  /** The legs carry on. */
  upperBody?: boolean;
  loop?: boolean;
  /** It stays in its last pose until stop(). */
  hold?: boolean;
  /** Times its own speed. */
  rate?: number;
}

const directions = { "+x": new Vector3(1, 0, 0), "-x": new Vector3(-1, 0, 0), "+z": new Vector3(0, 0, 1), "-z": new Vector3(0, 0, -1) };
const optionKeys = new Keys("Animator", ["clips", "forward", "keepSize", "quiet"]);
const roleKeys = new Keys("Animator's clips", clipRoleNames);
const atRest = {};
/** The lists of clips of the models that have been warned of. */
const warned = new WeakSet<object>();
/** The animator that has each model. */
const wearers = new WeakMap<Object3D, Animator>();
/** An owner that is scaled by more than this, up or down, converts units and is no giant or dwarf. */
const mostStature = 20;

/** With no body to go by, it is a person at its owner's scale. */
function personHeight(size: number): number {
  // A tiny one may be about to grow, so nothing is fitted to it.
  if (size < 1 / mostStature) return 0;
  return completeSettings().body.height * (size <= mostStature ? size : 1);
}

/** Throws unless the model can go in the character, in place of the animator `last`. */
function checkFree(model: Object3D, character: Object3D, last: unknown): void {
  const advice = "make each copy with SkeletonUtils.clone, before the original is animated";
  if (wearers.has(model) && wearers.get(model) !== last) throw new Error(`another Animator has this model; ${advice}`);
  if (last && model !== character && wearers.get(character) === last) {
    throw new Error("the player's character is itself a model, so it cannot take another; make the character a Group");
  }
  const nodes = new Set<Object3D>();
  model.traverse((node) => nodes.add(node));
  for (const node of nodes) {
    if ((node as SkinnedMesh).skeleton?.bones.some((bone) => !nodes.has(bone))) throw new Error(`this model's skin has another model's bones; ${advice}`);
  }
}

/** Plays a rigged model's clips to suit what its character does. */
export class Animator {
  /** The name of each role's clip. */
  readonly clips: Readonly<Partial<Record<ClipRole, string>>>;
  /** What the model lacks, and what is done about it. */
  readonly lacks: readonly string[];

  readonly #animations: readonly AnimationClip[];
  readonly #chooser = new Chooser();
  /** It faces -Z, whichever way the character does. */
  readonly #mount = new Group();
  /** Holds the model, and is posed by the core. */
  readonly #space = new Group();
  readonly #model: Object3D;
  readonly #size: number;
  readonly #skeleton: Skeleton;
  readonly #layers: Layers;
  readonly #player: ThirdPerson | undefined;

  /** Puts the model in a player's character, where `player.update` animates it. Or in any object that faces -Z, for you to update. */
  constructor(gltf: { scene: Object3D; animations: readonly AnimationClip[] }, owner: ThirdPerson | Object3D, options: AnimatorOptions = {}) {
    if (!gltf?.scene?.isObject3D || !Array.isArray(gltf.animations)) throw new TypeError("gltf must have a scene and animations, as GLTFLoader gives");
    const player = owner instanceof ThirdPerson ? owner : undefined, character = owner instanceof ThirdPerson ? owner.seat.character : owner;
    if (!character?.isObject3D) throw new TypeError("owner must be a ThirdPerson or an Object3D");
    optionKeys.check(options);
    if (options.forward && !(options.forward in directions)) throw new RangeError(`forward must be one of ${Object.keys(directions).join(", ")}`);
    this.#animations = gltf.animations;
    this.#player = player;
    const chosen = this.#choose(options.clips ?? {});
    this.clips = Object.fromEntries(chosen.flatMap((clip, role) => (clip < 0 ? [] : [[clipRoleNames[role], gltf.animations[clip].name]])));

    const last = player?.seat.animator;
    checkFree(gltf.scene, character, last);
    this.#model = gltf.scene;
    // The last one stays until this model has been measured, unless it is in the way.
    if (gltf.scene === character || wearers.has(gltf.scene)) last?.dispose();
    for (const part of gltf.scene === character ? [...character.children] : [gltf.scene]) this.#space.add(part);
    this.#size = Math.abs(character.getWorldScale(new Vector3()).y) || 1;
    const body = player?.controller.settings.body;
    this.#skeleton = new Skeleton(this.#space, this.#size, this.#chooser, {
      bodyHeight: options.keepSize ? 0 : body?.height ?? personHeight(this.#size),
      swimDepth: body?.swim_depth, forward: options.forward && directions[options.forward],
    });
    chosen.forEach((clip, role) => {
      if (clip >= 0) this.#chooser.setClip(role, clip, gltf.animations[clip].duration, this.#skeleton.sample(gltf.animations[clip]));
    });
    this.#layers = new Layers(this.#space, gltf.animations, this.#skeleton);
    if (player?.seat.forward === "+z") this.#mount.rotation.y = Math.PI;
    character.add(this.#mount.add(this.#space));
    last?.dispose();
    wearers.set(gltf.scene, this);
    if (player) player.seat.animator = this;
    this.update(0);

    this.lacks = this.#chooser.lacks();
    if (options.quiet || this.lacks.length === 0 || warned.has(gltf.animations)) return;
    warned.add(gltf.animations);
    console.warn(`Bearing plays this model as well as it can. ${this.lacks.join(" ")}`);
  }

  #choose(byHand: NonNullable<AnimatorOptions["clips"]>): number[] {
    roleKeys.check(byHand);
    return findClips(this.#animations.map(({ name }) => name)).map((found, role) => {
      const name = byHand[clipRoleNames[role]];
      return name === undefined ? found : name === null ? -1 : this.#indexOf(name);
    });
  }

  #indexOf(name: string): number {
    const names = this.#animations.map((clip) => clip.name);
    if (!names.includes(name)) throw new RangeError(`the model has no clip named ${name}; it has ${names.join(", ") || "none"}`);
    return names.indexOf(name);
  }

  /** Whether an action is playing. */
  get acting(): boolean {
    return this.#chooser.pose.acting;
  }

  /** A bone that was found, such as the hand to put a sword in. */
  joint(name: ModelJoint): Object3D | undefined {
    return this.#skeleton.joint(name);
  }

  /** Plays a clip over the rest, in place of any other action. */
  play(name: string, options: ActionOptions = {}): void {
    const clip = this.#indexOf(name);
    this.#chooser.play({ ...options, clip, duration: this.#animations[clip].duration });
  }

  /** Fades the action out. */
  stop(): void {
    this.#chooser.play({ clip: -1 });
  }

  /** For a character that is not a player's: call it each frame, with what the character is doing. */
  update(dt: number, doing: Partial<AnimatorInput> = atRest): void {
    const pose = this.#chooser.step(dt, doing), { x, y, z, w } = pose.rotation;
    this.#skeleton.unturn();
    this.#layers.play(pose);
    this.#skeleton.turn(pose);
    this.#space.position.copy(pose.offset).divideScalar(this.#size);
    this.#space.quaternion.set(x, y, z, w);
    this.#space.scale.setScalar(pose.scale);
  }

  /** Takes the model out of the character, in its rest pose. One that is itself the character stays. */
  dispose(): void {
    if (wearers.get(this.#model) !== this) return;
    wearers.delete(this.#model);
    if (this.#player?.seat.animator === this) this.#player.seat.animator = undefined;
    this.#skeleton.unturn();
    this.#layers.stop();
    this.#mount.removeFromParent();
    for (const part of [...this.#space.children]) if (part !== this.#model) this.#model.add(part);
    this.#space.clear();
    this.#chooser.dispose();
  }
}

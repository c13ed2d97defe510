// Plays the core's layers on three's mixer.
import { AnimationClip, AnimationMixer, type AnimationAction, type Object3D } from "three";
import type { AnimatedPose } from "../../generated/structs.js";
import type { Skeleton } from "./skeleton.js";

/** The mixer has no masks, so a clip is played as its two halves. */
interface Halves { lower: AnimationAction; upper: AnimationAction }

function show(action: AnimationAction, time: number, weight: number): void {
  action.time = time;
  action.weight = weight;
  action.enabled = weight > 0;
}

export class Layers {
  readonly #mixer: AnimationMixer;
  readonly #clips: readonly AnimationClip[];
  readonly #skeleton: Skeleton;
  /** For each clip, as many as have been in use at once. */
  readonly #made: Halves[][];
  readonly #shown: Halves[] = [];
  #count = 0;

  constructor(root: Object3D, clips: readonly AnimationClip[], skeleton: Skeleton) {
    this.#mixer = new AnimationMixer(root);
    this.#clips = clips;
    this.#skeleton = skeleton;
    this.#made = clips.map(() => []);
  }

  play({ layers, layerCount }: AnimatedPose): void {
    for (let i = 0; i < this.#count; i++) this.#shown[i].lower.enabled = this.#shown[i].upper.enabled = false;
    this.#count = layerCount;
    for (let i = 0; i < layerCount; i++) {
      const { clip, time, weight, upperWeight } = layers[i];
      let earlier = 0;
      for (let j = 0; j < i; j++) if (layers[j].clip === clip) earlier++;
      const halves = (this.#shown[i] = this.#made[clip][earlier] ??= this.#split(this.#clips[clip]));
      show(halves.lower, time, weight);
      show(halves.upper, time, upperWeight);
    }
    this.#mixer.update(0);
  }

  #split({ name, duration, tracks }: AnimationClip): Halves {
    const skeleton = this.#skeleton, moving = tracks.filter((track) => skeleton.nodeOf(track));
    const half = (upper: boolean) =>
      this.#mixer.clipAction(new AnimationClip(name, duration, moving.filter((track) => skeleton.isUpper(track) === upper))).play();
    return { lower: half(false), upper: half(true) };
  }

  /** Back to the rest pose. */
  stop(): void {
    this.#mixer.stopAllAction();
  }
}

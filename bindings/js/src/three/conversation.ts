import type { Object3D } from "three";
import type { FixedCamera } from "../index.js";
import { Keys } from "../keys.js";
import { zero } from "../values.js";
import { checkObjects, idsOf } from "./targets.js";

/** A camera that finds its own place to show the character and up to 8 objects, each at its origin. */
export interface Conversation extends Pick<FixedCamera, "fov" | "blend" | "blendOut" | "ease"> {
  subjects: readonly Object3D[];
}

/** What `motion.camera` is while a conversation is shown. */
export const conversationCamera = 2 ** 31 - 1;

const keys = new Keys("a conversation", ["subjects", "fov", "blend", "blendOut", "ease"]);

/** Lists a conversation's camera after the game's own. It stays listed afterwards, since a camera that goes is cut from. */
export class ConversationCamera {
  readonly #subjects: number[] = [];
  readonly #camera: FixedCamera = { id: conversationCamera, position: zero, bearing: { subjects: this.#subjects } };
  readonly #all: FixedCamera[] = [];

  after(cameras: readonly FixedCamera[], conversation: Conversation | undefined): readonly FixedCamera[] {
    const all = this.#all;
    if (conversation) this.#take(conversation);
    if (this.#subjects.length === 0) return cameras;
    for (let i = 0; i < cameras.length; i++) all[i] = cameras[i];
    all[cameras.length] = this.#camera;
    all.length = cameras.length + 1;
    return all;
  }

  #take(conversation: Conversation): void {
    const camera = this.#camera;
    keys.check(conversation);
    checkObjects(conversation.subjects, "a conversation's subjects");
    idsOf(conversation.subjects, this.#subjects);
    // With no subjects it would be a camera at the origin. It names one that is not there, so the step says why it is not shown.
    if (this.#subjects.length === 0) this.#subjects.push(conversationCamera);
    ({ fov: camera.fov, blend: camera.blend, blendOut: camera.blendOut, ease: camera.ease } = conversation);
  }
}

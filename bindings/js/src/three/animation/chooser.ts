// The core's animator, which chooses the clips, their weights and their times.
import * as layouts from "../../generated/layouts.js";
import * as c from "../../generated/structs.js";
import { allocate, allocateSized, check, core, error, heap } from "../../memory.js";
import { writeVec3, type Vec3 } from "../../values.js";

/** A clip is measured at this many even moments, from its very start to its very end. */
export const clipMoments = 65;

const given = allocate(layouts.slot), posed = allocateSized(layouts.animatedPose), found = allocateSized(layouts.modelJoints);
const forgotten = new FinalizationRegistry<number>((at) => core.free(at));

/** Copies of arrays in WebAssembly's memory, for the length of some calls. */
class Loan {
  readonly #blocks: number[] = [];

  static during<Result>(work: (loan: Loan) => Result): Result {
    const loan = new Loan();
    try {
      return work(loan);
    } finally {
      for (const at of loan.#blocks) core.free(at);
    }
  }

  #take(bytes: number): number {
    this.#blocks.push(allocate(bytes + 1));
    return this.#blocks[this.#blocks.length - 1];
  }

  integers(values: readonly number[]): number {
    const at = this.#take(4 * values.length);
    heap.i32.set(values, at >>> 2);
    return at;
  }

  texts(values: readonly string[]): number {
    return this.integers(values.map((text) => {
      const bytes = new TextEncoder().encode(text), at = this.#take(bytes.length);
      heap.u8.set(bytes, at);
      return at;
    }));
  }

  points(values: readonly Vec3[]): number {
    const { size } = layouts.vec3, at = this.#take(size * values.length);
    values.forEach((point, i) => writeVec3(at + size * i, point));
    return at;
  }
}

/** For each role, the index of the plainest name, or -1. */
export function findClips(names: readonly string[]): number[] {
  return Loan.during((loan) => {
    const at = loan.texts(names);
    return c.clipRoleNames.map((_, role) => core.brg_find_clip(role, at, names.length));
  });
}

export class Chooser {
  readonly pose = c.newAnimatedPose();
  #at = allocate(core.brg_animator_size());

  constructor() {
    forgotten.register(this, this.#at, this);
  }

  /** Gives each joint's index among the bones, or -1. */
  setModel(names: readonly string[], parents: readonly number[], positions: readonly Vec3[], fit: Partial<c.ModelFit>): number[] {
    c.writeModelFit(given, fit);
    check(Loan.during((loan) =>
      core.brg_animator_init(this.#self(), loan.texts(names), loan.integers(parents), loan.points(positions), names.length, given, found, error)));
    return c.readModelJoints(found, c.newModelJoints()).bones;
  }

  setClip(role: number, clip: number, duration: number, samples: readonly Vec3[]): void {
    check(Loan.during((loan) => core.brg_animator_set_clip(this.#self(), role, clip, duration, loan.points(samples), samples.length, error)));
  }

  lacks(): string[] {
    const texts: string[] = [];
    for (let at; (at = core.brg_animator_lack(this.#self(), texts.length)) !== 0;) {
      texts.push(new TextDecoder().decode(heap.u8.slice(at, heap.u8.indexOf(0, at))));
    }
    return texts;
  }

  play(action: Partial<c.ClipAction>): void {
    c.writeClipAction(given, action);
    check(core.brg_animator_play(this.#self(), given, error));
    this.pose.acting = action.clip !== -1;
  }

  step(dt: number, input: Partial<c.AnimatorInput>): c.AnimatedPose {
    c.writeAnimatorInput(given, input);
    check(core.brg_animator_step(this.#self(), dt, given, posed, error));
    return c.readAnimatedPose(posed, this.pose);
  }

  dispose(): void {
    forgotten.unregister(this);
    core.free(this.#at);
    this.#at = 0;
  }

  #self(): number {
    if (this.#at === 0) throw new Error("this animator has been disposed");
    return this.#at;
  }
}

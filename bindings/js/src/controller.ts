import * as c from "./generated/structs.js";
import * as handle from "./handle.js";
import * as memory from "./memory.js";
import type { Vec3 } from "./memory.js";
import type { Scene, World } from "./scene.js";

// The files on a step's path copy their imports into constants, which V8 folds. An import is
// loaded and checked again at every use.
const { cameraPoseLayout, motionLayout, readCameraPose, readMotion, writeInput } = c;
const { inputAt, needed, resultAt } = handle;
const { check, core, error, writeVec3 } = memory;
const { brg_step, brg_place_camera } = core;

/** Every feature together. Each frame: step(), move the body, then placeCamera(). */
export class Controller extends handle.Handle {
  readonly #motion = c.newMotion();
  readonly #pose = c.newCameraPose();

  /** The result is overwritten by the next step. A `dt` of 0 is a pause. */
  step(dt: number, input: Partial<c.Input>, scene: Scene): c.Motion {
    const at = this.begin(motionLayout.size);
    writeInput(at + inputAt, needed(input, "input"));
    this.scene.write(scene);
    this.finish(brg_step(at, dt, at + inputAt, this.sceneForCall(), at + resultAt, error));
    return readMotion(at + resultAt, this.#motion);
  }

  /** Call after each step, once the game has moved the character. The next call overwrites the result. */
  placeCamera(position: Vec3, world?: World): c.CameraPose {
    const at = this.begin(cameraPoseLayout.size);
    this.scene.place(position, world);
    this.finish(brg_place_camera(at, this.sceneForCall(), at + resultAt, error));
    return readCameraPose(at + resultAt, this.#pose);
  }

  /** The target that a press would pick, or 0. `why` is filled with each target's verdict. */
  preview(scene: Scene, why?: c.Candidate[]): number {
    const at = this.begin();
    this.scene.write(scene);
    const count = scene.targets?.length ?? 0, room = this.roomFor(why, count);
    this.finish(core.brg_preview(at, this.sceneForCall(), at + resultAt, room, error));
    return this.picked(why, count);
  }

  /** Says that the character has been put somewhere else. The next pose is a cut. */
  teleport(position: Vec3): void {
    const at = this.begin();
    writeVec3(at + inputAt, needed(position, "position"));
    check(core.brg_teleport(at, at + inputAt, error));
  }

  /** Says that `shift` has been added to every position in the world. */
  shiftOrigin(shift: Vec3): void {
    const at = this.begin();
    writeVec3(at + inputAt, needed(shift, "shift"));
    check(core.brg_shift_origin(at, at + inputAt, error));
  }
}

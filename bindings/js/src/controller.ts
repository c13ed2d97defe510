import * as layouts from "./generated/layouts.js";
import { Methods } from "./generated/methods.js";
import * as c from "./generated/structs.js";
import { core, error } from "./memory.js";
import type { Scene, World } from "./scene.js";
import { needed, type Vec3 } from "./values.js";

/** Every feature together. Each frame: step(), move the body, then placeCamera(). */
export class Controller extends Methods {
  readonly #motion = c.newMotion();
  readonly #pose = c.newCameraPose();

  /** The result is overwritten by the next step. A `dt` of 0 is a pause. */
  step(dt: number, input: Partial<c.Input>, scene: Scene): c.Motion {
    const at = this.begin(), given = this.slot(0), result = this.slot(1, layouts.motion.size);
    c.writeInput(given, needed(input, "input"));
    this.scene.write(scene);
    this.finish(core.brg_step(at, dt, given, this.sceneForCall(), result, error));
    return c.readMotion(result, this.#motion);
  }

  /** Call after each step, once the game has moved the character. The next call overwrites the result. */
  placeCamera(position: Vec3, world?: World): c.CameraPose {
    const at = this.begin(), result = this.slot(0, layouts.cameraPose.size);
    this.scene.place(position, world);
    this.finish(core.brg_place_camera(at, this.sceneForCall(), result, error));
    return c.readCameraPose(result, this.#pose);
  }

  /** The target that a press would pick, or 0. `why` is filled with each target's verdict. */
  preview(scene: Scene, why?: c.Candidate[]): number {
    const at = this.begin(), result = this.slot(0);
    this.scene.write(scene);
    const count = scene.targets?.length ?? 0, room = this.roomFor(why, count);
    this.finish(core.brg_preview(at, this.sceneForCall(), result, room, error));
    return this.picked(result, why, count);
  }
}

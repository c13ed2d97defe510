import * as c from "./generated/structs.js";
import { extraAt, Handle, inputAt, needed, resultAt } from "./handle.js";
import { check, core, error, heap, writeVec3, type Vec3 } from "./memory.js";
import type { OwnCamera, Scene } from "./scene.js";

type SeenScene = Scene & { ownCamera: OwnCamera };

/** Each feature alone, for a game that keeps some of the work. Each has its own state, and its own reused result. */
export class Features extends Handle {
  readonly #move = c.newMoveResult();
  readonly #strafe = c.newStrafeResult();
  readonly #gait = c.newGait();
  readonly #orbit = c.newOrbitResult();
  readonly #cuts = c.newCutResult();
  readonly #lock = c.newLockResult();
  readonly #fixed = { ...c.newCameraChoice(), pose: c.newCameraPose() };
  readonly #follow = c.newCameraPose();

  #step<Input>(call: (typeof core)[string], dt: number, write: (at: number, input: Input) => void, input: Input, size: number): number {
    const at = this.begin(size);
    write(at + inputAt, needed(input, "input"));
    check(call(at, dt, at + inputAt, at + resultAt, error));
    return at + resultAt;
  }

  stepMove(dt: number, input: Partial<c.MoveInput>): c.MoveResult {
    return c.readMoveResult(this.#step(core.brg_step_move, dt, c.writeMoveInput, input, c.moveResultLayout.size), this.#move);
  }

  stepStrafe(dt: number, input: Partial<c.StrafeInput>): c.StrafeResult {
    return c.readStrafeResult(this.#step(core.brg_step_strafe, dt, c.writeStrafeInput, input, c.strafeResultLayout.size), this.#strafe);
  }

  stepGait(dt: number, input: Partial<c.GaitInput>): c.Gait {
    return c.readGait(this.#step(core.brg_step_gait, dt, c.writeGaitInput, input, c.gaitLayout.size), this.#gait);
  }

  stepOrbit(dt: number, input: Partial<c.OrbitInput>): c.OrbitResult {
    return c.readOrbitResult(this.#step(core.brg_step_orbit, dt, c.writeOrbitInput, input, c.orbitResultLayout.size), this.#orbit);
  }

  stepCuts(dt: number, input: Partial<c.CutInput>): c.CutResult {
    return c.readCutResult(this.#step(core.brg_step_cuts, dt, c.writeCutInput, input, c.cutResultLayout.size), this.#cuts);
  }

  stepLock(dt: number, input: Partial<c.Input>, chooser: Partial<c.Chooser>, scene: SeenScene): c.LockResult {
    const at = this.begin(c.lockResultLayout.size);
    c.writeInput(at + inputAt, needed(input, "input"));
    c.writeChooser(at + extraAt, needed(chooser, "chooser"));
    this.scene.write(scene);
    this.finish(core.brg_step_lock(at, dt, at + inputAt, at + extraAt, this.sceneForCall(), at + resultAt, error));
    return c.readLockResult(at + resultAt, this.#lock);
  }

  /** The target that a press would pick, or 0. `why` is filled with each target's verdict. */
  pickTarget(chooser: Partial<c.Chooser>, scene: SeenScene, why?: c.Candidate[]): number {
    const at = this.begin();
    c.writeChooser(at + extraAt, needed(chooser, "chooser"));
    this.scene.write(scene);
    const count = scene.targets?.length ?? 0, room = this.roomFor(why, count);
    this.finish(core.brg_pick_target(at, at + extraAt, this.sceneForCall(), at + resultAt, room, error));
    return this.picked(why, count);
  }

  /** `travel` is how far the character has moved since the last call. */
  stepFixedCameras(travel: Vec3, scene: Scene): c.CameraChoice & { pose: c.CameraPose } {
    const at = this.begin(c.cameraChoiceLayout.size);
    writeVec3(at + inputAt, needed(travel, "travel"));
    heap.u32[(at + extraAt) >> 2] = c.cameraPoseLayout.size;
    this.scene.write(scene);
    this.finish(core.brg_step_fixed_cameras(at, at + inputAt, this.sceneForCall(), at + resultAt, at + extraAt, error));
    c.readCameraChoice(at + resultAt, this.#fixed);
    c.readCameraPose(at + extraAt, this.#fixed.pose);
    return this.#fixed;
  }

  stepFollowCamera(dt: number, input: Partial<c.FollowCameraInput>, scene: Scene): c.CameraPose {
    const at = this.begin(c.cameraPoseLayout.size);
    c.writeFollowCameraInput(at + inputAt, needed(input, "input"));
    this.scene.write(scene);
    this.finish(core.brg_step_follow_camera(at, dt, at + inputAt, this.sceneForCall(), at + resultAt, error));
    return c.readCameraPose(at + resultAt, this.#follow);
  }
}

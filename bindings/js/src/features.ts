import * as layouts from "./generated/layouts.js";
import * as c from "./generated/structs.js";
import { Handle } from "./handle.js";
import { check, core, error } from "./memory.js";
import type { OwnCamera, Scene } from "./scene.js";
import { needed, writeVec3, type Vec3 } from "./values.js";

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
    const at = this.begin(), given = this.slot(0), result = this.slot(1, size);
    write(given, needed(input, "input"));
    check(call(at, dt, given, result, error));
    return result;
  }

  stepMove(dt: number, input: Partial<c.MoveInput>): c.MoveResult {
    return c.readMoveResult(this.#step(core.brg_step_move, dt, c.writeMoveInput, input, layouts.moveResult.size), this.#move);
  }

  stepStrafe(dt: number, input: Partial<c.StrafeInput>): c.StrafeResult {
    return c.readStrafeResult(this.#step(core.brg_step_strafe, dt, c.writeStrafeInput, input, layouts.strafeResult.size), this.#strafe);
  }

  stepGait(dt: number, input: Partial<c.GaitInput>): c.Gait {
    return c.readGait(this.#step(core.brg_step_gait, dt, c.writeGaitInput, input, layouts.gait.size), this.#gait);
  }

  stepOrbit(dt: number, input: Partial<c.OrbitInput>): c.OrbitResult {
    return c.readOrbitResult(this.#step(core.brg_step_orbit, dt, c.writeOrbitInput, input, layouts.orbitResult.size), this.#orbit);
  }

  stepCuts(dt: number, input: Partial<c.CutInput>): c.CutResult {
    return c.readCutResult(this.#step(core.brg_step_cuts, dt, c.writeCutInput, input, layouts.cutResult.size), this.#cuts);
  }

  stepLock(dt: number, input: Partial<c.Input>, chooser: Partial<c.Chooser>, scene: SeenScene): c.LockResult {
    const at = this.begin(), given = this.slot(0), who = this.slot(1), result = this.slot(2, layouts.lockResult.size);
    c.writeInput(given, needed(input, "input"));
    c.writeChooser(who, needed(chooser, "chooser"));
    this.scene.write(scene);
    this.finish(core.brg_step_lock(at, dt, given, who, this.sceneForCall(), result, error));
    return c.readLockResult(result, this.#lock);
  }

  /** The target that a press would pick, or 0. `why` is filled with each target's verdict. */
  pickTarget(chooser: Partial<c.Chooser>, scene: SeenScene, why?: c.Candidate[]): number {
    const at = this.begin(), who = this.slot(0), result = this.slot(1);
    c.writeChooser(who, needed(chooser, "chooser"));
    this.scene.write(scene);
    const count = scene.targets?.length ?? 0, room = this.roomFor(why, count);
    this.finish(core.brg_pick_target(at, who, this.sceneForCall(), result, room, error));
    return this.picked(result, why, count);
  }

  /** `travel` is how far the character has moved since the last call. Only a pan with a lag needs `dt`. */
  stepFixedCameras(travel: Vec3, scene: Scene, dt = 0): c.CameraChoice & { pose: c.CameraPose } {
    const at = this.begin(), given = this.slot(0);
    const result = this.slot(1, layouts.cameraChoice.size), pose = this.slot(2, layouts.cameraPose.size);
    writeVec3(given, needed(travel, "travel"));
    this.scene.write(scene);
    this.finish(core.brg_step_fixed_cameras_over(at, dt, given, this.sceneForCall(), result, pose, error));
    c.readCameraChoice(result, this.#fixed);
    c.readCameraPose(pose, this.#fixed.pose);
    return this.#fixed;
  }

  stepFollowCamera(dt: number, input: Partial<c.FollowCameraInput>, scene: Scene): c.CameraPose {
    const at = this.begin(), given = this.slot(0), result = this.slot(1, layouts.cameraPose.size);
    c.writeFollowCameraInput(given, needed(input, "input"));
    this.scene.write(scene);
    this.finish(core.brg_step_follow_camera(at, dt, given, this.sceneForCall(), result, error));
    return c.readCameraPose(result, this.#follow);
  }
}

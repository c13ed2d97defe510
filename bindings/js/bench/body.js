// node bench/body.js COURSE plays the body's course with Bearing's mover and with Rapier's own character controller.
// COURSE is the program of tests/course. Both get Bearing's rules for jumps and modes, so only the mover differs.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { RapierBody } from "bearing-controller/rapier";
import { MathUtils, Quaternion, Vector3 } from "three";
import { playAll } from "../course/play.js";
import { cuboid, inRapier, mesh } from "../course/rapier.js";

/** Of five pairs from 0.01 to 0.05 m and 0.01 to 0.2 m, no other passed more cases. */
const offset = 0.02, leastTread = 0.05;
const kilograms = 70, zero = new Vector3();
const spent = { microseconds: 0, moves: 0 };

/** It counts the processor time of each move. */
class Ours extends RapierBody {
  runIn(controller) {
    super.runIn(controller);
    if (!controller) return;
    const move = this.moverFor(controller);
    controller.moveBody = (feet, world) => {
      const before = process.cpuUsage(), result = move(feet, world), { user, system } = process.cpuUsage(before);
      spent.microseconds += user + system;
      spent.moves++;
      return result;
    };
  }

  moverFor(controller) {
    return controller.moveBody.bind(controller);
  }
}

/** Set up as Rapier's manual advises: an offset, the slope limits, autostep, snap to ground, impulses, and gravity in each move. */
class Theirs extends Ours {
  #step;

  stepRules(dt, input, scene) {
    return (this.#step = { dt, motion: super.stepRules(dt, input, scene) }).motion;
  }

  placed() {
    // Its mover places the collider.
  }

  moverFor(controller) {
    const { physics, rapier } = this.world, { body, jump } = controller.settings, { collider, up } = this;
    const mover = physics.createCharacterController(offset), capsule = (height) => new rapier.Capsule(height / 2 - body.radius, body.radius - offset);
    mover.setMaxSlopeClimbAngle(MathUtils.degToRad(body.max_slope));
    mover.setMinSlopeSlideAngle(MathUtils.degToRad(body.max_slope));
    mover.enableAutostep(body.step_height + offset, leastTread, false);
    mover.setApplyImpulsesToDynamicBodies(true);
    mover.setCharacterMass(kilograms);
    const standing = capsule(body.height), crouched = capsule(body.crouch_height), turn = new Quaternion(), met = new rapier.CharacterCollision();
    return (feet) => {
      // With no step to make, as after a teleport, it only looks for the floor.
      const stepped = this.#step, { dt = 1 / 60, motion: { move = zero, mode = "walk", crouching, verticalSpeed = 0 } = {} } = stepped ?? {};
      this.#step = undefined;
      if (mode === "game") return controller.report({ feet });
      const shape = crouching ? crouched : standing, centre = (at, of) => at.clone().addScaledVector(up, of.halfHeight + body.radius);
      if (collider.shape !== shape) collider.setShape(shape);
      collider.setTranslation(centre(feet, shape));
      collider.setRotation(turn.setFromUnitVectors(new Vector3(0, 1, 0), up));
      mover.setUp(up);
      if (mode === "walk") mover.enableSnapToGround(body.step_height + offset);
      else mover.disableSnapToGround();
      const falls = mode === "walk" && verticalSpeed === 0 ? jump.gravity * dt * dt : 0;
      mover.computeColliderMovement(collider, up.clone().multiplyScalar(-falls).add(move));

      const moved = stepped ? mover.computedMovement() : zero;
      const contact = { feet: feet.clone().add(moved), grounded: mover.computedGrounded() && verticalSpeed <= 0 };
      for (let i = 0; i < mover.numComputedCollisions(); i++) {
        const { normal1, collider: other } = mover.computedCollision(i, met), rise = up.dot(normal1);
        if (rise > Math.cos(MathUtils.degToRad(body.max_slope))) contact.floor = { velocity: other.parent().linvel() };
        else if (rise < -0.5) contact.ceiling = true;
      }
      contact.cramped = crouching && physics.intersectionWithShape(centre(contact.feet, standing), turn, standing, undefined, undefined, collider) !== null;
      return Object.assign(controller.report(contact), { moved });
    };
  }
}

const course = process.argv[2], folder = mkdtempSync(`${tmpdir()}/bearing-course-`);
function ask(job) {
  const { stdout, stderr, status, error } = spawnSync(course, [job, folder], { encoding: "utf8" });
  if (error || status > 1) throw error ?? new Error(stderr);
  return stdout;
}

try {
  ask("write");
  console.log("| world | mover | plays passed | cases at 60 Hz, upright | a move |\n|---|---|---|---|---|");
  for (const [level, add] of [["Rapier's cuboids", cuboid], ["Rapier's triangle meshes", mesh]]) {
    for (const [name, Body] of [["Bearing", Ours], ["`KinematicCharacterController`", Theirs]]) {
      playAll(folder, inRapier(add, Body), /^kerbs/);
      spent.microseconds = spent.moves = 0;
      playAll(folder, inRapier(add, Body));
      const verdict = ask("judge"), [passed, failed] = verdict.match(/(\d+) passed, (\d+) failed/).slice(1).map(Number);
      const cases = (passed + failed) / 5, plainFailures = new Set(verdict.match(/^(?!course:)[\w-]+(?=: )/gm));
      console.log(`| ${level} | ${name} | ${passed} of ${passed + failed} | ${cases - plainFailures.size} of ${cases} | ${(spent.microseconds / spent.moves).toFixed(0)} µs |`);
      if (process.env.BEARING_VERBOSE) console.error(verdict);
    }
  }
} finally {
  rmSync(folder, { recursive: true });
}

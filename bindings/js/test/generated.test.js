// One of each kind of member and method that is generated from bearing.h.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Controller, copyPose, Features } from "bearing-controller";

const v = (x, y, z) => ({ x, y, z });
const near = (got, wanted, within = 1e-3) => assert.ok(Math.abs(got - wanted) <= within, `${got} is not ${wanted}`);
const position = v(0, 0, 0);

test("a number that is left out takes the core's default, and zero is zero", () => {
  const run = (timeScale) => new Controller({ move: { acceleration: 0 } }).step(0.125, { move: { x: 1, y: 0 }, timeScale }, { position });
  near(run(undefined).displacement.x, 0.625);
  near(run(0.5).displacement.x, 0.3125);
  near(run(0).displacement.x, 0);
});

test("each camera keeps its own track and rail", () => {
  const player = new Controller(), track = [v(0, 0, 0), v(0, 0, 9)];
  const cameras = [{ id: 1, position, rail: [v(-9, 1, 1), v(9, 1, 1)] }, { id: 2, position, track, rail: [v(-9, 4, 6), v(9, 4, 6)], blend: 0 }];
  player.step(0.1, {}, { position: v(2, 0, 0), cameras, cutTo: 2 });
  const { x, y, z } = player.placeCamera(v(2, 0, 0)).position;
  near(Math.hypot(x - 2, y - 4, z - 6), 0);
});

test("a pan with a lag closes half the way in each half-life, alone too", () => {
  const alone = new Features(), cameras = [{ id: 1, position: v(0, 1.5, 100), pans: true, lag: 0.25 }];
  const yawAt = (x, went) => alone.stepFixedCameras(v(went, 0, 0), { position: v(x, 0, 0), cameras, cutTo: 1 }, 0.25).pose.yaw;
  yawAt(0, 0);
  const wanted = (Math.atan(1 / 100) * 180) / Math.PI, first = yawAt(1, 1);
  assert.ok(first > 0 && first < 0.9 * wanted, `${first}`);
  near(wanted - yawAt(1, 0), (wanted - first) / 2);
});

test("methods take numbers, structs and a world, and give results", () => {
  const player = new Controller();
  player.turnView(30, 0);
  near(player.getDirections().viewYaw, 30);
  assert.throws(() => player.addShake({ amount: NaN }), /amount/);
  player.step(0.1, {}, { position });
  const pose = copyPose(player.placeCamera(position));
  near(player.drawCamera(pose, pose, 1, { x: 10, y: 0 }).yaw, 40);
  assert.equal(player.aim(v(0, 1, 0)).found, false);
  assert.equal(player.aim(v(0, 1, 0), { castRay: () => 0.5 }).found, true);
});

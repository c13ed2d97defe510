// The examples' figure, and variants of it as other rigs and exporters would have it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { Animator } from "bearing-controller/three";
import { Group, MathUtils } from "three";
import { clone } from "three/addons/utils/SkeletonUtils.js";
import { bearings, paces, parseModel, slide, Stage, stick } from "./rigged.js";
import { near, v } from "./support.js";

const project = fileURLToPath(new URL("../../../", import.meta.url)), folder = `${project}build/figures`;
execFileSync("python3", [`${project}tests/support/figure_variants.py`, folder]);
const load = (name) => parseModel(readFileSync(`${folder}/${name}.glb`));
const staged = async (name, ...options) => new Stage(await load(name), ...options);
const mostSlide = 0.25;

function assertPlanted(stage, directions) {
  for (const [pace, speed] of Object.entries(paces)) {
    for (const bearing of directions) {
      const found = slide(stage, speed, bearing);
      assert.ok(found < mostSlide, `a ${pace} at ${bearing}° slides by ${found}`);
    }
  }
}

function assertStandsFacingAhead(stage) {
  stage.play(1);
  assert.ok(stage.onBody("left_toe").z < stage.onBody("left_foot").z - 0.1 && stage.onBody("left_foot").x < 0, "it faces ahead");
  near(stage.onBody("head").y, 1.5, 0.15);
}

for (const name of ["figure", "rigify"]) {
  test(`the feet of the ${name} stay planted at a walk and a run in eight directions`, async () => assertPlanted(await staged(name), bearings));
}

for (const name of ["mixamo", "unreal", "vrm", "numbered", "skinless"]) {
  test(`the ${name} variant stands at a person's size, faces ahead and plants its feet`, async () => {
    const stage = await staged(name);
    assertStandsFacingAhead(stage);
    assertPlanted(stage, [-90, 135]);
  });
}

test("root motion does not take the model off the body", async () => {
  const stage = await staged("mixamo"), onBody = () => assert.ok(stage.onBody("hips").setY(0).length() < 0.45);
  stage.play(2, { move: [0, 1] }, onBody);
  stage.play(0, { move: [0, 1], dodge: true });
  stage.play(1, {}, onBody);
});

test("the character may be the model itself, or face +Z", async () => {
  const gltf = await load("figure"), stage = new Stage(gltf, {}, { character: gltf.scene, forward: "+z" });
  stage.play(1, { move: [1, 0] });
  stage.play(1);
  assert.ok(stage.place("left_toe").sub(stage.place("left_foot")).dot(stage.motion.forward) > 0.1);
});

test("each thing that the body does shows in the pose", async () => {
  const stage = await staged("figure"), height = (joint) => stage.onBody(joint).y;
  stage.play(1, { bearing: { crouch: true } });
  assert.ok(height("head") < 1, "a crouch");
  stage.play(1);
  stage.play(0, { bearing: { jump: true } });
  stage.play(0.25);
  assert.ok(height("left_toe") > 0.2, "a jump lifts a knee");
  let lowest = Infinity;
  stage.play(1.2, {}, () => (lowest = Math.min(lowest, height("hips"))));
  assert.ok(lowest < 0.8, "a landing bends the knees");
  let overturned = false;
  stage.play(0, { move: [0, 1], dodge: true });
  stage.play(1, {}, () => (overturned ||= height("head") < height("hips")));
  assert.ok(overturned, "a dodge rolls");
  stage.play(3, { move: [0, 1], bearing: { waterLevel: 2 } });
  near(stage.place("head").y, 2, 0.15);
  assert.ok(stage.onBody("head").z < stage.onBody("left_foot").z - 1, "a swimmer lies flat");
});

test("the aim holds the facing and the view's pitch, whatever the legs do", async () => {
  const stage = await staged("figure");
  /** The yaw and the pitch of the sword arm's forearm, on average. */
  function pointing(input, pitch) {
    stage.player.controller.setView(0, pitch);
    stage.play(1, { aim: true, ...input });
    const sum = v(0, 0, 0), elbow = stage.animator.joint("right_hand").parent;
    stage.play(2, { aim: true, ...input }, () => sum.add(stage.place("right_hand").sub(elbow.getWorldPosition(v(0, 0, 0)))));
    return [Math.atan2(sum.x, -sum.z), Math.asin(sum.normalize().y)].map(MathUtils.radToDeg);
  }
  const [yaw, level] = pointing({}, 0);
  for (const input of [{}, { move: [1, 0] }, { move: [-0.3, 0] }, { move: [0.7, -0.7] }, { move: [0, 1], bearing: { crouch: true } }]) {
    const found = pointing(input, 30);
    near(found[0], yaw, 6);
    near(found[1], level + 30, 6);
  }
});

test("an action takes the whole body or the part above the waist, and gives it back", async () => {
  const [plain, upper, whole] = await Promise.all([0, 1, 2].map(() => staged("figure"))), run = { move: [0, 1] };
  const apart = (stage, joint) => stage.onBody(joint).distanceTo(plain.onBody(joint)), all = (seconds) => [plain, upper, whole].forEach((each) => each.play(seconds, run));
  all(1);
  upper.animator.play("Attack_Chop", { upperBody: true });
  whole.animator.play("Attack_Chop");
  all(0.2);
  assert.ok(upper.animator.acting && apart(upper, "right_hand") > 0.4 && apart(whole, "left_foot") > 0.1);
  near(apart(upper, "left_foot"), 0);
  all(1);
  assert.ok(!upper.animator.acting);
  near(apart(upper, "right_hand") + apart(whole, "left_foot"), 0);
  assert.throws(() => plain.animator.play("Dance"), /no clip named Dance; it has Idle, Walk/);
});

// A pop is as large in a short step as in a long one, while true motion shrinks with the step.
for (const name of ["figure", "mixamo"]) {
  test(`no change of clip pops in the ${name}`, async () => {
    const stage = await staged(name), rate = 2000, joints = ["hips", "head", "left_hand", "right_hand", "left_toe", "right_toe"];
    const jump = { bearing: { jump: true } }, act = (options) => () => stage.animator.play("Roll", options), side = (bearing) => ({ strafe: true, move: stick(5, bearing) });
    const script = [
      [0.3, { move: [0, 1], sprint: true }], [0.3, side(100)], [0.3, side(125)], [0.3, side(-60)], [0.2, {}], [0, jump], [0.75, {}], [0, jump], [0.2, {}],
      [0, { ...side(180), dodge: true }], [0.41, side(180)], [0, { ...side(90), dodge: true }], [0.5, { bearing: { crouch: true } }], [0.3, { aim: true, move: [1, 0] }],
      act({ upperBody: true }), [0.1, {}], act(), [0.15, {}], act({ rate: 2 }), [0.5, {}], [0.6, { move: [0, 1], bearing: { waterLevel: 2 } }], [0.6, {}],
    ];
    let before = joints.map((joint) => stage.onBody(joint));
    for (const [index, part] of script.entries()) {
      if (!Array.isArray(part)) part();
      else stage.play(...part, () => {
        const now = joints.map((joint) => stage.onBody(joint));
        now.forEach((place, i) => assert.ok(place.distanceTo(before[i]) < 0.03, `in part ${index}, ${joints[i]} moves ${place.distanceTo(before[i])} m at once`));
        before = now;
      }, rate);
    }
  });
}

test("roles can be set by hand and listed", async () => {
  const stage = await staged("takes", { clips: { idle: "Take 1", walk: "Take 2", run: "Take 3" } });
  assert.deepEqual(stage.animator.clips, { idle: "Take 1", walk: "Take 2", run: "Take 3" });
  assertPlanted(stage, [45]);
  assert.equal((await staged("figure", { clips: { sprint: null } })).animator.clips.sprint, undefined);
  await assert.rejects(staged("takes", { clips: { idle: "Idle" } }), /no clip named Idle; it has Take 1, Take 2, Take 3/);
});

test("what a model lacks is said once", async (context) => {
  const warn = context.mock.method(console, "warn", () => {}), said = () => warn.mock.calls.map((call) => call.arguments[0]);
  new Animator(await load("figure"), new Group());
  assert.deepEqual(said(), []);
  const gltf = await load("mixamo");
  for (let i = 0; i < 2; i++) new Stage(gltf, { quiet: false }).animator.dispose();
  assert.equal(said().length, 1);
  assert.match(said()[0], /scaled down.*no swim clip.*no aim clip/);
  const stage = await staged("clipless");
  assertStandsFacingAhead(stage);
  assert.match(stage.animator.lacks.join(), /^It has no clip with a name such as Idle[^.]*\.$/);
});

test("a model with no player is fitted to a person, times its owner's scale", async () => {
  const { scene, animations } = await load("figure");
  function head(ownerScale, modelScale, options = {}) {
    const owner = new Group(), model = clone(scene);
    owner.scale.setScalar(ownerScale);
    model.scale.setScalar(modelScale);
    return new Animator({ scene: model, animations }, owner, { quiet: true, ...options }).joint("head").getWorldPosition(v(0, 0, 0)).y;
  }
  for (const [owner, model, size] of [[1, 100, 1], [1, 0.01, 1], [3, 1, 3], [0.4, 100, 0.4], [0.01, 100, 1], [0.01, 1, 0.01], [100, 1, 1]]) {
    near(head(owner, model) / size, 1.5, 0.15);
  }
  near(head(1, 100, { keepSize: true }), 150, 15);
});

test("a model serves one animator at a time, and a copy needs its own bones", async () => {
  const gltf = await load("figure"), owner = new Group(), shallow = { ...gltf, scene: gltf.scene.clone() }, first = new Animator(gltf, owner);
  for (const each of [gltf, shallow]) assert.throws(() => new Animator(each, new Group()), /SkeletonUtils\.clone/);
  assert.ok(owner.getObjectById(gltf.scene.id));
  first.dispose();
  new Animator(gltf, owner);
  first.dispose();
  assert.throws(() => new Animator(gltf, new Group()), /SkeletonUtils\.clone/);
});

test("a player's new animator takes the place of the last, unless it is refused", async () => {
  const [first, second] = [await load("figure"), await load("rigify")], stage = new Stage(first);
  const worn = () => [first, second].map(({ scene }) => Boolean(stage.character.getObjectById(scene.id)));
  assert.throws(() => new Animator(second, stage.player, { clips: { run: "Dance" } }), /no clip named/);
  assert.deepEqual(worn(), [true, false]);
  for (let i = 0; i < 2; i++) {
    stage.animator = new Animator(second, stage.player, { quiet: true });
    assert.deepEqual(worn(), [false, true]);
    assertStandsFacingAhead(stage);
  }
});

test("a model that is the character gets its parts back", async () => {
  const gltf = await load("figure"), parts = () => gltf.scene.children.map(({ id }) => id), before = parts();
  const stage = new Stage(gltf, {}, { character: gltf.scene, forward: "+z" }), other = await load("rigify");
  stage.animator.dispose();
  assert.deepEqual(parts(), before);
  new Animator(gltf, stage.player);
  assert.throws(() => new Animator(other, stage.player), /character is itself a model/);
});

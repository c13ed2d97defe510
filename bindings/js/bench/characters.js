// characters.js [MODEL.glb...] prints each model's clips, its slide, and the cost of 50 of it beside three's mixer alone.
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { Animator } from "bearing-controller/three";
import { AnimationClip, AnimationMixer, Group } from "three";
import { clone } from "three/addons/utils/SkeletonUtils.js";
import { bearings, paces, parseModel, slide, Stage } from "../test/rigged.js";

const crowd = 50, dt = 1 / 60;

/** Milliseconds a frame for each scene and its update, in the quickest of many turns. The bones are brought to where the renderer needs them. */
function race(...entrants) {
  const best = entrants.map(() => Infinity);
  for (let turn = 0; turn < 400; turn++) {
    entrants.forEach(([scene, update], i) => {
      const start = performance.now();
      update();
      scene.updateMatrixWorld();
      best[i] = Math.min(best[i], performance.now() - start);
    });
  }
  return best.map((took) => took.toFixed(2));
}

function costs({ scene: model, animations }) {
  const [ours, theirs] = [new Group(), new Group()], copies = () => Array.from({ length: crowd }, () => clone(model));
  const models = copies(), start = performance.now();
  const animators = models.map((scene) => new Animator({ scene, animations }, ours.add(new Group()).children.at(-1), { quiet: true }));
  const making = (performance.now() - start) / crowd, { run, walk } = animators[0].clips, doing = { localVelocity: { x: 2, y: 4.6 } };
  const mixers = copies().map((copy) => new AnimationMixer(theirs.add(copy).children.at(-1)));
  for (const mixer of mixers) mixer.clipAction(AnimationClip.findByName(animations, run ?? walk) ?? new AnimationClip("", 1, [])).play();
  const [animated, mixed] = race([ours, () => animators.forEach((each) => each.update(dt, doing))], [theirs, () => mixers.forEach((each) => each.update(dt))]);
  return `${crowd} running: ${animated} ms a frame, and ${mixed} with the mixer alone; ${making.toFixed(0)} ms to make each`;
}

const given = process.argv.slice(2), figure = fileURLToPath(new URL("../../../integrations/godot/example/figure.glb", import.meta.url));
for (const path of given.length > 0 ? given : [figure]) {
  const load = () => parseModel(readFileSync(path)), stage = new Stage(await load()), { clips, lacks } = stage.animator;
  console.log(`\n${basename(path)} in three.js\n${Object.entries(clips).map((pair) => pair.join(": ")).join(", ")}`, ...lacks.map((lack) => `\n${lack}`));
  if (stage.animator.joint("left_foot")) {
    console.log(`slide${bearings.map((bearing) => `${bearing}°`.padStart(6)).join("")}`);
    for (const [name, speed] of Object.entries({ ...paces, mixed: 2.8 })) console.log(name.padEnd(5) + bearings.map((bearing) => slide(stage, speed, bearing).toFixed(2).padStart(6)).join(""));
  }
  console.log(costs(await load()));
}

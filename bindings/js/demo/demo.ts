import RAPIER from "@dimforge/rapier3d-compat";
import type { SomeSettings } from "bearing-controller";
import { parseSettings } from "bearing-controller/files";
import { RapierBody, RapierWorld } from "bearing-controller/rapier";
import { ThirdPerson } from "bearing-controller/three";
import { Group, MathUtils, PerspectiveCamera, WebGLRenderer } from "three";
import { Figure } from "./figure.js";
import { announce, buildHelp, mark, show } from "./hud.js";
import { buildPlayground, ownLevel, type Level, type Place } from "./level.js";
import { disposeModel, hasSkeleton, ModelFigure, readModel } from "./models.js";
import { add, element, keepKeysFor, report, takeFiles } from "./page.js";
import { buildPanel } from "./panel.js";
import { buildStage } from "./stage.js";
import { keepInAddress, Tuning } from "./tuning.js";

const start: SomeSettings = { preset: "default", strafe: { mode: "lock" } };
const spotlight = ["move.speed", "camera.distance", "strafe.mode"];
/** With the camera pressed close the character is a ghost, but never gone. */
const faintest = 0.35;

const canvas = document.querySelector("canvas") as HTMLCanvasElement;
const renderer = new WebGLRenderer({ canvas, antialias: true });
renderer.shadowMap.enabled = true;
const camera = new PerspectiveCamera(60, 1, 0.1, 1000);
const { scene, lightAround } = buildStage();

await RAPIER.init();
const physics = new RapierWorld(RAPIER), body = new RapierBody(physics);
let figure: Figure | ModelFigure = new Figure();
const character = new Group().add(figure.object), playground = buildPlayground();
scene.add(character);
const player = new ThirdPerson({ character, camera, body, scenery: playground.solid, element: canvas, touch: {} });
const { devices } = player;

const tuning = new Tuning();
const refreshHelp = buildHelp(devices.touch as NonNullable<typeof devices.touch>, () => tuning.settings);
let zoom = 0;
function fitCamera(): void {
  // An upright phone shows little to either side, so it stands further back.
  const distance = tuning.settings.camera.distance * 2 ** zoom * (camera.aspect < 0.8 ? 1.4 : 1);
  player.controller.changeSettings({ camera: { aspect: Math.max(camera.aspect, 0.1), distance: Math.min(distance, 1e6) } });
}
tuning.addEventListener("change", () => {
  player.controller.setSettings(tuning.settings);
  zoom = 0;
  fitCamera();
  refreshHelp();
});
tuning.use(start);
keepInAddress(tuning, report);
buildPanel(tuning, { start, spotlight, automatic: ["camera.aspect"] });
keepKeysFor(canvas);

function resize(): void {
  const width = canvas.clientWidth || 1, height = canvas.clientHeight || 1;
  renderer.setPixelRatio(Math.min(devicePixelRatio, 2));
  renderer.setSize(width, height, false);
  camera.aspect = width / height;
  camera.updateProjectionMatrix();
  fitCamera();
}
new ResizeObserver(resize).observe(canvas);
resize();

function visit({ name, hint, feet, facing }: Place): void {
  player.teleport(feet, facing);
  announce(name, hint);
}

let level = playground;
function enter(next: Level): void {
  for (const part of level.solid.children) physics.remove(part);
  if (level === playground) level.object.removeFromParent();
  else disposeModel(level.object);
  scene.add((level = next).object);
  for (const part of level.solid.children) physics.add(part, { moving: level.moving.includes(part) });
  player.world.root = level.solid;
  player.targets = level.targets;
  player.cameras = level.cameras;
  element("playground").hidden = level === playground;
  element("places").replaceChildren();
  level.places.forEach((place, i) => {
    add(add(element("places"), "button", { onclick: () => visit(place) }), "kbd", { textContent: String(i + 1) }).after(place.name);
  });
  visit(level.places[0]);
}
enter(playground);

const askFor = takeFiles(async (file) => {
  if (!/\.gl(b|tf)$/i.test(file.name)) {
    tuning.use(parseSettings(new Uint8Array(await file.arrayBuffer()), file.name));
    return report(`${file.name} is in force.`);
  }
  const model = await readModel(file);
  if (!hasSkeleton(model)) return enter(ownLevel(model.scene, file.name));
  const next = new ModelFigure(model);
  disposeModel(figure.object);
  character.add((figure = next).object);
});
element("open").onclick = () => askFor(".toml");
element("own-model").onclick = () => askFor(".glb");
element("playground").onclick = () => enter(playground);

/** The presses that are the game's own, rather than Bearing's. */
function act(): void {
  if (devices.pressed(["KeyR", "Pad3", "TouchItem"])) devices.input.forwardItem = !devices.input.forwardItem;
  level.places.forEach((place, i) => devices.pressed([`Digit${i + 1}`]) && visit(place));
  if (body.position.y < level.bottom) visit(level.places[0]);
  if (devices.zoom === 0) return;
  zoom = MathUtils.clamp(zoom + devices.zoom, -1, 1.5);
  fitCamera();
}

let before: number | undefined;
let time = 0;
renderer.setAnimationLoop((now) => {
  const dt = MathUtils.clamp((now - (before ?? now)) / 1000, 0, 0.25);
  before = now;
  level.move((time += dt), body.position);
  physics.step(dt);
  const motion = player.update(dt), armed = devices.input.forwardItem;
  figure.pose(dt, motion, { armed, airborne: !body.grounded, opacity: MathUtils.lerp(1, faintest, player.pose?.fade ?? 0) });
  lightAround(body.position);
  renderer.render(scene, camera);

  const marked = motion.target || player.preview(), index = level.targets.findIndex(({ id }) => id === marked);
  mark(level.targets[index], motion.target !== 0, camera, canvas);
  show("camera", level.cameraNames[motion.camera], "follow");
  show("controls", motion.controls, "camera");
  show("strafe", motion.backpedal ? "backpedal" : motion.strafe, "off");
  show("lock", motion.target ? String(index + 1) : "none", "none");
  show("item", armed ? "blaster" : "baton", "baton");
  show("gems", level.score());
  document.getElementById("loading")?.remove();
  act();
});

// For the browser's console.
Object.assign(globalThis, { player, character, body });

import RAPIER from "@dimforge/rapier3d-compat";
import type { Motion, SomeSettings } from "bearing-controller";
import { RapierBody, RapierWorld } from "bearing-controller/rapier";
import { conversationCamera, ThirdPerson } from "bearing-controller/three";
import { Group, MathUtils, PerspectiveCamera, WebGLRenderer } from "three";
import { Crates } from "./crates.js";
import { modelTypes, settingsTypes, takeFiles } from "./dropped.js";
import { Ending } from "./ending.js";
import { Fight, fullHealth } from "./fight.js";
import { Hero } from "./hero.js";
import { announce, buildHelp, mark, show } from "./hud.js";
import { keep } from "./keeping.js";
import { Lens } from "./lens.js";
import { buildPlayground, ownLevel, type Level, type Place } from "./level.js";
import { disposeModel, readModel, roleOf } from "./models.js";
import { add, ask, clearFault, element, keepKeysFor, report } from "./page.js";
import { buildPanel } from "./panel.js";
import { buildStage } from "./stage.js";
import { Tuning } from "./tuning.js";

const start: SomeSettings = { preset: "melee", camera: { zoom_min: 0 }, strafe: { mode: "hold" }, assist: { angle: 6 }, jump: { release_scale: 0.6 } };
const spotlight = ["move.speed", "camera.distance", "camera.avoid", "cuts.blend"];
const attackButtons = ["Mouse0", "KeyF", "Pad2", "Pad7", "TouchAttack"];

const canvas = document.querySelector("canvas") as HTMLCanvasElement;
const renderer = new WebGLRenderer({ canvas, antialias: true });
renderer.shadowMap.enabled = true;
const camera = new PerspectiveCamera(60, 1, 0.1, 1000);
const { scene, lightAround, submerge } = buildStage();

await RAPIER.init();
const physics = new RapierWorld(RAPIER), body = new RapierBody(physics), crates = new Crates(physics);
const character = new Group(), playground = buildPlayground();
const player = new ThirdPerson({ character, camera, body, scenery: playground.solid, element: canvas, touch: {}, aim: true, zoom: true, bindCrouch: true });
const { devices } = player, fight = new Fight(player, character), hero = new Hero(player);
scene.add(character, fight.effects.object);

const tuning = new Tuning(start), lens = new Lens(player, camera), ending = new Ending();
const refreshHelp = buildHelp(devices.touch as NonNullable<typeof devices.touch>, () => tuning.settings);
function retune(): void {
  lens.use(tuning.settings);
  refreshHelp();
  clearFault();
}
retune();
tuning.addEventListener("change", retune);
keep(tuning);
buildPanel(tuning, { start, spotlight, automatic: ["camera.aspect"] });
keepKeysFor(canvas);

function resize(): void {
  const width = canvas.clientWidth || 1, height = canvas.clientHeight || 1;
  renderer.setPixelRatio(Math.min(devicePixelRatio, 2));
  renderer.setSize(width, height, false);
  camera.aspect = width / height;
  camera.updateProjectionMatrix();
  lens.fit();
}
new ResizeObserver(resize).observe(canvas);
resize();

function visit({ name, hint, feet, facing }: Place): void {
  player.teleport(feet, facing);
  fight.restart();
  ending.restart();
  level.keeper?.stop();
  crates.lay(level.crates);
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
  fight.enemies = level.enemies;
  player.cameras = level.cameras;
  player.conversation = player.input.bearing.forbid = undefined;
  show("speech", "");
  lens.enter(level);
  element("playground").hidden = level === playground;
  element("places").replaceChildren();
  level.places.forEach((place, i) => {
    add(add(element("places"), "button", { onclick: () => visit(place) }), "kbd", { textContent: String(i + 1) }).after(place.name);
  });
  visit(level.places[0]);
}
enter(playground);

async function openModel(file: File, beside: File[]): Promise<void> {
  const model = await readModel(file, beside), notes = model.missing.map((name) => `It came without ${name}.`);
  const role = roleOf(model) ?? (await ask(`What is ${file.name}?`, ["A character", "A level"])).slice("A ".length);
  if (role === "character") notes.push(...hero.wear(model));
  else if (role === "level") enter(ownLevel(model.scene, file.name));
  else return disposeModel(model.scene);
  report([`${file.name} is the ${role}.`, ...notes].join(" "));
}
const askFor = takeFiles({
  model: openModel,
  settings(settings, name) {
    tuning.use(settings);
    report(`${name} is in force. Undo brings back the tuning that you had.`);
  },
});
element("open").onclick = () => askFor(settingsTypes);
element("own-model").onclick = () => askFor([...modelTypes, ".bin", "image/*"]);
element("again").onclick = () => visit(level.places[0]);
element("explore").onclick = () => visit(level.places[1]);
element("playground").onclick = () => enter(playground);

/** The presses that are the game's own, rather than Bearing's. */
function act(): void {
  level.places.forEach((place, i) => devices.pressed([`Digit${i + 1}`]) && visit(place));
  if (body.position.y < level.bottom) visit(level.places[0]);
  if (fight.health === 0) visit({ ...level.places[0], name: "Knocked out" });
  player.input.bearing.waterLevel = level.water(body.position);
  if (player.input.bearing.jump) ending.close();
  player.framed = level.enemies.flatMap(({ awake, points }) => (awake ? points[0] : []));
  const pressed = devices.pressed(attackButtons), talks = level.keeper?.talk(player, body.position, pressed, player.framed.length > 0);
  fight.act(pressed && !talks, devices.held(attackButtons));
  lens.beforeStep();
  hero.follow(fight);
  player.targets = level.enemies.flatMap(({ health, points }) => (health > 0 ? points : []));
}
player.beforeStep = act;

function showState(motion: Motion): void {
  const aiming = motion.aiming > 0.5, marked = motion.target || (aiming || player.conversation ? 0 : motion.softTarget || player.preview());
  const index = player.targets.findIndex(({ id }) => id === marked);
  mark(player.targets[index], motion.target !== 0, camera, canvas);
  document.body.classList.toggle("aims", aiming);
  document.body.classList.toggle("talks", player.conversation !== undefined);
  element("crosshair").classList.toggle("blocked", fight.blocked);
  show("health", level.enemies.length > 0 ? "♥".repeat(fight.health).padEnd(fullHealth, "♡") : "");
  show("camera", `${motion.blending ? "blending to " : ""}${motion.camera === conversationCamera ? "conversation" : level.cameraNames[motion.camera]}`, "follow");
  show("controls", motion.controls, "camera");
  show("strafe", motion.backpedal ? "backpedal" : motion.strafe, "off");
  show("lock", motion.target ? String(index + 1) : "none", "none");
  show("gems", level.score());
}

let before: number | undefined;
let time = 0, cameraInUse = 0;
renderer.setAnimationLoop((now) => {
  const dt = MathUtils.clamp((now - (before ?? now)) / 1000, 0, 0.25);
  before = now;
  const slowed = dt * fight.timeScale;
  level.move((time += slowed), body.position, cameraInUse);
  physics.step(slowed);
  crates.draw();
  const motion = player.update(dt);
  cameraInUse = motion.camera;
  fight.update(dt, time, motion);
  level.keeper?.update(slowed, body.position);
  ending.update(dt, level, fullHealth - fight.health);
  submerge(level.water(camera.position) !== undefined);
  lightAround(body.position);
  renderer.render(scene, camera);
  showState(motion);
  document.getElementById("loading")?.remove();
});

// For the browser's console.
Object.assign(globalThis, { player, character, body, camera, fight });

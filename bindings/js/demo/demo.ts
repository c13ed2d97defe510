import { ThirdPerson } from "bearing-controller/three";
import { PerspectiveCamera, Vector3, WebGLRenderer, type Object3D } from "three";
import { Body } from "./body.js";
import { Figure } from "./figure.js";
import { buildScenery, buildTargets, cameraNames, cameras, places } from "./level.js";
import { buildStage } from "./stage.js";
import { buildTuning } from "./tuning.js";

const element = (id: string) => document.getElementById(id) as HTMLElement;
const canvas = document.querySelector("canvas") as HTMLCanvasElement;
const renderer = new WebGLRenderer({ canvas, antialias: true });
renderer.shadowMap.enabled = true;
const camera = new PerspectiveCamera(60, 1, 0.1, 1000);
const { scene, lightAround } = buildStage();
const scenery = buildScenery(scene);
const targets = buildTargets(scene);
const figure = new Figure();
scene.add(figure.object);
const body = new Body(figure.object.position, scenery);

const player: ThirdPerson = new ThirdPerson({
  character: figure.object, camera, scenery, element: canvas,
  settings: { strafe: { mode: "lock" } },
  move: (displacement, dt) => body.move(displacement, dt, player.world),
});
player.targets = targets.objects;
player.cameras = cameras;
buildTuning(player.controller, (message) => (element("message").textContent = message));
// For the browser's console.
Object.assign(globalThis, { player, character: figure.object });

function resize(): void {
  renderer.setPixelRatio(Math.min(devicePixelRatio, 2));
  renderer.setSize(innerWidth, innerHeight, false);
  camera.aspect = innerWidth / innerHeight;
  camera.updateProjectionMatrix();
}
addEventListener("resize", resize);
resize();

function show(id: string, value: string, usual: string): void {
  if (element(id).textContent === value) return;
  element(id).textContent = value;
  element(id).classList.toggle("notable", value !== usual);
}

const onScreen = new Vector3();
function mark(target: Object3D | undefined, locked: boolean): void {
  const { style, classList } = element("marker");
  if (target) onScreen.copy(target.position).project(camera);
  style.display = target && Math.abs(onScreen.z) < 1 ? "" : "none";
  if (!target) return;
  const size = Math.max(34, (0.7 * innerHeight * camera.projectionMatrix.elements[5]) / target.position.distanceTo(camera.position));
  style.width = style.height = `${size}px`;
  style.translate = `${((1 + onScreen.x) * innerWidth - size) / 2}px ${((1 - onScreen.y) * innerHeight - size) / 2}px`;
  classList.toggle("locked", locked);
}

let before: number | undefined;
let time = 0;
renderer.setAnimationLoop((now) => {
  const dt = Math.min(Math.max(now - (before ?? now), 0) / 1000, 0.25);
  before = now;
  targets.move((time += dt), body.feet);
  const motion = player.update(dt);

  const { devices } = player, { input } = devices;
  if (devices.pressed(["Space", "Pad0"])) body.jump();
  if (devices.pressed(["KeyR", "Pad3"])) input.forwardItem = !input.forwardItem;
  places.forEach((place, index) => devices.pressed([`Digit${index + 1}`]) && player.teleport(place));
  figure.pose(dt, motion, input.forwardItem, player.pose?.fade ?? 0);
  lightAround(body.feet);
  renderer.render(scene, camera);

  const marked = motion.target || player.preview();
  const index = targets.objects.findIndex(({ id }) => id === marked);
  mark(targets.objects[index], motion.target !== 0);
  show("camera", cameraNames[motion.camera], "follow");
  show("controls", motion.controls, "camera");
  show("strafe", motion.backpedal ? "backpedal" : motion.strafe, "off");
  show("lock", motion.target ? String(index + 1) : "none", "none");
  show("item", input.forwardItem ? "blaster" : "baton", "baton");
});

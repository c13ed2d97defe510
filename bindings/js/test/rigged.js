// Plays a rigged model with no page, and measures how its feet slide.
import RAPIER from "@dimforge/rapier3d-compat";
import { RapierBody, RapierWorld } from "bearing-controller/rapier";
import { Animator, ThirdPerson } from "bearing-controller/three";
import { BoxGeometry, Group, Mesh, PerspectiveCamera, Vector3 } from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";

await RAPIER.init();
const inPage = "document" in globalThis;
if (!inPage) {
  Object.assign(globalThis, { self: globalThis, addEventListener() {}, document: { hasFocus: () => true } });
  Object.defineProperty(globalThis, "navigator", { value: { getGamepads: () => [] } });
}

/** Node cannot decode pictures, so there it leaves them out. */
export function parseModel(bytes) {
  const loader = new GLTFLoader();
  if (!inPage) loader.register(() => ({ name: "no textures", loadTexture: async () => null }));
  return loader.parseAsync(new Uint8Array(bytes).buffer, "");
}

/** A player on a floor, looking along -Z. A stick's tilt is its share of 5 m/s, in any direction. */
export class Stage {
  character = new Group();
  #input = {};

  constructor(gltf, options = {}, playerOptions = {}) {
    const world = new RapierWorld(RAPIER);
    world.add(new Mesh(new BoxGeometry(400, 2, 400).translate(0, -1, 0)));
    world.step(0.01);
    const settings = { move: { dead_zone: 0 }, strafe: { mode: "hold" }, lock_on: { sideways_scale: 1, back_scale: 1 } };
    this.player = new ThirdPerson({ character: this.character, camera: new PerspectiveCamera(), element: new EventTarget(), body: new RapierBody(world), settings, ...playerOptions });
    this.player.beforeStep = (input) => {
      const { move = [0, 0], bearing, ...rest } = this.#input;
      Object.assign(input.move, { x: move[0], y: move[1] });
      Object.assign(Object.assign(input, rest).bearing, { waterLevel: undefined, crouch: false }, bearing);
    };
    this.animator = new Animator(gltf, this.player, { quiet: true, ...options });
  }

  /** Holds an input, whose `move` is an array, and calls `each` after every frame. */
  play(seconds, input = {}, each = () => {}, rate = 60) {
    this.#input = input;
    for (let frame = 0; frame < Math.max(1, Math.round(seconds * rate)); frame++) each((this.motion = this.player.update(1 / rate)));
  }

  place(joint) {
    return this.animator.joint(joint).getWorldPosition(new Vector3());
  }

  /** As the body sees it: to its right, up and behind. */
  onBody(joint) {
    return this.character.worldToLocal(this.place(joint));
  }
}

export const paces = { walk: 1.5, run: 5 };
export const bearings = [0, 45, 90, 135, 180, -135, -90, -45];
export const stick = (speed, bearing) => [Math.sin, Math.cos].map((part) => (speed / 5) * part((bearing * Math.PI) / 180));
const soles = ["left_foot", "left_toe", "right_foot", "right_toe"], plantedWithin = 0.03, rate = 120;

/**
 * The planted foot's mean speed over the body's, while the body strafes. In each frame that is the ankle or the toe that is
 * least above its height when standing, if it is within 3 cm of the lowest that any comes.
 */
export function slide(stage, speed, bearing) {
  stage.play(0.8, { strafe: true });
  const standing = soles.map((sole) => stage.place(sole).y), input = { strafe: true, move: stick(speed, bearing) }, frames = [];
  stage.play(0.7, input);
  let before = soles.map((sole) => stage.place(sole));
  stage.play(2, input, ({ velocity }) => {
    const now = soles.map((sole) => stage.place(sole)), lifts = now.map(({ y }, i) => (y + before[i].y) / 2 - standing[i]);
    const lift = Math.min(...lifts), i = lifts.indexOf(lift);
    frames.push({ lift, share: (rate * Math.hypot(now[i].x - before[i].x, now[i].z - before[i].z)) / Math.hypot(velocity.x, velocity.z) });
    before = now;
  }, rate);
  const floor = Math.min(...frames.map(({ lift }) => lift)), planted = frames.filter(({ lift }) => lift < floor + plantedWithin);
  return planted.reduce((sum, { share }) => sum + share, 0) / planted.length;
}

import RAPIER from "@dimforge/rapier3d-compat";
import { RapierBody, RapierWorld } from "bearing-controller/rapier";
import { Animator, ThirdPerson } from "bearing-controller/three";
import { Group, HemisphereLight, PerspectiveCamera, Scene, Timer, WebGLRenderer } from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";

const load = (url: string) => new GLTFLoader().loadAsync(url), character = new Group();
const [{ scene: level }, model] = await Promise.all([load("level.glb"), load("character.glb"), RAPIER.init()]);
const scene = new Scene().add(level, character, new HemisphereLight("white", "gray", 3));
const camera = new PerspectiveCamera(60, innerWidth / innerHeight), renderer = new WebGLRenderer(), timer = new Timer();
renderer.setSize(innerWidth, innerHeight);
const element = document.body.appendChild(renderer.domElement);

const world = new RapierWorld(RAPIER);
world.add(level);
const player = new ThirdPerson({ character, camera, element, body: new RapierBody(world), touch: true });
new Animator(model, player);
renderer.setAnimationLoop(() => {
  const dt = timer.update().getDelta();
  world.step(dt);
  player.update(dt);
  renderer.render(scene, camera);
});

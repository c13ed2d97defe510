import { Animator, MeshBody, ThirdPerson } from "bearing-controller/three";
import { Group, HemisphereLight, PerspectiveCamera, Scene, Timer, WebGLRenderer } from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";

const load = (url: string) => new GLTFLoader().loadAsync(url), character = new Group();
const [{ scene: level }, model] = await Promise.all([load("level.glb"), load("character.glb")]);
const scene = new Scene().add(level, character, new HemisphereLight("white", "gray", 3));
const camera = new PerspectiveCamera(60, innerWidth / innerHeight), renderer = new WebGLRenderer(), timer = new Timer();
renderer.setSize(innerWidth, innerHeight);
const element = document.body.appendChild(renderer.domElement);

const player = new ThirdPerson({ character, camera, element, body: new MeshBody(level), touch: true });
new Animator(model, player);
renderer.setAnimationLoop(() => {
  player.update(timer.update().getDelta());
  renderer.render(scene, camera);
});

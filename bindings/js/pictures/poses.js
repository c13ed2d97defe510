// A page that draws a row of figures, each caught in play.
import { DirectionalLight, Group, HemisphereLight, MathUtils, Mesh, PerspectiveCamera, PlaneGeometry, Scene, ShadowMaterial, WebGLRenderer } from "three";
import { parseModel, Stage } from "../test/rigged.js";

/** Each one's turn from the camera in degrees, and its play. */
const poses = [
  [-12, (stage) => stage.play(1)],
  [-62, (stage) => stage.play(1.12, { move: [0, 1], sprint: true })],
  [-8, (stage) => stage.play(1.2, { move: [-1, 0], strafe: true })],
  [-50, (stage) => [stage.play(0, { bearing: { jump: true } }), stage.play(0.27)]],
  [-80, (stage) => [stage.play(0, { move: [0, 1], dodge: true }), stage.play(0.07)]],
  [-55, (stage) => stage.play(1.15, { move: [0, 0.4], bearing: { crouch: true } })],
  [-62, (stage) => [stage.play(1, { move: [0, 1] }), stage.animator.play("Attack_Chop", { upperBody: true }), stage.play(0.2, { move: [0, 1] })]],
  [-42, (stage) => [stage.player.controller.setView(0, 18), stage.play(1.3, { move: [0, -0.3], aim: true })]],
];

const bytes = await (await fetch("figure.glb")).arrayBuffer(), scene = new Scene(), apart = 1.34;
for (const [index, [turn, play]] of poses.entries()) {
  const gltf = await parseModel(bytes), stage = new Stage(gltf), stand = new Group().add(stage.character);
  gltf.scene.traverse((part) => (part.castShadow = true));
  stage.play(0.3);
  play(stage);
  stage.character.position.set(0, 0.35 * stage.character.position.y, 0);
  scene.add(stand.translateX(apart * (index - (poses.length - 1) / 2)).rotateY(MathUtils.degToRad(180 - turn)));
}

const sun = new DirectionalLight(0xfff0d9, 2.5), floor = new Mesh(new PlaneGeometry(20, 10).rotateX(-Math.PI / 2), new ShadowMaterial({ opacity: 0.2 }));
sun.position.set(-3, 12, 7);
sun.castShadow = floor.receiveShadow = true;
sun.shadow.mapSize.set(2048, 2048);
Object.assign(sun.shadow.camera, { left: -7, right: 7, top: 7, bottom: -7 });
const camera = new PerspectiveCamera(7.5, innerWidth / innerHeight), renderer = new WebGLRenderer({ antialias: true, preserveDrawingBuffer: true });
camera.position.set(0, 5, 22);
camera.lookAt(0, 1.1, 0);
renderer.shadowMap.enabled = true;
renderer.setClearColor(0xe3edf5);
renderer.setSize(innerWidth, innerHeight);
globalThis.drawing = true;
renderer.render(scene.add(sun, floor, new HemisphereLight(0xc8dcff, 0xbdb5ae, 2)), camera);
document.body.append(renderer.domElement);

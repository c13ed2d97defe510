// The playground's level, read from its own file.
import type { FixedCamera } from "bearing-controller";
import { parse } from "smol-toml";
import { BoxGeometry, Color, Group, MathUtils, Mesh, MeshLambertMaterial, SRGBColorSpace, Vector3, type Scene } from "three";
import text from "../../../scenarios/playground.toml";
import { paint, part, type Triple } from "./shapes.js";
import { gridded } from "./stage.js";

interface LevelFile {
  box: { center: Triple; size: Triple; yaw?: number; pitch?: number; color?: Triple }[];
  target: { position: Triple; sway?: Triple; period?: number }[];
  camera: {
    name: string; position: Triple; look_at?: Triple; up?: Triple; fov?: number;
    volume: { center: Triple; size: Triple }; track?: Triple[]; forward_follows_track?: boolean;
  }[];
}

const file = parse(text) as unknown as LevelFile;
const vector = (parts: Triple = [0, 0, 0]) => new Vector3(...parts);

export const places = [vector(), vector([30, 0, -3]), vector([-13, 0, 0]), vector([-6, 0, 4])];
export const cameraNames = ["follow", ...file.camera.map(({ name }) => name)];
export const cameras: FixedCamera[] = file.camera.map((camera, index) => ({
  id: index + 1,
  position: vector(camera.position),
  lookAt: vector(camera.look_at),
  pans: !camera.look_at,
  up: vector(camera.up),
  fov: camera.fov,
  volumeCenter: vector(camera.volume.center),
  volumeSize: vector(camera.volume.size),
  track: camera.track?.map(vector),
  forwardFollowsTrack: camera.forward_follows_track,
}));

export function buildScenery(scene: Scene): Group {
  const scenery = new Group();
  const floor = { center: [0, -0.5, 0], size: [600, 1, 600], color: [0.47, 0.57, 0.65] } as LevelFile["box"][number];
  for (const box of [floor, ...file.box]) {
    const color = new Color().setRGB(...(box.color ?? [0.62, 0.65, 0.7]), SRGBColorSpace);
    const mesh = new Mesh(new BoxGeometry(...box.size), gridded(new MeshLambertMaterial({ color })));
    mesh.position.set(...box.center);
    mesh.rotation.set(MathUtils.degToRad(box.pitch ?? 0), -MathUtils.degToRad(box.yaw ?? 0), 0, "YXZ");
    mesh.castShadow = box !== floor;
    mesh.receiveShadow = true;
    scenery.add(mesh);
  }
  scene.add(scenery);
  return scenery;
}

export function buildTargets(scene: Scene) {
  const [red, dark, white, eye] = [paint(0xdb384d), paint(0x262e40), paint(0xf2ede6), paint(0xffe680, 1)];
  const objects = file.target.map(() => {
    const drone = new Group();
    part(drone, [0, 0, 0], [0.36, 0.36, 0.36], 0.36, red);
    part(drone, [0, 0.03, 0.2], [0.23, 0.1, 0.17], 0.1, dark);
    part(drone, [0, 0.03, 0.33], [0.065, 0.065, 0.065], 0.065, eye);
    part(drone, [0, 0, 0], [0.47, 0.12, 0.12], 0.07, white);
    part(drone, [0, -0.38, 0], [0.11, 0.07, 0.11], 0.05, dark);
    scene.add(drone);
    return drone;
  });
  const paths = file.target.map(({ position, sway, period = 4 }) => ({ position: vector(position), sway: vector(sway), period }));
  function move(time: number, watched: Vector3): void {
    objects.forEach((drone, index) => {
      const { position, sway, period } = paths[index];
      drone.position.copy(position).addScaledVector(sway, Math.sin((2 * Math.PI * time) / period));
      drone.lookAt(watched.x, drone.position.y, watched.z);
    });
  }
  return { objects, move };
}

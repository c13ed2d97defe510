// A level to play in: the playground, read from its own file, or a visitor's model.
import type { FixedCamera } from "bearing-controller";
import { parse } from "smol-toml";
import { Box3, BoxGeometry, Color, Group, MathUtils, Mesh, MeshLambertMaterial, SRGBColorSpace, Vector3, type Object3D } from "three";
import text from "../../../scenarios/playground.toml";
import { buildLandscape } from "./landscape.js";
import { findStart } from "./models.js";
import { buildGems, buildPlatforms } from "./props.js";
import { paint, part, type Triple } from "./shapes.js";
import { gridded } from "./stage.js";

export interface Place {
  name: string;
  hint: string;
  feet: Vector3;
  facing: number;
}

export interface Level {
  object: Object3D;
  /** The part of it that blocks the body and the camera, and those of its children that move. */
  solid: Object3D;
  moving: Object3D[];
  targets: Object3D[];
  cameras: FixedCamera[];
  cameraNames: string[];
  /** The first is the start. */
  places: Place[];
  /** A character below this height has fallen out. */
  bottom: number;
  move(time: number, feet: Vector3): void;
  score(): string;
}

interface LevelFile {
  box: { center: Triple; size: Triple; yaw?: number; pitch?: number; color?: Triple }[];
  target: { position: Triple; sway?: Triple; period?: number }[];
  camera: {
    name: string; position?: Triple; look_at?: Triple; up?: Triple; fov?: number;
    volume: { center: Triple; size: Triple }; track?: Triple[]; forward_follows_track?: boolean;
    rail?: Triple[]; blend?: number; blend_out?: number;
  }[];
}

const whole = parse(text) as unknown as LevelFile;
// The yard beyond the outer wall is for the native playground's fight.
const inside = ([, , z]: Triple) => z < 30;
const file: LevelFile = { ...whole, box: whole.box.filter(({ center }) => inside(center)), target: whole.target.filter(({ position }) => inside(position)) };
const vector = (parts: Triple = [0, 0, 0]) => new Vector3(...parts);

const places: Place[] = [
  { name: "Arena", hint: "Lock on to a drone and circle it", feet: vector(), facing: 0 },
  { name: "Range", hint: "Face the drones while you move", feet: vector([30, 0, -3]), facing: 0 },
  { name: "Cuts", hint: "Keep pushing forward as the camera cuts", feet: vector([-13, 0, 0]), facing: -90 },
  { name: "Ramp", hint: "Ride the platforms, or try the tunnel", feet: vector([-6, 0, 4]), facing: 180 },
  { name: "Course", hint: "Doors, poles, stairs, a tunnel and a rail", feet: vector([35, 0, 22]), facing: 0 },
];
const cameraNames = ["follow", ...file.camera.map(({ name }) => name)];
const cameras: FixedCamera[] = file.camera.map((camera, index) => ({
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
  rail: camera.rail?.map(vector),
  blend: camera.blend,
  blendOut: camera.blend_out,
}));

function buildScenery(): Group {
  const scenery = new Group();
  const floor = { center: [0, -0.5, 0], size: [600, 1, 600], color: [0.42, 0.6, 0.33] } as LevelFile["box"][number];
  for (const box of [floor, ...file.box]) {
    const color = new Color().setRGB(...(box.color ?? [0.76, 0.7, 0.62]), SRGBColorSpace);
    const mesh = new Mesh(new BoxGeometry(...box.size), gridded(new MeshLambertMaterial({ color })));
    mesh.position.set(...box.center);
    mesh.rotation.set(MathUtils.degToRad(box.pitch ?? 0), -MathUtils.degToRad(box.yaw ?? 0), 0, "YXZ");
    mesh.castShadow = box !== floor;
    mesh.receiveShadow = true;
    scenery.add(mesh);
  }
  return scenery;
}

function buildTargets(parent: Object3D) {
  const [red, dark, white, eye] = [paint(0xdb384d), paint(0x262e40), paint(0xf2ede6), paint(0xffe680, 1)];
  const objects = file.target.map(() => {
    const drone = new Group();
    part(drone, [0, 0, 0], [0.36, 0.36, 0.36], 0.36, red);
    part(drone, [0, 0.03, 0.2], [0.23, 0.1, 0.17], 0.1, dark);
    part(drone, [0, 0.03, 0.33], [0.065, 0.065, 0.065], 0.065, eye);
    part(drone, [0, 0, 0], [0.47, 0.12, 0.12], 0.07, white);
    part(drone, [0, -0.38, 0], [0.11, 0.07, 0.11], 0.05, dark);
    parent.add(drone);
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

export function buildPlayground(): Level {
  const solid = new Group().add(buildScenery()), object = new Group().add(solid, buildLandscape());
  const platforms = buildPlatforms(solid), drones = buildTargets(object), gems = buildGems(object);
  let found = 0;
  return {
    object, solid, moving: platforms.objects, targets: drones.objects, cameras, cameraNames, places, bottom: -20,
    move(time, feet) {
      platforms.move(time);
      drones.move(time, feet);
      found = gems.move(time, feet);
    },
    score: () => (found < gems.count ? `${found} / ${gems.count}` : "All found!"),
  };
}

export function ownLevel(model: Object3D, name: string): Level {
  const solid = new Group().add(model), feet = findStart(model);
  if (!feet) throw new Error(`${name} has no floor with room for someone 1.8 m tall. Its units must be metres.`);
  return {
    object: solid, solid, moving: [], targets: [], cameras: [], cameraNames, bottom: new Box3().setFromObject(model).min.y - 20,
    places: [{ name: "Start", hint: name, feet, facing: 0 }],
    move: () => undefined,
    score: () => "",
  };
}

// A level to play in: the playground, read from its own file, or a visitor's model.
import { completeSettings, settingsTable, type FixedCamera, type Settings, type Zone } from "bearing-controller";
import { parse } from "smol-toml";
import { Box3, BoxGeometry, Color, CylinderGeometry, Group, MathUtils, Mesh, MeshLambertMaterial, SRGBColorSpace, Vector3, type BufferGeometry, type Object3D } from "three";
import text from "../../../scenarios/playground.toml";
import { Enemy, type Point } from "./enemy.js";
import { Keeper } from "./keeper.js";
import { buildLandscape } from "./landscape.js";
import { findStart } from "./models.js";
import { buildGems, buildPlatforms } from "./props.js";
import type { Triple } from "./shapes.js";
import { gridded } from "./stage.js";
import { buildWater, type Pool } from "./water.js";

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
  /** Those that can be pushed. */
  crates: { mesh: Mesh; size: Triple; mass: number; home: Vector3 }[];
  enemies: Enemy[];
  keeper?: Keeper;
  /** For a camera with these settings. */
  zones(camera: Settings["camera"]): Zone[];
  cameras: FixedCamera[];
  cameraNames: string[];
  /** The first is the start. */
  places: Place[];
  /** A character below this height has fallen out. */
  bottom: number;
  /** `camera` is the id of the one in use. */
  move(time: number, feet: Vector3, camera: number): void;
  /** The height of the surface over a point that is in water. */
  water(point: Vector3): number | undefined;
  score(): string;
}

interface Box {
  center: Triple; size: Triple; yaw?: number; pitch?: number; color?: Triple; spin?: number; sway?: Triple; period?: number; mass?: number;
}

interface LevelFile {
  box: Box[];
  water: Pool[];
  target: (Point & { id: number })[];
  zone: { volume: { center: Triple; size: Triple }; settings: { camera: Pick<Settings["camera"], "distance" | "max_distance" | "fov"> } }[];
  camera: {
    name: string; position?: Triple; look_at?: Triple; up?: Triple; fov?: number;
    volume: { center: Triple; size: Triple }; track?: Triple[]; forward_follows_track?: boolean;
    rail?: Triple[]; blend?: number; blend_out?: number; move_to?: Triple; move_time?: number; subjects?: number[];
  }[];
}

const file = parse(text) as unknown as LevelFile;
// The keeper takes the place of the file's conversation.
const friends = file.camera.flatMap(({ subjects = [] }) => subjects);
file.camera = file.camera.filter(({ subjects }) => !subjects);
file.target = file.target.filter(({ id }) => !friends.includes(id));
const vector = (parts: Triple = [0, 0, 0]) => new Vector3(...parts);

const floor: Box = { center: [0, -0.5, 0], size: [600, 1, 600], color: [0.42, 0.6, 0.33] };
const moves = ({ spin, sway, mass }: Box) => Boolean(spin ?? sway ?? mass);
/** Those round the playground and the yard. */
const isOuterWall = ({ size }: Box) => Math.max(...size) > 30;
const fenceHeight = 200, keeperFeet = vector([3.4, 0, 64.6]), keeperRadius = 0.35;

const places: Place[] = [
  { name: "Fight", hint: "Talk to the keeper, and then clear the yard", feet: vector([1, 0, 66.5]), facing: 0 },
  { name: "Arena", hint: "Lock on to a drone and circle it", feet: vector(), facing: 0 },
  { name: "Range", hint: "Aim, and shoot the drones", feet: vector([30, 0, -3]), facing: 0 },
  { name: "Course", hint: "Doors, poles, stairs and a rail. Tune has the camera's snap and smooth", feet: vector([35, 0, 22]), facing: 0 },
  { name: "Cuts", hint: "Keep pushing forward as the camera changes", feet: vector([-13, 0, 0]), facing: -90 },
  { name: "Ramp", hint: "Ride the platforms, or try the tunnel", feet: vector([-6, 0, 4]), facing: 180 },
  { name: "Pool", hint: "Crouch through the crawlway, climb the stairs, and dive in", feet: vector([-15.5, 0, 17]), facing: -90 },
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
const cameOn = cameras.map(() => 0);

function buildBox(box: Box): Mesh {
  const color = new Color().setRGB(...(box.color ?? [0.76, 0.7, 0.62]), SRGBColorSpace), material = new MeshLambertMaterial({ color });
  const mesh = new Mesh(new BoxGeometry(...box.size), moves(box) ? material : gridded(material));
  mesh.castShadow = box !== floor;
  mesh.receiveShadow = true;
  placeBox(mesh, box, 0);
  return mesh;
}

function placeBox(mesh: Mesh, { center, yaw = 0, pitch = 0, spin = 0, sway, period = 4 }: Box, time: number): void {
  mesh.position.set(...center).addScaledVector(vector(sway), Math.sin((2 * Math.PI * time) / period));
  mesh.rotation.set(MathUtils.degToRad(pitch), -MathUtils.degToRad(yaw + spin * time), 0, "YXZ");
}

/** The points of a group are one enemy. */
function buildEnemies(): Enemy[] {
  const groups = new Map<unknown, Point[]>();
  for (const point of file.target) groups.set(point.group ?? point, [...(groups.get(point.group ?? point) ?? []), point]);
  return [...groups.values()].map((points) => new Enemy(points));
}

/** Being invisible, it stops the body but not the camera or sight. */
function buildShell(geometry: BufferGeometry, at = vector()): Mesh {
  const shell = Object.assign(new Mesh(geometry), { visible: false });
  shell.position.copy(at);
  return shell;
}

const column = (radius: number) => new CylinderGeometry(radius, radius, 6 * radius);
const buildFence = ({ center, size: [x, , z] }: Box) => buildShell(new BoxGeometry(x, fenceHeight, z), vector(center));

/** The file's zones are for the default camera. They change a tuned one in proportion, so that its sliders work in them too. */
function zonesFor(tuned: Settings["camera"]): Zone[] {
  const usual = completeSettings().camera;
  const inProportion = (name: keyof typeof usual, value: number) => {
    const { max = Infinity } = settingsTable.find(({ key }) => key === `camera.${name}`) ?? {};
    return Math.min((Number(tuned[name]) * value) / Number(usual[name]), max);
  };
  return file.zone.map(({ volume, settings: { camera } }, index) => ({
    id: index + 1,
    volume: { center: vector(volume.center), size: vector(volume.size) },
    settings: { camera: { distance: inProportion("distance", camera.distance), max_distance: inProportion("max_distance", camera.max_distance), fov: inProportion("fov", camera.fov) } },
  }));
}

/** A camera with somewhere to go sets off when it comes on. */
function dolly(time: number, active: number): void {
  file.camera.forEach(({ position, move_to, move_time }, i) => {
    if (!move_time) return;
    if (active !== i + 1) cameOn[i] = time;
    cameras[i].position = vector(position).lerp(vector(move_to), MathUtils.smoothstep(time - cameOn[i], 0, move_time));
  });
}

export function buildPlayground(): Level {
  const scenery = new Group().add(...[floor, ...file.box].filter((box) => !moves(box)).map(buildBox));
  const movers = file.box.filter((box) => moves(box) && !box.mass).map((box) => ({ box, mesh: buildBox(box) })), enemies = buildEnemies();
  const crates = file.box.flatMap((box) => (box.mass ? { mesh: buildBox(box), size: box.size, mass: box.mass, home: vector(box.center) } : []));
  const giants = enemies.filter(({ points }) => points.length > 1).map((enemy) => ({ enemy, mesh: buildShell(column(enemy.radius)) }));
  const meshes = [...movers, ...giants].map(({ mesh }) => mesh), keeper = new Keeper(keeperFeet);
  const solid = new Group().add(scenery, ...meshes, ...file.box.filter(isOuterWall).map(buildFence), buildShell(column(keeperRadius), keeperFeet));
  const water = buildWater(file.water);
  const object = new Group().add(solid, keeper.object, water.object, buildLandscape(), ...enemies.map(({ object }) => object), ...crates.map(({ mesh }) => mesh));
  const platforms = buildPlatforms(solid), gems = buildGems(object);
  let found = 0;
  return {
    object, solid, moving: [...platforms.objects, ...meshes], crates, enemies, keeper, zones: zonesFor, cameras, cameraNames, places, bottom: -20,
    water: water.over,
    move(time, feet, camera) {
      platforms.move(time);
      water.clock.value = time;
      for (const { mesh, box } of movers) placeBox(mesh, box, time);
      for (const { mesh, enemy } of giants) mesh.position.copy(enemy.object.position).y -= enemy.health > 0 ? 0 : 100;
      dolly(time, camera);
      found = gems.move(time, feet);
    },
    score: () => (found < gems.count ? `${found} / ${gems.count}` : `All ${found}`),
  };
}

export function ownLevel(model: Object3D, name: string): Level {
  const solid = new Group().add(model), feet = findStart(model);
  if (!feet) throw new Error(`${name} has no floor with room for someone 1.8 m tall. Its units must be metres.`);
  return {
    object: solid, solid, moving: [], crates: [], enemies: [], cameras: [], cameraNames, bottom: new Box3().setFromObject(model).min.y - 20,
    places: [{ name: "Start", hint: name, feet, facing: 0 }],
    zones: () => [],
    move: () => undefined,
    water: () => undefined,
    score: () => "",
  };
}

// A visitor's own glTF model, as the level or as the character.
import { MeshWorld } from "bearing-controller/three";
import { Box3, LoadingManager, MeshStandardMaterial, Raycaster, Texture, Vector3, type Intersection, type Mesh, type Object3D } from "three";
import { MeshoptDecoder } from "three/addons/libs/meshopt_decoder.module.js";
import { DRACOLoader } from "three/addons/loaders/DRACOLoader.js";
import { GLTFLoader, type GLTF } from "three/addons/loaders/GLTFLoader.js";
import { acceleratedRaycast, MeshBVH } from "three-mesh-bvh";
import { refusal } from "./dropped.js";

const meshesOf = (root: Object3D) => root.getObjectsByProperty("isMesh", true) as Mesh[];
const noMeshes = "it has no meshes";
/** In metres. A model that is narrower than this may be a character, and a wider one a level. */
const widestCharacter = 4;
/** The package's script puts the decoder beside the page. It is fetched only for a model that needs it. */
const draco = new DRACOLoader().setDecoderPath("./");
const fileName = (url: string) => url.split(/[/\\]/).at(-1)?.toLowerCase();

function decoded(url: string): string {
  try {
    return decodeURIComponent(url);
  } catch {
    return url;
  }
}

/** A .gltf finds its files among those `beside` it, by their names. `missing` are the pictures that it did without. */
export async function readModel(file: File, beside: File[]): Promise<GLTF & { missing: string[] }> {
  const missing: string[] = [], lent: string[] = [];
  const manager = new LoadingManager().setURLModifier((url) => {
    if (/^(blob|data):/.test(url)) return url;
    const found = beside.find(({ name }) => name.toLowerCase() === fileName(decoded(url)));
    if (!found) missing.push(decoded(url));
    return found ? lent[lent.push(URL.createObjectURL(found)) - 1] : "data:,";
  });
  try {
    const model = await new GLTFLoader(manager).setMeshoptDecoder(MeshoptDecoder).setDRACOLoader(draco).parseAsync(await file.arrayBuffer(), "");
    if (!model.scene || new Box3().setFromObject(model.scene).isEmpty()) throw new Error(noMeshes);
    for (const mesh of meshesOf(model.scene)) {
      mesh.castShadow = mesh.receiveShadow = true;
      // With no surroundings to reflect, bare metal would be black.
      if (mesh.material instanceof MeshStandardMaterial) mesh.material.metalness = Math.min(mesh.material.metalness, 0.3);
    }
    return { ...model, missing };
  } catch (cause) {
    const { message = "" } = cause as Error;
    const reason = missing.length > 0 ? `it needs ${missing.join(", ")}; drop all of its files together, or its folder`
      : /KTX2/.test(message) ? "the demo cannot read KTX2 textures; export it with PNG, JPEG or WebP"
      : /versions/.test(message) ? "it is not glTF 2"
      : message === noMeshes ? noMeshes : "it is not a whole glTF file";
    throw refusal(file, reason, cause);
  } finally {
    for (const url of lent) URL.revokeObjectURL(url);
  }
}

function widthOf(objects: Object3D[]): number {
  const { x, z } = objects.reduce((box, each) => box.expandByObject(each), new Box3()).getSize(new Vector3());
  return Math.max(x, z);
}

/** Undefined when it is not clear: a character may have no skin, and a level may have a skinned flag or clips of its own. */
export function roleOf({ scene, animations, parser }: GLTF): "character" | "level" | undefined {
  if (parser.json.extensionsUsed?.some((name: string) => name.startsWith("VRM"))) return "character";
  const skins = scene.getObjectsByProperty("isSkinnedMesh", true), width = widthOf([scene]);
  const moves = skins.length > 0 || animations.some(({ name }) => /idle|walk|run/i.test(name));
  if (!moves) return width < widestCharacter ? undefined : "level";
  // One that was made in centimetres is wide, but little wider than its skin.
  return width < Math.max(widestCharacter, 2 * widthOf(skins)) ? "character" : undefined;
}

export function disposeModel(root: Object3D): void {
  root.removeFromParent();
  for (const { geometry, material } of meshesOf(root)) {
    geometry.dispose();
    for (const each of [material].flat()) {
      for (const part of Object.values(each)) if (part instanceof Texture) part.dispose();
      each.dispose();
    }
  }
}

const facesUp = ({ face, object }: Intersection) => (face?.normal.clone().transformDirection(object.matrixWorld).y ?? 0) > 0.7;

/** A node named start, or else a floor with room to stand: low down, so not a roof, and near the middle. */
export function findStart(level: Object3D): Vector3 | undefined {
  const named = level.getObjectByName("start");
  if (named) return named.getWorldPosition(new Vector3());
  const bounds = new Box3().setFromObject(level), size = bounds.getSize(new Vector3()), middle = bounds.getCenter(new Vector3());
  const meshes = meshesOf(level), world = new MeshWorld(level), down = new Vector3(0, -1, 0), cells = 15;
  for (const mesh of meshes) {
    mesh.geometry.boundsTree ??= new MeshBVH(mesh.geometry, { indirect: true });
    if (!("isInstancedMesh" in mesh)) mesh.raycast = acceleratedRaycast;
  }
  const floors = Array.from({ length: cells ** 2 }, (_, cell) => {
    const above = new Vector3(((cell % cells) + 0.5) / cells, 1, (Math.floor(cell / cells) + 0.5) / cells).multiply(size).add(bounds.min).sub(down);
    return new Raycaster(above, down).intersectObjects(meshes, false).filter(facesUp).map(({ point }) => point);
  }).flat();
  const cost = ({ x, y, z }: Vector3) => Math.hypot(x - middle.x, z - middle.z) + 10 * y;
  const raised = (feet: Vector3, by: number) => feet.clone().addScaledVector(down, -by);
  return floors.sort((a, b) => cost(a) - cost(b))
    .find((feet) => world.sweepSphere({ from: raised(feet, 0.75), to: raised(feet, 1.3), radius: 0.6, layers: 0xffffffff }) === 1);
}

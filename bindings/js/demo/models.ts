// A visitor's own .glb, as the level or as the character.
import { MeshWorld } from "bearing-controller/three";
import { Box3, LoadingManager, MeshStandardMaterial, Raycaster, Texture, Vector3, type Intersection, type Mesh, type Object3D } from "three";
import { MeshoptDecoder } from "three/addons/libs/meshopt_decoder.module.js";
import { GLTFLoader, type GLTF } from "three/addons/loaders/GLTFLoader.js";
import { acceleratedRaycast, MeshBVH } from "three-mesh-bvh";

const meshesOf = (root: Object3D) => root.getObjectsByProperty("isMesh", true) as Mesh[];

export async function readModel(file: File): Promise<GLTF> {
  const outside: string[] = [];
  const manager = new LoadingManager().setURLModifier((url) => (/^(blob|data):/.test(url) ? url : (outside.push(url), "data:,")));
  try {
    const model = await new GLTFLoader(manager).setMeshoptDecoder(MeshoptDecoder).parseAsync(await file.arrayBuffer(), "");
    if (new Box3().setFromObject(model.scene).isEmpty()) throw new Error("it has no meshes");
    for (const mesh of meshesOf(model.scene)) {
      mesh.castShadow = mesh.receiveShadow = true;
      // With no surroundings to reflect, bare metal would be black.
      if (mesh.material instanceof MeshStandardMaterial) mesh.material.metalness = Math.min(mesh.material.metalness, 0.3);
    }
    return model;
  } catch (cause) {
    const { message } = cause as Error;
    const reason = outside.length > 0 ? `it needs ${outside[0]}; export it as one .glb`
      : /DRACO|KTX2/.test(message) ? "the demo has no Draco or KTX2 decoder; export it without that compression"
      : cause instanceof SyntaxError || cause instanceof RangeError ? "it is not a whole glTF file" : message;
    throw new Error(`${file.name} cannot be used: ${reason}`, { cause });
  }
}

/** A character may have no skin, and a level may have clips of its own. */
export const isCharacter = ({ scene, animations }: GLTF) =>
  scene.getObjectByProperty("isSkinnedMesh", true) !== undefined || animations.some(({ name }) => /idle|walk|run/i.test(name));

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

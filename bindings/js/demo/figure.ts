// The figure that the hero and the enemies share.
import { Color, type Mesh, type MeshStandardMaterial } from "three";
import { GLTFLoader, type GLTF } from "three/addons/loaders/GLTFLoader.js";
import { clone } from "three/addons/utils/SkeletonUtils.js";
import bytes from "../../../integrations/godot/example/figure.glb";

export type Model = Pick<GLTF, "scene" | "animations">;

const figure = await new GLTFLoader().parseAsync(bytes.buffer, "");

/** An attack's blade passes the front at this share of its clip. */
export const strikesAt = 0.45;

/** A copy with materials of its own, recoloured by their names. */
export function copyFigure(colors: Record<string, number> = {}): Model & { materials: Record<string, MeshStandardMaterial> } {
  const scene = clone(figure.scene) as GLTF["scene"], materials: Record<string, MeshStandardMaterial> = {};
  for (const mesh of scene.getObjectsByProperty("isMesh", true) as Mesh[]) {
    const material = (mesh.material = (mesh.material as MeshStandardMaterial).clone());
    materials[material.name] = material;
    mesh.castShadow = mesh.receiveShadow = true;
    if (!(material.name in colors)) continue;
    material.color = new Color(colors[material.name]);
    if (material.name === "Glow") material.emissive = material.color;
  }
  return { scene, animations: figure.animations, materials };
}

import { Color, Mesh, MeshStandardMaterial, type Object3D } from "three";
import { RoundedBoxGeometry } from "three/addons/geometries/RoundedBoxGeometry.js";

export type Triple = [number, number, number];

export function paint(color: number, glow = 0): MeshStandardMaterial {
  return new MeshStandardMaterial({ color, roughness: 0.4, emissive: new Color(color).multiplyScalar(glow) });
}

/** Adds a rounded box, given by half its size. */
export function part(parent: Object3D, at: Triple, [x, y, z]: Triple, radius: number, material: MeshStandardMaterial): Mesh {
  const mesh = new Mesh(new RoundedBoxGeometry(2 * x, 2 * y, 2 * z, 4, radius), material);
  mesh.position.set(...at);
  mesh.castShadow = mesh.receiveShadow = true;
  parent.add(mesh);
  return mesh;
}

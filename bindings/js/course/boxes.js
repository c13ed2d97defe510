// What the kinds of level share.
import { BoxGeometry, Mesh, Vector3 } from "three";

export const moves = ({ velocity }) => velocity.some((part) => part !== 0);
export const centreAt = ({ center, velocity }, time) => new Vector3(...center).addScaledVector(new Vector3(...velocity), time);

export function meshOf(box) {
  const mesh = new Mesh(new BoxGeometry(...box.size));
  mesh.position.set(...box.center);
  mesh.quaternion.set(...box.rotation);
  return mesh;
}

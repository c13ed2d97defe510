import assert from "node:assert/strict";
import { BoxGeometry, Mesh, Vector3 } from "three";

export const v = (x, y, z) => new Vector3(x, y, z);
export const near = (got, wanted, within = 1e-4) => assert.ok(Math.abs(got - wanted) <= within, `${got} is not ${wanted}`);
export const query = (from, to, radius = 0) => ({ from, to, radius, layers: 0xffffffff, target: 0 });

export function box(size, centre) {
  const mesh = new Mesh(new BoxGeometry(...size));
  mesh.position.set(...centre);
  return mesh;
}

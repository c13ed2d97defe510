// A mesh bent by bones or morph targets. Bending every vertex is slow, so it waits until a query comes near.
import { Box3, BufferAttribute, Matrix4, Vector3, type Mesh, type SkinnedMesh } from "three";
import { drawnCorners } from "./drawn.js";
import { Stamp } from "./stamp.js";
import { Tree } from "./tree.js";

const point = new Vector3(), base = new Vector3(), box = new Box3(), matrix = new Matrix4();

const isSkinned = (mesh: Mesh): mesh is SkinnedMesh => (mesh as SkinnedMesh).skeleton !== undefined;
export const isPosed = (mesh: Mesh): boolean =>
  (isSkinned(mesh) || mesh.geometry.morphAttributes.position !== undefined) && mesh.geometry.attributes.position !== undefined;

export class Pose {
  /** Holds the mesh as it is posed, in its own space. */
  readonly bounds = new Box3();
  readonly #mesh: Mesh;
  readonly #stamp = new Stamp();
  /** Round the vertices that each bone moves, at rest. With no bones, one round them all. */
  readonly #limbs: Box3[] = [];
  /** The furthest that each morph target moves a vertex. */
  readonly #reaches: number[];
  readonly #points: BufferAttribute;
  #tree: Tree | undefined;
  #stale = true;

  constructor(mesh: Mesh) {
    const { attributes: { position, skinIndex, skinWeight }, morphAttributes, morphTargetsRelative } = mesh.geometry;
    const targets = morphAttributes.position ?? [];
    this.#mesh = mesh;
    this.#points = new BufferAttribute(new Float32Array(3 * position.count), 3);
    this.#reaches = targets.map(() => 0);
    for (let vertex = 0; vertex < position.count; vertex++) {
      base.fromBufferAttribute(position, vertex);
      if (!isSkinned(mesh)) (this.#limbs[0] ??= new Box3()).expandByPoint(base);
      for (let k = 0; isSkinned(mesh) && k < 4; k++) {
        if (skinWeight.getComponent(vertex, k) !== 0) (this.#limbs[skinIndex.getComponent(vertex, k)] ??= new Box3()).expandByPoint(base);
      }
      targets.forEach((target, k) => {
        point.fromBufferAttribute(target, vertex);
        this.#reaches[k] = Math.max(this.#reaches[k], morphTargetsRelative ? point.length() : point.distanceTo(base));
      });
    }
  }

  /** Brings the bounds up to date, and says whether the pose has changed. */
  update(): boolean {
    const mesh = this.#mesh, weights = mesh.morphTargetInfluences ?? [];
    this.#stamp.add(weights.length).addAll(weights);
    if (isSkinned(mesh)) for (const bone of mesh.skeleton.bones) this.#stamp.addAll(bone.matrixWorld.elements);
    if (isSkinned(mesh)) this.#stamp.addAll(mesh.bindMatrixInverse.elements);
    if (!this.#stamp.changed()) return false;

    // A skinned vertex is a weighted mean of where its bones would each put it, so it is within their boxes' bounds.
    const reach = this.#reaches.reduce((sum, each, k) => sum + each * Math.abs(weights[k] ?? 0), 0);
    this.bounds.makeEmpty();
    this.#limbs.forEach((limb, bone) => {
      box.copy(limb).expandByScalar(reach);
      if (isSkinned(mesh)) {
        const { bones, boneInverses } = mesh.skeleton;
        box.applyMatrix4(matrix.copy(mesh.bindMatrixInverse).multiply(bones[bone].matrixWorld).multiply(boneInverses[bone]).multiply(mesh.bindMatrix));
      }
      this.bounds.union(box);
    });
    return (this.#stale = true);
  }

  get tree(): Tree {
    if (this.#stale) {
      for (let i = 0; i < this.#points.count; i++) this.#mesh.getVertexPosition(i, point).toArray(this.#points.array, 3 * i);
      this.#tree?.refit();
      this.#stale = false;
    }
    return (this.#tree ??= new Tree(this.#points, drawnCorners(this.#mesh, 0)));
  }
}

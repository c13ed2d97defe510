// Which triangles three.js draws for a mesh, and where.
import type { BatchedMesh, InstancedMesh, Matrix4, Mesh, Object3D } from "three";

/** Line2 and its kin are meshes too, but only their shader knows where their triangles go. */
export function isSurface(object: Object3D): object is Mesh {
  return (object as Mesh).isMesh === true && !("isInstancedBufferGeometry" in (object as Mesh).geometry);
}

export const isBatch = (mesh: Mesh): mesh is BatchedMesh => (mesh as BatchedMesh).isBatchedMesh === true;
export const hasInstances = (mesh: Mesh): mesh is BatchedMesh | InstancedMesh => isBatch(mesh) || (mesh as InstancedMesh).isInstancedMesh === true;

/** A batch's ids have gaps where instances were deleted, and it tells of them only by throwing. */
function shapeInBatch(batch: BatchedMesh, instance: number): number {
  try {
    return batch.getGeometryIdAt(instance);
  } catch {
    return -1;
  }
}

const warned = new WeakSet<Mesh>();

export function instanceIds(mesh: BatchedMesh | InstancedMesh): number[] {
  if (!isBatch(mesh)) return Array.from({ length: mesh.count }, (_, id) => id);
  if (mesh.instanceCount === undefined && !warned.has(mesh)) {
    warned.add(mesh);
    console.warn("Bearing cannot read a BatchedMesh before three.js 0.170, so this one blocks nothing.");
  }
  const ids = [];
  for (let id = 0; ids.length < mesh.instanceCount && id < mesh.maxInstanceCount; id++) if (shapeInBatch(mesh, id) >= 0) ids.push(id);
  return ids;
}

/** Which of the mesh's geometries an instance has, or -1 if the instance is gone. */
export const shapeOf = (mesh: Mesh, instance: number): number => (isBatch(mesh) ? shapeInBatch(mesh, instance) : 0);

export const isShown = (mesh: Mesh, instance: number): boolean => !isBatch(mesh) || (shapeOf(mesh, instance) >= 0 && mesh.getVisibleAt(instance));

export function placeOf(mesh: BatchedMesh | InstancedMesh, instance: number, into: Matrix4): Matrix4 {
  mesh.getMatrixAt(instance, into);
  return into;
}

/** Three vertex numbers for each triangle of one of the mesh's geometries. */
export function drawnCorners(mesh: Mesh, shape: number): Uint32Array {
  const { geometry: { index, attributes: { position }, drawRange, groups }, material } = mesh;
  const whole = (isBatch(mesh) && mesh.getGeometryRangeAt(shape)) || drawRange;
  const end = Math.min(whole.start + whole.count, position ? (index ?? position).count : 0);
  const parts = Array.isArray(material) && !isBatch(mesh) ? groups.filter((group) => material[group.materialIndex ?? 0]) : [whole];
  const runs = parts.map((part) => {
    const start = Math.max(part.start, whole.start);
    return { start, count: 3 * Math.max(0, Math.floor((Math.min(part.start + part.count, end) - start) / 3)) };
  });
  const corners = new Uint32Array(runs.reduce((sum, { count }) => sum + count, 0));
  let next = 0;
  for (const { start, count } of runs) for (let i = start; i < start + count; i++) corners[next++] = index ? index.getX(i) : i;
  return corners;
}

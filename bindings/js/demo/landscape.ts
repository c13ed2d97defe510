// The country beyond the playground's wall. Nothing collides with it.
import { Color, ConeGeometry, Group, IcosahedronGeometry, InstancedMesh, MathUtils, MeshLambertMaterial, Object3D, type BufferGeometry } from "three";

const between = (low: number, high: number) => MathUtils.lerp(low, high, MathUtils.seededRandom());

/** Sets copies round the playground. `shape` gives each one's distance, height and size, and returns its colour. */
function ring(geometry: BufferGeometry, count: number, shape: (copy: Object3D) => Color, emissive = 0): InstancedMesh {
  const copies = new InstancedMesh(geometry, new MeshLambertMaterial({ flatShading: true, emissive }), count), copy = new Object3D();
  for (let i = 0; i < count; i++) {
    copies.setColorAt(i, shape(copy));
    const angle = (2 * Math.PI * (i + between(0, 0.8))) / count, x = Math.cos(angle), z = Math.sin(angle);
    const out = copy.position.x + Math.min(50 / Math.abs(x), (z > 0 ? 77 : 34) / Math.abs(z));
    copy.position.set(out * x, copy.position.y, out * z);
    copy.rotation.y = between(0, 6);
    copy.updateMatrix();
    copies.setMatrixAt(i, copy.matrix);
  }
  return copies;
}

export function buildLandscape(): Group {
  MathUtils.seededRandom(5);
  const cone = (sides: number) => new ConeGeometry(1, 1, sides, 1, true).translate(0, 0.5, 0), color = new Color();
  return new Group().add(
    ring(cone(6), 300, ({ position, scale }) => {
      position.set(between(4, 34), 0, 0);
      scale.set(2.3, 9, 2.3).multiplyScalar(between(0.7, 1.4));
      return color.setHSL(between(0.27, 0.42), 0.55, between(0.08, 0.17));
    }),
    ring(cone(5), 34, ({ position, scale }) => {
      position.set(between(110, 170), 0, 0);
      scale.set(between(40, 60), between(22, 58), between(40, 60));
      return color.setHSL(between(0.56, 0.64), 0.35, between(0.14, 0.24));
    }),
    ring(new IcosahedronGeometry(1, 1), 26, ({ position, scale }) => {
      position.set(between(60, 190), between(48, 80), 0);
      scale.set(between(12, 24), between(2.5, 4.5), between(8, 14));
      return color.setScalar(0.35);
    }, 0xd8dde6),
  );
}

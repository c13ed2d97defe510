// Smooth shapes, and binding them to bones.
import { BufferGeometry, CatmullRomCurve3, Float32BufferAttribute, MathUtils, Uint8BufferAttribute, Vector3 } from "three";
import { mergeVertices } from "three/addons/utils/BufferGeometryUtils.js";
import { boneNames, type Triple } from "./bones.js";

/** A sheet through `place(across, along)`, both from 0 to 1. Edges that meet are joined. */
export function sheet(columns: number, rows: number, place: (across: number, along: number) => Triple): BufferGeometry {
  const points: number[] = [], corners: number[] = [];
  for (let row = 0; row <= rows; row++) {
    for (let column = 0; column <= columns; column++) {
      const at = points.push(...place(column / columns, row / rows)) / 3 - 1, above = at + columns + 1;
      if (row < rows && column < columns) corners.push(at, at + 1, above, at + 1, above + 1, above);
    }
  }
  const joined = mergeVertices(new BufferGeometry().setAttribute("position", new Float32BufferAttribute(points, 3)).setIndex(corners));
  joined.computeVertexNormals();
  return joined;
}

/** A height, half the width and half the depth there, and how far forward its middle is. */
export type Ring = [y: number, width: number, depth: number, z?: number];

interface LoftOptions {
  columns?: number;
  /** Rows for each ring. */
  smooth?: number;
  /** 1 is an ellipse, and less is boxier. */
  round?: number;
  /** The degrees to each side of the front that it covers. */
  arc?: number;
}

/** An upright shape through rings, given from the bottom up. */
export function loft(rings: Ring[], { columns = 14, smooth = 2, round = 1, arc = 180 }: LoftOptions = {}): BufferGeometry {
  const spline = (points: Vector3[]) => new CatmullRomCurve3(points, false, "catmullrom", 0.4);
  const sizes = spline(rings.map(([y, width, depth]) => new Vector3(width, y, depth))), middles = spline(rings.map(([, , , z = 0]) => new Vector3(0, 0, z)));
  const boxy = (value: number) => Math.sign(value) * Math.abs(Math.round(value * 1e6) / 1e6) ** round;
  return sheet(columns, (rings.length - 1) * smooth, (across, along) => {
    const { x, y, z } = sizes.getPoint(along), angle = MathUtils.degToRad(arc * (2 * across - 1));
    return [x * boxy(Math.sin(angle)), y, z * boxy(Math.cos(angle)) + middles.getPoint(along).z];
  });
}

export function blob([x, y, z]: Triple, [width, height, depth]: Triple, options: LoftOptions = {}): BufferGeometry {
  const rings = [0, 1, 2, 3, 4, 5, 6].map((i): Ring => {
    const out = Math.sin((Math.PI * i) / 6) ** (options.round ?? 1) * Number(i % 6 > 0);
    return [-height * Math.cos((Math.PI * i) / 6), width * out, depth * out];
  });
  return loft(rings, { columns: 12, smooth: 1, ...options }).translate(x, y, z);
}

/** A hoop with a rounded edge. */
export const band = (y: number, height: number, width: number, depth: number, options?: LoftOptions): BufferGeometry =>
  loft([[y - height, 0.8 * width, 0.8 * depth], [y - height, width, depth], [y + height, width, depth], [y + height, 0.8 * width, 0.8 * depth]], options);

/** A tube along a curve that keeps to one side of the X axis, with a radius at each point. */
export function horn(points: [...Triple, number][], flat = 1): BufferGeometry {
  const path = new CatmullRomCurve3(points.map(([x, y, z]) => new Vector3(x, y, z)));
  const radii = new CatmullRomCurve3(points.map(([, , , radius], i) => new Vector3(radius, i, 0)), false, "catmullrom");
  const rows = 3 * (points.length - 1), { normals, binormals } = path.computeFrenetFrames(rows);
  return sheet(8, rows, (across, along) => {
    const row = Math.round(along * rows), angle = 2 * Math.PI * across;
    const out = normals[row].clone().multiplyScalar(Math.cos(angle)).addScaledVector(binormals[row], Math.sin(angle));
    out.x *= flat;
    return path.getPointAt(along).addScaledVector(out, radii.getPoint(path.getUtoTmapping(along, 0)).x).toArray();
  });
}

/** Each bone's share of a point. */
export type Weights = (point: Vector3) => Record<string, number>;

/** Bones from the bottom up, with the height of each joint between them. */
export function chain(bones: string[], joints: number[], soft = 0.05): Weights {
  return ({ y }) => {
    const above = [1, ...joints.map((height) => MathUtils.smoothstep(y, height - soft, height + soft)), 0];
    return Object.fromEntries(bones.map((bone, i) => [bone, above[i] - above[i + 1]]));
  };
}

export function bound(shape: BufferGeometry, to: string | Weights): BufferGeometry {
  const { position } = shape.attributes, bones: number[] = [], weights: number[] = [];
  for (let i = 0; i < position.count; i++) {
    const shares = typeof to === "string" ? { [to]: 1 } : to(new Vector3().fromBufferAttribute(position, i));
    const four = Object.entries(shares).sort((a, b) => b[1] - a[1]).slice(0, 4);
    const bytes = [0, 1, 2, 3].map((k) => Math.round(255 * (four[k]?.[1] ?? 0)));
    bytes[0] += 255 - bytes.reduce((a, b) => a + b);
    bones.push(...bytes.map((byte, k) => (byte > 0 ? boneNames.indexOf(four[k][0]) : 0)));
    weights.push(...bytes);
  }
  return shape.setAttribute("skinIndex", new Uint8BufferAttribute(bones, 4)).setAttribute("skinWeight", new Uint8BufferAttribute(weights, 4, true));
}

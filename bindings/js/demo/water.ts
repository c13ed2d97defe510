// Pools: how they look, and where their surface is for a body in them.
import { Box3, DoubleSide, Group, Mesh, MeshStandardMaterial, PlaneGeometry, Vector3 } from "three";
import type { Triple } from "./shapes.js";

export interface Pool { center: Triple; size: Triple }

/** Crossing waves tilt the normal for the sun's glints, and lighten their crests. */
function rippled(clock: { value: number }): MeshStandardMaterial {
  const material = new MeshStandardMaterial({ color: 0x1287c9, roughness: 0.25, transparent: true, opacity: 0.66, depthWrite: false, side: DoubleSide });
  material.onBeforeCompile = (shader) => {
    shader.uniforms.clock = clock;
    shader.vertexShader = `varying vec2 place;\n${shader.vertexShader}`.replace("#include <begin_vertex>", "$&\nplace = position.xz;");
    shader.fragmentShader = `varying vec2 place; uniform float clock;\n${shader.fragmentShader}`.replace("#include <normal_fragment_maps>", `$&
      vec2 bent = 2.6 * place + sin(1.7 * place.yx + clock) + 0.5 * sin(3.1 * place.yx - 1.3 * clock);
      vec2 wave = sin(bent + 0.8 * clock);
      normal = normalize(normal + 0.12 * mat3(viewMatrix) * vec3(wave.x, 0.0, wave.y));
      diffuseColor.rgb = mix(diffuseColor.rgb, vec3(0.45, 0.85, 1.0), 0.3 * smoothstep(0.35, 0.0, abs(wave.x + wave.y)));`);
  };
  return material;
}

export function buildWater(pools: Pool[]) {
  const clock = { value: 0 }, material = rippled(clock), object = new Group();
  const boxes = pools.map(({ center, size }) => new Box3().setFromCenterAndSize(new Vector3(...center), new Vector3(...size)));
  pools.forEach(({ center: [x, , z], size: [width, , depth] }, i) => {
    object.add(Object.assign(new Mesh(new PlaneGeometry(width, depth).rotateX(-Math.PI / 2).translate(x, boxes[i].max.y, z), material), { receiveShadow: true }));
  });
  return {
    object, clock,
    /** The height of the surface over a point, if that is in a pool. */
    over: (point: Vector3): number | undefined => boxes.find((box) => box.distanceToPoint(point) < 0.01)?.max.y,
  };
}

// The sky, the light and the grid.
import { BackSide, DirectionalLight, Fog, HemisphereLight, Mesh, Scene, ShaderMaterial, SphereGeometry, Vector3, type Material } from "three";

const toSun = new Vector3(0.55, 0.72, 0.42).normalize();

/** Draws a line every metre on whichever way a surface faces, and a bolder one every five on the floor. */
export function gridded<T extends Material>(material: T): T {
  material.onBeforeCompile = (shader) => {
    shader.vertexShader = `varying vec3 world;\n${shader.vertexShader}`.replace(
      "#include <begin_vertex>", "$&\nworld = (modelMatrix * vec4(position, 1.0)).xyz;");
    shader.fragmentShader = `varying vec3 world;
      float lines(vec2 at, float width) {
        vec2 blur = fwidth(at) + 1e-5;
        vec2 line = clamp((width - abs(fract(at + 0.5) - 0.5)) / blur + 0.5, 0.0, 1.0) * min(vec2(1.0), 2.0 * width / blur);
        return max(line.x, line.y);
      }
      ${shader.fragmentShader}`.replace("#include <color_fragment>", `$&
      vec3 facing = abs(normalize(cross(dFdx(world), dFdy(world))));
      float grid = lines(facing.y > 0.7 ? world.xz : vec2(facing.x > facing.z ? world.z : world.x, world.y), 0.0125);
      float bold = lines(world.xz / 5.0, 0.005);
      vec2 tile = floor(world.xz / 5.0);
      diffuseColor.rgb = facing.y > 0.99 && world.y < 0.01
        ? mix(diffuseColor.rgb * (1.0 + 0.18 * mod(tile.x + tile.y, 2.0)), vec3(0.42, 0.58, 0.22), max(0.2 * grid, 0.4 * bold))
        : diffuseColor.rgb * (1.0 - 0.22 * grid) * mix(0.8, 1.0, smoothstep(0.0, 1.2, world.y));`);
  };
  return material;
}

export function buildStage() {
  const scene = new Scene();
  const air = new Fog(0xcfe3f2, 30, 340), water = new Fog(0x1b7fb8, -4, 14);
  scene.fog = air;
  const sky = new Mesh(new SphereGeometry(500), new ShaderMaterial({
    side: BackSide,
    vertexShader: "varying vec3 way; void main() { way = position; gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0); }",
    fragmentShader: `varying vec3 way; void main() {
      float height = smoothstep(0.0, 0.8, sqrt(max(normalize(way).y, 0.0)));
      gl_FragColor = vec4(mix(vec3(0.812, 0.89, 0.949), vec3(0.25, 0.55, 0.93), height), 1.0);
    }`,
  }));
  const sun = new DirectionalLight(0xfff0d9, 2.5);
  sun.castShadow = true;
  sun.shadow.mapSize.set(2048, 2048);
  sun.shadow.normalBias = 0.05;
  Object.assign(sun.shadow.camera, { left: -32, right: 32, top: 32, bottom: -32, far: 200 });
  scene.add(sky, sun, sun.target, new HemisphereLight(0xc8dcff, 0xbdb5ae, 2));

  const right = new Vector3(0, 1, 0).cross(toSun).normalize(), up = toSun.clone().cross(right);
  /** Moves the shadows' square by whole texels, so that their edges do not crawl. */
  function lightAround(point: Vector3): void {
    sky.position.copy(point);
    const at = sun.target.position.copy(point);
    for (const axis of [right, up]) at.addScaledVector(axis, -(at.dot(axis) % (64 / 2048)));
    sun.position.copy(at).addScaledVector(toSun, 100);
  }
  return { scene, lightAround, submerge: (under: boolean) => (scene.fog = under ? water : air) };
}

in vec3 world;
in vec3 smooth_normal;
in vec4 color_and_glow;

uniform int kind;  // 0 a box of the scenery, 1 a level's mesh, 2 anything that moves, 3 an outline.
uniform vec3 flat_color;
uniform float opacity;

out vec4 pixel;

void main() {
  vec3 normal = normalize(kind == 1 ? cross(dFdx(world), dFdy(world)) : smooth_normal);
  vec3 albedo = pow(color_and_glow.rgb, vec3(kind == 1 ? 1.0 : 2.2));
  vec3 size = abs(normal);
  vec2 face = size.y > 0.7 ? world.xz : vec2(size.x > size.z ? world.z : world.x, world.y);
  float grid = lines(face, 0.025);
  if (kind != 2) albedo *= 1.0 - 0.22 * grid;
  vec3 color = shade(world, normal, albedo, kind == 2 ? 1.0 : 0.0);
  pixel = vec4(kind == 3 ? flat_color : on_screen(mix(color, albedo * 1.6, color_and_glow.a)), opacity);
}

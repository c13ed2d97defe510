in vec3 world;
in vec3 smooth_normal;
in vec4 color_and_glow;

uniform int kind;  // 0 a box of the scenery, 1 a level's mesh, 2 anything that moves, 3 an outline.
uniform vec3 flat_color;
uniform float opacity;
uniform float fade;  // Of the figure, from solid at 0 to glass at 1.

// Glass shows little where it faces the eye and much at its rim, which draws the figure's shape.
const float face_opacity = 0.16;
const float rim_opacity = 0.85;
const vec3 rim_color = vec3(0.45, 0.95, 1.0);
// It clears over these metres from the eye, so that the near plane cuts no hole in it.
const vec2 clears = vec2(0.12, 0.3);

out vec4 pixel;

void main() {
  vec3 normal = normalize(kind == 1 ? cross(dFdx(world), dFdy(world)) : smooth_normal);
  vec3 albedo = pow(color_and_glow.rgb, vec3(kind == 1 ? 1.0 : 2.2));
  vec3 size = abs(normal);
  vec2 face = size.y > 0.7 ? world.xz : vec2(size.x > size.z ? world.z : world.x, world.y);
  float grid = lines(face, 0.025);
  if (kind != 2) albedo *= 1.0 - 0.22 * grid;
  vec3 color = shade(world, normal, albedo, kind == 2 ? 1.0 : 0.0);
  color = kind == 3 ? flat_color : on_screen(mix(color, albedo * 1.6, color_and_glow.a));

  float rim = pow(1.0 - abs(dot(normal, normalize(eye - world))), 3.0);
  float glass = mix(face_opacity, rim_opacity, rim) * smoothstep(clears.x, clears.y, distance(eye, world));
  pixel = vec4(mix(color, rim_color, fade * rim), opacity * mix(1.0, glass, fade));
}

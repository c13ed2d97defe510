layout(location = 0) in vec3 corner;  // Of a box, or a level's vertex.
layout(location = 1) in vec3 outward;
layout(location = 2) in vec4 center_and_radius;
layout(location = 3) in vec4 half_and_glow;
layout(location = 4) in vec4 turn;
layout(location = 5) in vec3 color;

uniform mat4 clip_from_world;
uniform float swell;

out vec3 world;
out vec3 smooth_normal;
out vec4 color_and_glow;

vec3 turned(vec3 v) { return v + 2.0 * cross(turn.xyz, cross(turn.xyz, v) + turn.w * v); }

void main() {
  float radius = center_and_radius.w;
  world = center_and_radius.xyz + turned(corner * (half_and_glow.xyz - radius) + outward * (radius + swell));
  smooth_normal = turned(outward);
  color_and_glow = vec4(color, half_and_glow.w);
  gl_Position = clip_from_world * vec4(world, 1.0);
}

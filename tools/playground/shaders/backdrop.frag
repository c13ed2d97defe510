// The sky and the endless floor.
in vec2 screen;

uniform mat4 clip_from_world;
uniform mat4 offset_from_clip;  // To a point measured from the eye.

out vec4 pixel;

void main() {
  vec4 near = offset_from_clip * vec4(screen, -1.0, 1.0);
  vec4 far = offset_from_clip * vec4(screen, 0.9, 1.0);
  vec3 ray = normalize(far.xyz / far.w - near.xyz / near.w);
  vec3 start = eye + near.xyz / near.w;
  // Just under the ground's height, so that a level's own floor shows over it.
  vec3 at = start + ray * min(max(start.y - ground + 0.005, 0.0) / max(-ray.y, 1e-5), 1500.0);

  vec2 tile = floor(at.xz / 5.0);
  vec3 albedo = vec3(0.2, 0.29, 0.37) * (1.0 + 0.13 * mod(tile.x + tile.y, 2.0));
  albedo = mix(albedo, vec3(0.6, 0.7, 0.76), max(0.25 * lines(at.xz, 0.025), 0.7 * lines(at.xz / 5.0, 0.01)));
  vec3 sky = mix(horizon, vec3(0.13, 0.36, 0.85), smoothstep(0.0, 0.75, sqrt(max(ray.y, 0.0))));
  sky += vec3(1.0, 0.8, 0.5) * (0.25 * pow(max(dot(ray, sun), 0.0), 24.0) + smoothstep(0.9990, 0.9994, dot(ray, sun)));
  pixel = vec4(on_screen(ray.y < 0.0 ? shade(at, vec3(0.0, 1.0, 0.0), albedo, 0.0) : sky), 1.0);

  vec4 clip = clip_from_world * vec4(at, 1.0);
  gl_FragDepth = ray.y < 0.0 ? min(clip.z / clip.w * 0.5 + 0.5, 1.0) : 1.0;
}

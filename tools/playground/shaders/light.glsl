uniform vec3 eye;
uniform vec3 sun;
uniform float ground;
uniform float haze_density;
uniform mat4 shadow_from_world;
uniform sampler2DShadow shadow_map;

const vec3 horizon = vec3(0.8, 0.84, 0.9);

float sunlit(vec3 at, vec3 normal) {
  vec3 place = (shadow_from_world * vec4(at + normal * 0.06, 1.0)).xyz;
  float edge = smoothstep(0.85, 1.0, max(max(abs(place.x), abs(place.y)), abs(place.z)));
  place = place * 0.5 + vec3(0.5, 0.5, 0.4999);
  float reach = 0.75 / float(textureSize(shadow_map, 0).x);
  float lit = 0.0;
  for (int i = 0; i < 4; ++i)
    lit += texture(shadow_map, place + reach * vec3(i % 2 * 2 - 1, i / 2 * 2 - 1, 0.0));
  return mix(lit / 4.0, 1.0, edge);
}

// How much of this pixel lines one unit apart cover, fading to their mean before they shimmer.
float lines(vec2 at, float width) {
  vec2 blur = fwidth(at) + 1e-5;
  vec2 drawn = max(vec2(width), blur);
  vec2 line = (1.0 - smoothstep(drawn - blur * 1.5, drawn + blur * 1.5, 1.0 - abs(fract(at) * 2.0 - 1.0))) * width / drawn;
  line = mix(line, vec2(width), clamp(blur * 2.0 - 1.0, 0.0, 1.0));
  return max(line.x, line.y);
}

vec3 shade(vec3 at, vec3 normal, vec3 albedo, float gloss) {
  vec3 to_eye = normalize(eye - at);
  float lit = max(dot(normal, sun), 0.0) * sunlit(at, normal);
  vec3 ambient = mix(vec3(0.33, 0.3, 0.28), vec3(0.36, 0.44, 0.6), normal.y * 0.5 + 0.5);
  // Walls darken toward the floor.
  ambient *= mix(mix(0.68, 1.0, smoothstep(0.0, 1.2, at.y - ground)), 1.0, max(normal.y, gloss));
  vec3 color = albedo * (ambient + vec3(1.0, 0.88, 0.7) * lit * 0.95);
  color += gloss * (0.35 * lit * pow(max(dot(normal, normalize(sun + to_eye)), 0.0), 40.0) +
                    0.12 * horizon * pow(1.0 - max(dot(normal, to_eye), 0.0), 3.0));
  return mix(horizon, color, exp(-pow(distance(eye, at) * haze_density, 1.5)));
}

vec3 on_screen(vec3 color) { return pow(color / pow(1.0 + pow(color, vec3(4.0)), vec3(0.25)), vec3(1.0 / 2.2)); }

// Clear water with slow ripples, seen from above or below.
shader_type spatial;
render_mode cull_disabled;

varying vec2 place;

void vertex() {
	place = (MODEL_MATRIX * vec4(VERTEX, 1.0)).xz;
}

void fragment() {
	vec2 at = place * 3.0 + 0.9 * sin(place.yx * vec2(2.3, 1.7) + TIME * 0.8);
	float crest = smoothstep(0.22, 0.0, abs(sin(at.x + TIME * 0.6) + sin(at.y - TIME * 0.5) - 0.6));
	float slant = 1.0 - abs(dot(NORMAL, VIEW));
	ALBEDO = mix(vec3(0.08, 0.45, 0.58), vec3(0.75, 0.93, 0.96), 0.35 * crest);
	ALPHA = mix(0.45, 0.85, slant * slant) + 0.1 * crest;
	ROUGHNESS = 0.25;
}

// A pale silhouette that is strongest at its rim, drawn through whatever is in front.
shader_type spatial;
render_mode unshaded, depth_test_disabled, fog_disabled;

void fragment() {
	float rim = 1.0 - abs(dot(NORMAL, VIEW));
	ALBEDO = vec3(0.85, 0.95, 1.0);
	ALPHA = mix(0.18, 0.9, smoothstep(0.25, 0.7, rim));
}

// Courses of stone laid in the world's axes, so that a block of any size needs no texture.
shader_type spatial;

uniform vec3 colour : source_color;
uniform vec2 block = vec2(1.2, 0.6);

varying vec3 place;
varying vec3 way;

void vertex() {
	place = (MODEL_MATRIX * vec4(VERTEX, 1.0)).xyz;
	way = abs(mat3(MODEL_MATRIX) * NORMAL);
}

void fragment() {
	vec2 at = (way.y > 0.7 ? place.xz : way.x > way.z ? place.zy : place.xy) / block;
	vec2 blur = fwidth(at) + 0.012;
	at.x += 0.5 * floor(at.y);
	vec2 joint = smoothstep(vec2(0.0), blur * 1.5, 0.5 - abs(fract(at) - 0.5));
	float shade = fract(sin(dot(floor(at), vec2(41.3, 17.9))) * 913.7);
	ALBEDO = colour * (0.93 + 0.11 * shade) * mix(0.8, 1.0, joint.x * joint.y);
	ROUGHNESS = 0.95;
}

// The functions that are node groups of their own, and not inlined. Blender takes the square of a
// tree's size in time to build it, and these are long or are called often.
float ease(float start, float end, float x);
float ggx(vec3 N, vec3 V, vec3 L, float a2);
vec4 valueNoise(vec3 p);
float usimplex(vec3 p);
vec2 stripes(vec3 p, vec3 across);

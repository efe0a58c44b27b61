// Small things that every technique needs.

const float PI = 3.14159265;

// HLSL has no vector constructor that takes one argument.
vec3 splat(float x) {
  return vec3(x, x, x);
}

float clamp01(float x) {
  return clamp(x, 0.0, 1.0);
}

float square(float x) {
  return x * x;
}

float largest(vec3 v) {
  return max(v.x, max(v.y, v.z));
}

// The floor keeps clear of pow(0, 0) and of negative bases, which are both undefined.
float raise(float base, float power) {
  return pow(max(base, 1e-20), power);
}

// A zero vector stays zero instead of becoming NaN: the half vector is one when L = -V.
vec3 unit(vec3 v) {
  return v * inversesqrt(max(dot(v, v), 1e-30));
}

// smoothstep that is also defined, as a step, when its edges meet or cross.
float ease(float start, float end, float x) {
  float t = clamp01((x - start) / max(end - start, 1e-6));
  return t * t * (3.0 - 2.0 * t);
}

// acos to within 7e-5, at a fraction of its cost (Abramowitz and Stegun, 4.4.45).
float arcCosine(float x) {
  float a = min(abs(x), 1.0);
  float angle = sqrt(1.0 - a) * (1.5707288 + a * (-0.2121144 + a * (0.074261 - 0.0187293 * a)));
  return x < 0.0 ? PI - angle : angle;
}

// Turns a vector about Y, the way that azimuth grows.
vec3 turn(vec3 v, float angle) {
  float c = cos(angle);
  float s = sin(angle);
  return vec3(c * v.x + s * v.z, v.y, c * v.z - s * v.x);
}

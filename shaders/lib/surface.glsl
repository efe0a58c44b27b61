// What a renderer hands to a technique. Directions are unit vectors in world space, and point away
// from the surface.
//
// A technique's surface function also takes the time, and the position in model space, so that
// patterns stick to the model. Those two are no members, since some GPUs hold members in 16 bits.
#include "lib/math.glsl"

struct Surface {
  vec3 axisX;     // the model's axes
  vec3 axisY;
  vec3 axisZ;
  vec3 N;         // the mesh's normal, on the side that is seen
  vec3 V;
  vec3 bump;      // what the normal and height maps add to N
  vec3 albedo;
  float painted;    // 1 if albedo comes from a map or from vertex colours, else 0
  float roughness;  // perceptual: the root of GGX alpha
  float metallic;
  float specular;   // the specular map; 0.5 without one
  float thinness;   // the thinness map; 1 without one
  float thicknessMm;
  float occlusion;  // 1 in the open
  float facing;     // -1 on a back face
  float mmPerUnit;
  float pixelSize;       // in model units: finer patterns would shimmer
  float normalVariance;  // over the pixel: finer highlights would sparkle
  // A technique's own surface function fills these in, and may change the rest.
  vec3 glossN;   // the normal for highlights and reflections
  vec3 tangent;  // along the strands of hair
  vec2 pattern;  // noise that its layers share
};

// What glTF's specular, sheen, IOR and clear coat extensions add to `plain`.
struct Extensions {
  vec3 specularColor;
  float specular;
  vec3 sheenColor;
  float sheenRoughness;
  float ior;
  float clearcoat;
  float clearcoatRoughness;
  float clearcoatBump;
};

struct Light {
  vec3 L;
  vec3 color;  // at 1, white Lambert that faces the light shows 1
  float shadow;       // 1 where lit
  float entryShadow;  // the same, where the light enters the far side on its way here
  float falloff;      // by distance and cone; 1 for a directional light
  float bounce;       // the share that arrives off the model nearby, were that white
  float radius;       // the sine of half its angular width
  float isLocal;      // 1 for point and spot lights, else 0
  float isScatterBaked;  // 1 in an export whose bounce holds a body's scattering instead
};

// The environment's light.
struct Ambient {
  vec3 front;       // as white Lambert would show it
  vec3 back;        // the same, on the far side
  vec3 reflection;  // about glossN, blurred by roughness
};

vec3 bumped(Surface s, float strength) {
  return unit(s.N + strength * s.bump);
}

// The part of a model-space gradient that lies along the surface, in world space.
vec3 alongSurface(Surface s, vec3 gradient) {
  vec3 world = gradient.x * s.axisX + gradient.y * s.axisY + gradient.z * s.axisZ;
  return world - s.N * dot(world, s.N);
}

// 1 for a pattern that pixels can resolve, falling to 0 before it would alias.
float resolved(Surface s, float sizeMm) {
  return 1.0 - ease(0.35, 1.0, s.pixelSize * s.mmPerUnit / sizeMm);
}

// The light that lands on the surface, before any cosine.
vec3 arriving(Light light) {
  return light.color * (light.shadow * light.falloff);
}

// Occlusion with its interreflections: a geometric series in the albedo, so creases keep their hue.
vec3 ambientAlbedo(Surface s) {
  return s.albedo * s.occlusion / (1.0 - 0.8 * (1.0 - s.occlusion) * min(s.albedo, splat(1.0)));
}

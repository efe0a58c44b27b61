// The values that a pass is given, in either stage.
#include "technique"
#include "params/plain"
#include "params/wind"

// What the model's file says of a part.
struct Part {
  vec3 color;
  float alpha;
  vec3 emission;
  float emissionStrength;
  float roughness;
  float metallic;
  float normalScale;
  float alphaCutoff;
  float occlusion;  // the strength of its map
  float mmPerUnit;
  float meshUnit;  // a model unit, in the units of the mesh that the host draws
  float radius;    // of the mesh, about its origin
  float bakedOcclusion;  // its strength
};

// An export adds `masked` and `extensions` only for a material that has them.
struct Tuning {
  Params params;
  Part part;
  Wind wind;
#include "more-tuning"
};

// What the vertices of a planet's ground and of its clouds share.
#include "pass/tuning.glsl"

// How high the terrain stands, in radii. The map is read at about one texel to a vertex of the globe.
float terrainHeight(vec3 position, Planet p) {
  if (!HAS_HEIGHT_MAP || HAS_OWN_COLOR) {
    return 0.0;
  }
  return p.displacement * mapLevel(MAP_HEIGHT, globeUv(unit(position)), log2(mapSize(MAP_HEIGHT).x / 512.0)).r;
}

bool passIsOnTop(vec3 eye, Tuning t) {
  return false;
}

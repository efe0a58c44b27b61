// A planet's maps, which are read by direction: there is no seam, and the mesh needs no UVs.
#include "pass/mapped.glsl"

vec3 globeUp(Fragment f) {
  return unit(positionOf(f));
}

// The pixel's width on the ground, in radii. Derivatives would show the mesh's facets.
float globePixel(Shading d, Tuning t) {
  return pixelWidthOf(d.fragment) / t.part.radius / raise(max(dot(d.surface.N, d.surface.V), 0.02), 0.6);
}

float blurred(int map, vec2 uv, float reach) {
  return mapLevel(map, uv, log2(reach * mapSize(map).y / PI)).r;
}

// A map's rise per radian. Steps widen toward a pole, so they are the same size on the ground.
vec3 gradient(int map, vec3 at, float pixel) {
  float reach = max(PI / mapSize(map).y, pixel);
  vec2 uv = globeUv(at);
  vec2 across = vec2(0.7 * reach / (2.0 * PI * max(length(at.xz), reach)), 0.0);
  vec2 down = vec2(0.0, 0.7 * reach / PI);
  vec3 east = unit(vec3(at.z, 0.0, -at.x));
  if (HAS_SLOPES && map == MAP_HEIGHT) {
    vec2 slope = mapLevel(map, uv, log2(reach * mapSize(map).y / PI)).gb;
    return (east * (slope.x / (2.0 * max(length(at.xz), reach))) - cross(at, east) * slope.y) / PI;
  }
  return (east * (blurred(map, uv + across, reach) - blurred(map, uv - across, reach))
      + cross(at, east) * (blurred(map, uv - down, reach) - blurred(map, uv + down, reach))) * (0.7 / reach);
}

// The clouds' opacity at a direction on their map, which their billows push about.
float cloudCover(Fragment f, vec3 drifted, vec4 billows, float pixel, Planet p) {
  float mapped = globeMapOf(f, MAP_CLOUDS, globeUv(drifted + 0.2 * p.detailSize * billows.xyz)).r;
  return planetCover(mapped, billows, pixel, p);
}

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

// A map's rise per radian at a direction, whose place on it is uv. Steps widen toward a pole, so they
// are the same size on the ground.
vec3 gradient(int map, vec3 at, vec2 uv, float pixel) {
  float reach = max(PI / mapSize(map).y, pixel);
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

// Where to read the clouds' map for a direction on it, which their billows push about.
vec2 cloudUv(vec3 drifted, vec4 billows, Planet p) {
  return globeUv(drifted + 0.2 * p.detailSize * billows.xyz);
}

// The rings' map at a radius, blurred over this width. Both are in radii.
vec4 ringsAt(float radius, float blur) {
  float place = ringPlace(radius);
  float texels = mapSize(MAP_RINGS).x;
  // Half a texel in from each end, since the map may repeat. The floor keeps log2 defined.
  vec2 uv = vec2(clamp(place, 0.5 / texels, 1.0 - 0.5 / texels), 0.5);
  vec4 mapped = mapLevel(MAP_RINGS, uv, log2(max(blur * texels / (RING_REACH - 1.0), 1.0)));
  return vec4(mapped.rgb, place > 0.0 && place < 1.0 ? mapped.a : 0.0);
}

// The share of a light that the rings let through to a point, or on average to those within `spread`
// of it. Both are in radii, the point from the centre.
float underRings(Shading d, vec3 point, float spread, Light light, Tuning t) {
  if (!HAS_RINGS_MAP || !IS_BALL) {
    return 1.0;
  }
  vec3 L = toModel(d.fragment, light.L);
  float radius = ringCrossing(point, L);
  float blur = (pixelWidthOf(d.fragment) / t.part.radius + spread + 0.05 * light.radius * radius) / ringSlant(L);
  // A blurred shadow would end in a step at each end of the rings' map.
  float inside = min(radius - length(point), RING_REACH - radius);
  return planetRingShadow(ease(0.0, min(spread / ringSlant(L), 1.0) + 1e-3, inside) * ringsAt(radius, blur).a, L);
}

// A planet from its maps, which are read by direction: there is no seam, and the mesh needs no UVs.
#include "planet.glsl"

// A point on the globe, and how its direction changes to the next pixel each way.
struct Globe {
  vec3 up;
  vec3 upDx;
  vec3 upDy;
  float pixel;  // its width on the ground, in radii
  float time;
};

// `width` is the pixel's, square to the view, in radii. Derivatives would show the mesh's facets.
Globe globeAt(Surface s, vec3 positionDx, vec3 positionDy, float width) {
  Globe g;
  g.up = unit(s.position);
  g.upDx = unit(s.position + positionDx) - g.up;
  g.upDy = unit(s.position + positionDy) - g.up;
  g.pixel = width / raise(max(dot(s.N, s.V), 0.02), 0.6);
  g.time = s.time;
  return g;
}

// The mipmap is chosen by how the true direction changes, which neither the date line nor a
// pushed lookup disturbs. The floor keeps a pole from blurring to the map's average. For most maps the
// viewer has a cheaper way, in passes/globe.glsl.
vec4 onGlobe(int map, Globe g, vec3 at) {
  vec3 east = unit(vec3(g.up.z, 0.0, -g.up.x));
  vec3 toU = east / (2.0 * PI * max(length(g.up.xz), 0.1));
  vec3 toV = cross(east, g.up) / PI;
  return mapGrad(map, globeUv(at), vec2(dot(toU, g.upDx), dot(toV, g.upDx)), vec2(dot(toU, g.upDy), dot(toV, g.upDy)));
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
  return (east * (blurred(map, uv + across, reach) - blurred(map, uv - across, reach))
      + cross(at, east) * (blurred(map, uv - down, reach) - blurred(map, uv + down, reach))) * (0.7 / reach);
}

// How high the terrain stands, in radii. The map is read at about one texel to a vertex of the globe.
float terrainHeight(vec3 position, Planet p) {
  if (!HAS_HEIGHT_MAP || HAS_OWN_COLOR) {
    return 0.0;
  }
  return p.displacement * mapLevel(MAP_HEIGHT, globeUv(unit(position)), log2(mapSize(MAP_HEIGHT).x / 512.0)).r;
}

// The clouds over a direction: their cover in w, and in xyz the lean of their billows on the map.
vec4 cloudsOver(Globe g, vec3 up, Planet p) {
  vec3 drifted = planetDrifted(up, g.time, p);
  vec4 billows = planetBillows(drifted, g.pixel, p);
  float mapped = onGlobe(MAP_CLOUDS, g, drifted + 0.2 * p.detailSize * billows.xyz).r;
  return vec4(billows.xyz, planetCover(mapped, billows, g.pixel, p));
}

// The light that the clouds let through to the ground. L is in model space.
float underClouds(Globe g, vec3 L, Planet p) {
  // At night there is no light left to shade.
  if (!HAS_CLOUDS_MAP || (IS_BALL && dot(g.up, L) < -0.15)) {
    return 1.0;
  }
  return planetCloudShadow(cloudsOver(g, planetCloudToward(g.up, L, p), p).w, p);
}

// The lean of a cloud's top, for Surface.bump.
vec3 cloudBump(Surface s, Globe g, vec4 cloud, Planet p) {
  vec3 rise = 0.002 * gradient(MAP_CLOUDS, planetDrifted(g.up, g.time, p), g.pixel) + 0.3 * cloud.xyz;
  return -alongSurface(s, planetDrifted(rise, -g.time, p));
}

// Seen edge-on, a sheet would stand off the outline as a hard ring.
float cloudOpacity(Surface s, vec4 cloud, Planet p) {
  return cloud.w * ease(0.0, sqrt(2.0 * p.cloudHeight), dot(s.N, s.V));
}

// Land and sea.
Surface globeSurface(Surface bare, Globe g, vec4 grit, Planet p) {
  Surface s = bare;
  vec3 slope = splat(0.0);
  vec4 erosion = vec4(0.0, 0.0, 0.0, 0.0);
  if (HAS_HEIGHT_MAP) {
    slope = gradient(MAP_HEIGHT, g.up, g.pixel);
    if (g.pixel < EROSION_REACH * p.detailSize) {
      vec2 uv = globeUv(g.up);
      float prominence = blurred(MAP_HEIGHT, uv, g.pixel) - blurred(MAP_HEIGHT, uv, 0.015);
      erosion = planetErosion(g.up, slope, prominence, g.pixel, p);
    }
  }
  vec3 at = planetLookup(g.up, slope, grit, erosion, p);
  float land = 1.0;
  if (HAS_SPECULAR_MAP) {
    s.specular = planetWater(onGlobe(MAP_SPECULAR, g, at).g, grit, g.pixel, p);
    land -= s.specular;
    // Either side of a sharpened shore takes its colour from further in, clear of the map's blur.
    float inland = square(p.detailSize) * planetCloseness(g.pixel, p);
    if (inland > 0.0) {
      at += gradient(MAP_SPECULAR, at, g.pixel) * (inland * (s.specular - 0.4));
    }
  }
  if (HAS_COLOR_MAP) {
    s.albedo *= onGlobe(MAP_COLOR, g, at).rgb;
    s.painted = 1.0;
  }
  s.albedo = mix(planetSea(s.albedo, g.pixel, p), planetLand(s.albedo, grit, erosion, g.pixel, p), land);
  s.bump = -alongSurface(s, planetRelief(slope, grit, erosion, land, p));
  return s;
}

// `day` is the sum of planetDay over the lights.
vec3 cityLight(Surface s, Globe g, vec4 grit, float day, Planet p) {
  if (!HAS_NIGHT_MAP) {
    return splat(0.0);
  }
  // By day too: a quad that is partly in daylight must still have its derivatives.
  float ashore = HAS_SPECULAR_MAP ? 1.0 - s.specular * planetCloseness(g.pixel, p) : 1.0;
  return planetCities(onGlobe(MAP_NIGHT, g, g.up).r * ashore, grit, day, g.pixel, p);
}

// A planet's clouds: a sheet that is shaded as a field of heaps. Shading.kept holds the step along
// their map from the pixel to the point that is seen, and the pixel's width.
#include "pass/globe.glsl"

// The height of the heaps, without the octaves that are too small to hide or shade one another.
float heapsAt(vec3 drifted, float pixel, Planet p) {
  vec4 billows = planetBillows(drifted, max(pixel, 0.2 * p.detailSize), p);
  return planetCloudTop(blurred(MAP_CLOUDS, globeUv(drifted), pixel), billows, p);
}

// The level part of a direction in the world, on the clouds' map.
vec3 overMap(Shading d, vec3 direction, Planet p) {
  vec3 level = direction - d.surface.N * dot(direction, d.surface.N);
  return planetDrifted(toModel(d.fragment, level), timeOf(d.fragment), p);
}

Shading passBegin(Fragment f, Tuning t) {
  Planet p = t.params;
  Shading d = bareShading(f, t.part);
  float pixel = globePixel(d, t);
  float NoV = dot(d.surface.N, f.V);
  float closeness = planetCloseness(pixel, p);
  vec3 drifted = planetDrifted(globeUp(f), timeOf(f), p);
  vec3 parallax = splat(0.0);
  if (closeness > 0.0) {
    // A heap stands up toward the eye, which sees its near side and not its far one.
    float rise = (heapsAt(drifted, pixel, p) - 0.4) * planetCloudDepth(p) * closeness;
    parallax = overMap(d, f.V, p) * (0.5 * rise / max(NoV, 0.5));
  }
  drifted += parallax;
  vec4 billows = planetBillows(drifted, pixel, p);
  vec2 uv = cloudUv(drifted, billows, p);
  float mapped = globeMapOf(f, MAP_CLOUDS, uv).r;
  // Seen edge-on, a sheet would stand off the outline as a hard ring.
  d.coverage = planetCover(mapped, billows, pixel, p) * ease(0.0, sqrt(2.0 * p.cloudHeight), NoV);
  if (d.coverage >= LEAST_OPACITY) {
    // A closed deck is smoother than scattered heaps.
    float heaped = 0.36 - 0.24 * ease(0.5, 1.1, mapped * p.clouds);
    vec3 lean = (0.002 + 0.002 * closeness) * gradient(MAP_CLOUDS, drifted, uv, pixel) + heaped * billows.xyz;
    d.surface.bump = -alongSurface(d.surface, planetDrifted(lean, -timeOf(f), p));
  }
  d.surface.pattern.x = planetCloudTop(mapped, billows, p);
  d.kept = vec4(parallax, pixel);
  d.overBody = 1.0;
  return d;
}

vec4 passLight(Shading d, Light light, Tuning t) {
  Planet p = t.params;
  Surface s = d.surface;
  vec3 up = globeUp(d.fragment);
  float closeness = planetCloseness(d.kept.w, p);
  if (closeness > 0.0) {
    float reach = 0.45 * p.detailSize;
    vec3 ahead = planetDrifted(up, timeOf(d.fragment), p) + d.kept.xyz + overMap(d, planetSunward(s.N, light.L), p) * reach;
    s.pattern.y = (heapsAt(ahead, d.kept.w, p) - max(s.pattern.x, 0.2)) * (closeness * planetCloudDepth(p) / reach);
  }
  return vec4(planetCloud(s, light, p) * underRings(d, up, 0.0, light, t), 0.0);
}

vec3 passAmbient(Shading d, Ambient ambient, Tuning t) {
  return t.params.cloudColor * ambient.front;
}

vec4 passEnd(Shading d, vec4 sum, Tuning t) {
  return vec4(sum.rgb, 1.0);
}

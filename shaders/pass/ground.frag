// A planet's land, sea and cities. Shading.kept holds the fine noise, and the sum's w is the amount
// of daylight.
#include "pass/globe.glsl"

// A planet with no terrain may be all cloud, which its jets carry east and west in lanes.
vec3 groundColor(Fragment f, vec3 at, Planet p) {
  if (HAS_HEIGHT_MAP) {
    return globeMapOf(f, MAP_COLOR, globeUv(at)).rgb;
  }
  float angle = radians(p.jets * timeOf(f));
  vec3 eastward = globeMapOf(f, MAP_COLOR, globeUv(turn(at, -angle))).rgb;
  return mix(globeMapOf(f, MAP_COLOR, globeUv(turn(at, angle))).rgb, eastward, planetJet(at));
}

Surface landAndSea(Shading d, vec4 grit, float pixel, Planet p) {
  Surface s = d.surface;
  vec3 up = globeUp(d.fragment);
  vec3 slope = splat(0.0);
  vec4 erosion = vec4(0.0, 0.0, 0.0, 0.0);
  if (HAS_HEIGHT_MAP) {
    slope = gradient(MAP_HEIGHT, up, pixel);
    if (pixel < EROSION_REACH * p.detailSize) {
      vec2 uv = globeUv(up);
      float prominence = blurred(MAP_HEIGHT, uv, pixel) - blurred(MAP_HEIGHT, uv, 0.015);
      erosion = planetErosion(up, slope, prominence, pixel, p);
    }
  }
  vec3 at = planetLookup(up, slope, grit, erosion, p);
  float land = 1.0;
  if (HAS_SPECULAR_MAP) {
    s.specular = planetWater(globeMapOf(d.fragment, MAP_SPECULAR, globeUv(at)).g, grit, pixel, p);
    land -= s.specular;
    // Either side of a sharpened shore takes its colour from further in, clear of the map's blur.
    float inland = square(p.detailSize) * planetCloseness(pixel, p);
    if (inland > 0.0) {
      at += gradient(MAP_SPECULAR, at, pixel) * (inland * (s.specular - 0.4));
    }
  }
  if (HAS_COLOR_MAP) {
    s.albedo *= groundColor(d.fragment, at, p);
    s.painted = 1.0;
  }
  s.albedo = mix(planetSea(s.albedo, pixel, p), planetLand(s.albedo, grit, erosion, pixel, p), land);
  s.bump = -alongSurface(s, planetRelief(slope, grit, erosion, land, p));
  return s;
}

Shading passBegin(Fragment f, Tuning t) {
  Shading d = bareShading(f, t.part);
  float pixel = globePixel(d, t);
  vec4 grit = planetGrit(globeUp(f), pixel, t.params);
  if (HAS_OWN_COLOR) {
    d = mappedShading(f, t.part);
  } else {
    d.surface = landAndSea(d, grit, pixel, t.params);
  }
  d.surface = applyTechnique(d.surface, positionOf(f), timeOf(f), t.params);
  if (IS_CUT_OUT) {
    // Ground is never seen through.
    d.coverage = IS_ALPHA_BLENDED ? step(LEAST_COVERAGE, cutOut(f, t.part)) : cutOut(f, t.part);
  }
  d.kept = grit;
  return d;
}

// The share of a light that the clouds let through. L is in model space.
float underClouds(Fragment f, vec3 L, float pixel, Planet p) {
  vec3 drifted = planetDrifted(planetCloudToward(globeUp(f), L, p), timeOf(f), p);
  // At night there is no light left to shade. The map is read all the same, for its derivatives.
  bool isNight = IS_BALL && dot(globeUp(f), L) < -0.15;
  vec4 billows = vec4(0.0, 0.0, 0.0, 0.0);
  if (!isNight) {
    // A shadow is softer than its cloud, and so needs fewer octaves.
    billows = planetBillows(drifted, max(pixel, 0.06 * p.detailSize), p);
  }
  float cover = planetCover(cloudMap(f, drifted, billows, p), billows, pixel, p);
  return isNight ? 1.0 : planetCloudShadow(cover, p);
}

vec4 passLight(Shading d, Light light, Tuning t) {
  Light clouded = light;
  clouded.shadow *= underRings(d, globeUp(d.fragment), light, t);
  if (HAS_CLOUDS_MAP) {
    clouded.shadow *= underClouds(d.fragment, toModel(d.fragment, light.L), globePixel(d, t), t.params);
  }
  return vec4(shadeLight(d.surface, clouded, t.params), planetDay(d.surface, light));
}

vec3 passAmbient(Shading d, Ambient ambient, Tuning t) {
  return shadeAmbient(d.surface, ambient, t.params);
}

vec4 passEnd(Shading d, vec4 sum, Tuning t) {
  vec3 color = sum.rgb;
  if (HAS_NIGHT_MAP && SHOWS_CITIES) {
    float pixel = globePixel(d, t);
    float ashore = HAS_SPECULAR_MAP ? 1.0 - d.surface.specular * planetCloseness(pixel, t.params) : 1.0;
    float mapped = globeMapOf(d.fragment, MAP_NIGHT, globeUv(globeUp(d.fragment))).r;
    color += planetCities(mapped * ashore, d.kept, sum.w, pixel, t.params);
  }
  return vec4(color, 1.0);
}

// A planet's land, sea and cities. Shading.kept holds the fine noise, and the sum's w is the amount
// of daylight.
#include "pass/globe.glsl"

// A planet with no terrain may be all cloud, which its jets carry east and west in lanes.
vec3 groundColor(Fragment f, vec3 at, vec2 uv, Planet p) {
  if (HAS_HEIGHT_MAP) {
    return globeMapOf(f, MAP_COLOR, uv).rgb;
  }
  float turns = fract(p.jets * timeOf(f) / 360.0);
  vec3 eastward = globeMapOf(f, MAP_COLOR, vec2(fract(uv.x - turns), uv.y)).rgb;
  return mix(globeMapOf(f, MAP_COLOR, vec2(fract(uv.x + turns), uv.y)).rgb, eastward, planetJet(at));
}

// A planet knows no seed, so the height round one place stands in for it.
float patternAngle(Planet p) {
  return HAS_HEIGHT_MAP && p.craters + p.fractures > 0.0 ? 2.0 * PI * blurred(MAP_HEIGHT, vec2(0.5, 0.5), 0.1) : 0.0;
}

// From afar the maps are read as they are, all at one place. Only a close pixel pays for the rest.
Surface landAndSea(Shading d, vec4 grit, float pixel, Planet p) {
  Surface s = d.surface;
  bool isClose = planetIsClose(pixel, p);
  vec3 at = globeUp(d.fragment);
  vec2 uv = globeUv(at);
  vec3 slope = HAS_HEIGHT_MAP ? gradient(MAP_HEIGHT, at, uv, pixel) : splat(0.0);
  vec4 erosion = vec4(0.0, 0.0, 0.0, 0.0);
  bool isGas = !HAS_HEIGHT_MAP && p.eddies > 0.0;
  if (isClose && isGas) {
    at = planetUpwind(at, pixel, p);
    uv = globeUv(at);
  } else if (isClose) {
    if (HAS_HEIGHT_MAP && pixel < EROSION_REACH * p.detailSize) {
      float prominence = blurred(MAP_HEIGHT, uv, pixel) - blurred(MAP_HEIGHT, uv, 0.015);
      erosion = planetErosion(at, slope, prominence, pixel, p);
    }
    at = planetLookup(at, slope, grit, erosion, p);
    uv = globeUv(at);
    float angle = patternAngle(p);
    erosion += planetFractures(globeUp(d.fragment), angle, grit, length(erosion), pixel, p);
    erosion += planetCraters(unit(mix(globeUp(d.fragment), at, 0.25)), angle, pixel, p);
  }
  float land = 1.0;
  float river = 0.0;
  if (HAS_SPECULAR_MAP) {
    float mask = globeMapOf(d.fragment, MAP_SPECULAR, uv).g;
    s.specular = mask;
    if (isClose) {
      float texel = PI / mapSize(MAP_SPECULAR).y;
      vec3 seaward = gradient(MAP_SPECULAR, at, uv, pixel);
      float rise = mask - blurred(MAP_SPECULAR, uv, 4.0 * texel);
      float sea = planetWater(mask, grit, pixel, p);
      river = planetRiver(mask, rise, length(seaward) * texel, pixel, p) * (1.0 - sea);
      s.specular = sea + river;
      // Either side of a sharpened shore takes its colour from further in, clear of the map's blur.
      at += seaward * (square(p.detailSize) * planetCloseness(pixel, p) * (sea - 0.4));
      // Clear of the water, a rougher push breaks the colours' blur into patches.
      at += grit.xyz * (0.4 * p.detailSize * (1.0 - ease(0.0, 0.3, mask)));
      uv = globeUv(at);
    }
    land -= s.specular;
  }
  if (HAS_COLOR_MAP) {
    s.albedo *= groundColor(d.fragment, at, uv, p);
    s.painted = 1.0;
  }
  if (isClose && isGas) {
    erosion = planetWisps(at, grit, pixel, p);
    s.albedo *= 1.0 + erosion.w;
  } else if (isClose) {
    s.albedo = mix(planetSea(s.albedo, river / max(1.0 - land, 1e-3), pixel, p), planetLand(s.albedo, grit, erosion, pixel, p), land);
  }
  s.bump = -alongSurface(s, planetRelief(slope, grit, erosion, land, pixel, p));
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
  float cover = planetCover(globeMapOf(f, MAP_CLOUDS, cloudUv(drifted, billows, p)).r, billows, pixel, p);
  return isNight ? 1.0 : planetCloudShadow(cover, p);
}

vec4 passLight(Shading d, Light light, Tuning t) {
  Light clouded = light;
  clouded.shadow *= underRings(d, globeUp(d.fragment), 0.0, light, t);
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
    vec2 uv = globeUv(globeUp(d.fragment));
    float mapped = globeMapOf(d.fragment, MAP_NIGHT, uv).r;
    float rise = t.params.lava > 0.0 ? mapped - blurred(MAP_NIGHT, uv, 3.0 * t.params.detailSize) : 0.0;
    float cracked = planetCracks(globeUp(d.fragment), mapped, d.surface.bump, d.kept, pixel, t.params);
    color += planetCities(mapped * ashore, rise, cracked, d.kept, sum.w, pixel, t.params);
  }
  return vec4(color, 1.0);
}

// A planet: its ground, its clouds, and a shell of air. Lengths are shares of its radius.
#include "lib/air.glsl"
#include "lib/microfacet.glsl"
#include "lib/rings.glsl"
#include "lib/terrain.glsl"
#include "params/planet"

// The sum of planetDay at which the last city has gone dark.
const float FULL_DAY = 0.6;
// Gullies are gone once a pixel is this share of detailSize.
const float EROSION_REACH = 0.8;
const int EDDY_SIZES = 4;

// Whether the pixel is small enough to show any detail beyond the maps'.
bool planetIsClose(float pixel, Planet p) {
  return pixel < p.detailSize;
}

// Fine noise that roughens the maps' colours and coasts.
vec4 planetGrit(vec3 up, float pixel, Planet p) {
  return p.detail > 0.0 ? p.detail * fractalDetail(up, p.detailSize, pixel, 0.88)
                        : vec4(0.0, 0.0, 0.0, 0.0);
}

// Gullies, as deep as the real terrain is rugged.
vec4 planetErosion(vec3 up, vec3 slope, float prominence, float pixel, Planet p) {
  float depth = p.erosion * ruggedness(slope, prominence);
  // One octave alone looks combed, so it waits for the second.
  depth *= 1.0 - ease(0.2, EROSION_REACH, pixel / p.detailSize);
  vec3 uphill = slope * (0.65 / (length(slope) + 2.0));
  return depth > 0.0 ? depth * gullies(up, uphill, 2.5 * p.detailSize, pixel) : vec4(0.0, 0.0, 0.0, 0.0);
}

// Impacts pit the ground at every scale. Their pattern is turned about the poles by `angle`, which
// lets each planet have its own.
vec4 planetCraters(vec3 up, float angle, float pixel, Planet p) {
  float strength = p.craters > 0.0 ? 1.0 - ease(0.4, 1.0, pixel / p.detailSize) : 0.0;
  if (strength <= 0.0) {
    return vec4(0.0, 0.0, 0.0, 0.0);
  }
  vec4 craters = smallCraters(turn(up, angle), 30.0 * p.detailSize, p.craters, pixel);
  return strength * vec4(turn(craters.xyz, -angle), craters.w);
}

// Tides crack a shell of ice wherever no mountains pin it. Frost has buried parts of each fracture.
// `angle` is as for planetCraters, and `steepness` is that of the gullies.
vec4 planetFractures(vec3 up, float angle, vec4 grit, float steepness, float pixel, Planet p) {
  float strength = p.fractures * (1.0 - ease(0.2, 0.8, pixel / p.detailSize)) * (1.0 - ease(0.03, 0.3, steepness));
  if (strength <= 0.0) {
    return vec4(0.0, 0.0, 0.0, 0.0);
  }
  vec4 ridges = fractures(turn(up + grit.xyz * (0.07 * p.detailSize), angle), 20.0 * p.detailSize, pixel);
  return vec4(turn(ridges.xyz, -angle), ridges.w) * (strength * max(0.8 + 1.1 * grit.w, 0.0));
}

// Where to read the maps. A ridge reads from uphill and a gully from downhill, so snow runs down
// the ridges and forest climbs the valleys.
vec3 planetLookup(vec3 up, vec3 slope, vec4 grit, vec4 erosion, Planet p) {
  return unit(up + p.detailSize * (0.15 * grit.xyz + slope * (0.9 * erosion.w / (length(slope) + 2.0))));
}

// 0 while the maps are as fine as the pixels, and 1 once their edges have to be made up.
float planetCloseness(float pixel, Planet p) {
  return min(p.detail, 1.0) * (1.0 - ease(0.1, 0.8, pixel / p.detailSize));
}

// The water mask, with its blurred edge drawn in to a shoreline.
float planetWater(float mask, vec4 grit, float pixel, Planet p) {
  float blur = 0.01 + 0.6 * pixel / p.detailSize;
  return mix(mask, ease(0.6 - blur, 0.6 + blur, mask + 0.12 * grit.w), planetCloseness(pixel, p));
}

// A river too narrow for the map is a faint ridge in the water mask. It runs along the crest, where
// the mask is level and `rise` above its surroundings. `slope` is the mask's fall over a texel.
float planetRiver(float mask, float rise, float slope, float pixel, Planet p) {
  float away = slope / (mask + 0.01);
  float width = 0.13 + 0.22 * mask;
  float blur = 0.02 + 0.45 * pixel / p.detailSize;
  return ease(0.025, 0.1, rise) * (1.0 - ease(width - blur, width + blur, away)) * planetCloseness(pixel, p);
}

// The land's colour: mottled, darker in the gullies, and with a grey blur parted into snow and rock.
// Ground that nothing erodes has no weather, so its grey is rock. That of a fractured shell is stained ice.
vec3 planetLand(vec3 mapped, vec4 grit, vec4 erosion, float pixel, Planet p) {
  float whiteness = min(mapped.r, mapped.b) / max(largest(mapped), 1e-4);
  float snowy = (1.0 - p.fractures) * ease(0.55, 0.8, whiteness) * ease(0.06, 0.2, mapped.b) * planetCloseness(pixel, p) * ease(0.0, 0.3, p.erosion);
  float snow = ease(0.34, 0.44, mapped.b + 0.3 * erosion.w + 0.15 * grit.w);
  // Woods, fields and gravel have edges, which plain noise lacks.
  float cover = grit.w + 0.25 * (grit.x + grit.y + grit.z);
  float patches = cover / (abs(cover) + 0.1);
  vec3 bare = mapped * max(1.0 + patches * (0.05 + 0.22 * (1.0 - p.lava) * exp(-8.0 * mapped.r)) + 0.3 * erosion.w, 0.2);
  // On the level, what lies between the snow is only darker ice.
  vec3 rock = mix(0.7 * bare, min(bare, vec3(0.17, 0.14, 0.12)), ease(0.0, 0.08, length(erosion)));
  return mix(bare, mix(rock, mapped * max(0.62 / max(largest(mapped), 1e-4), 1.0), snow), snowy);
}

// Where the gas was before eddies of every size had curled it. They neither squeeze nor spread it.
vec3 planetUpwind(vec3 up, float pixel, Planet p) {
  vec3 at = up;
  float size = 9.0 * p.detailSize;
  // Calm lanes lie between the stormy ones.
  float stormy = ease(0.25, 0.75, skewNoise(up * vec3(0.3, 1.0, 0.3) / (2.0 * size)).w);
  float reach = (0.07 + 0.24 * stormy) * p.eddies * (1.0 - ease(0.3, 1.0, pixel / p.detailSize));
  for (int i = 0; i < EDDY_SIZES; i++) {
    // Two steps to each, so that the path bends round it.
    for (int k = 0; k < 2; k++) {
      at += cross(up, skewNoise(at / size).xyz) * (size * reach * octaveShare(size, 3.0 * pixel));
    }
    size *= 0.47;
  }
  return unit(at);
}

// The tops of clouds that the wind has drawn out along the parallels: their lean in xyz, and in w their
// brightness, about 0. Heaps rise along the brightest.
vec4 planetWisps(vec3 upwind, vec4 grit, float pixel, Planet p) {
  vec4 wisps = fractalDetail(upwind * vec3(0.25, 1.0, 0.25) + grit.xyz * (0.07 * p.detailSize), 3.0 * p.detailSize, pixel, 0.66);
  float heaped = ease(0.1, 0.45, wisps.w + 0.35 * grit.w);
  return vec4(0.07 * wisps.xyz + (0.01 + 0.13 * heaped) * grit.xyz, 0.35 * wisps.w + 0.3 * heaped - 0.04)
      * (min(p.eddies, 1.0) * (1.0 - ease(0.1, 1.0, pixel / p.detailSize)));
}

// Lakes that the colour map is too coarse to show lose the land's colour. Seas have little red, and
// keep theirs. Rivers are shallow, and paler than a forest.
vec3 planetSea(vec3 mapped, float river, float pixel, Planet p) {
  vec3 clear = mapped / (1.0 + vec3(60.0, 28.0, 14.0) * (mapped.r * planetCloseness(pixel, p)));
  return mix(clear, vec3(0.06, 0.085, 0.09), river);
}

// The slope used for lighting. Plains are nearly smooth, and water has only low waves, which break
// up its glint. Close up, the map's steepest slopes ease, or their detail would be lost in one shadow.
vec3 planetRelief(vec3 slope, vec4 grit, vec4 erosion, float land, float pixel, Planet p) {
  vec3 mapped = 0.01 * p.bump * slope;
  mapped *= inversesqrt(1.0 + (4.0 * p.erosion + 2.0 * p.craters) * planetCloseness(pixel, p) * dot(mapped, mapped));
  float rough = 0.006 + 0.03 * ease(0.0, 12.0, length(slope));
  // A bump above 1 creases the plains too: the noise is folded at its zeros, into sharp crests.
  rough -= 0.03 * max(p.bump - 1.0, 0.0) * grit.w / (abs(grit.w) + 0.04);
  return mix(0.009 * grit.xyz, mapped + 0.7 * erosion.xyz + rough * grit.xyz, land);
}

Surface planetSurface(Surface raw, vec3 position, float time, Planet p) {
  Surface s = raw;
  s.albedo *= mix(p.bareColor, splat(1.0), s.painted);
  s.albedo = mix(s.albedo, splat(largest(s.albedo)), p.recolor) * p.groundColor;
  s.glossN = bumped(s, 1.0);
  s.roughness = p.seaRoughness;
  return s;
}

// What the air leaves of sunlight, by the sun's height.
vec3 planetDaylight(float NoL, Planet p) {
  return mix(splat(1.0), planetTwilight(NoL), p.softness);
}

vec3 planetGround(Surface s, Light light, Planet p) {
  float NoL = dot(s.N, light.L);
  // Air and the slopes round it light a steep slope that faces away, which so keeps its shape and colour.
  float facing = dot(s.glossN, light.L);
  float spread = 0.7 * length(s.glossN - s.N) * clamp01(NoL) * p.softness * ease(0.0, 0.01, p.density);
  // A slope must not catch a sun that has set.
  float direct = clamp01(0.5 * (facing + length(vec2(facing, spread)))) * ease(-0.1, 0.0, NoL) * light.shadow;
  // The sky fills shadows. It dims as the sun sinks, and a steep slope sees less of it.
  float open = square(dot(s.glossN, s.N)) * clamp01(0.3 + 1.5 * NoL);
  vec3 sky = mix(p.tint, splat(1.0), 0.35) * (p.softness * min(2.0 * p.density, 0.3) * open);
  return s.albedo * light.color * planetDaylight(NoL, p) * (direct + sky) * light.falloff;
}

vec3 planetGlint(Surface s, Light light, Planet p) {
  float fresnel = schlick(0.02, halfPhaseCosine(s, light));
  return arriving(light) * planetDaylight(dot(s.N, light.L), p)
      * (p.glint * s.specular * fresnel * glossLobe(s, light, square(s.roughness)));
}

vec3 planetAmbient(Surface s, Ambient ambient, Planet p) {
  return s.albedo * ambient.front;
}

// This light's share of full daylight. Cities light up as the sum over all lights falls.
float planetDay(Surface s, Light light) {
  return largest(light.color) * light.falloff * ease(-0.14, 0.1, dot(s.N, light.L));
}

// The cracks in a crust of lava, which is most broken where the night map is hottest. Steep ground has fewer.
float planetCracks(vec3 up, float heat, vec3 bump, vec4 grit, float pixel, Planet p) {
  if (p.lava <= 0.0 || !planetIsClose(pixel, p)) {
    return 0.0;
  }
  vec4 drift = skewNoise(up / (5.0 * p.detailSize));
  float strain = 2.2 * heat + 0.9 * drift.w + 0.2 * grit.w - 0.45 - 0.7 * ease(0.25, 0.6, length(bump));
  return cracks(up + p.detailSize * (0.15 * grit.xyz + 0.5 * drift.xyz), 8.0 * p.detailSize, strain, pixel);
}

// Close up, the night map's glow breaks into towns. `rise` is how much brighter it is here than nearby.
vec3 planetCities(float mapped, float rise, float cracked, vec4 grit, float day, float pixel, Planet p) {
  float towns = exp(min(8.0 * grit.w - 4.0 * planetCloseness(1.5 * pixel, p), 2.0));
  vec3 glow = p.cityColor * (mapped * mapped * towns * (1.0 - ease(0.0, FULL_DAY, day)));
  if (p.lava > 0.0) {
    // Lava glows by day too. It is a deeper colour where it is cooler, and paler where it is hotter.
    // Close up, its blur parts into a molten channel with sharp banks, and a crust that glows in its cracks.
    float bank = 0.004 + 0.15 * pixel / p.detailSize;
    float channel = rise + 0.5 * max(mapped - 0.6, 0.0) + 0.04 * grit.w + 0.03 * cracked - 0.075;
    float crust = 0.62 - 0.15 * mapped + (1.7 - 1.6 * mapped) * cracked;
    float molten = 1.15 - 0.55 * mapped + 1.5 * channel + 0.2 * cracked + 0.25 * grit.w;
    float parted = mix(crust, molten, ease(-bank, bank, channel));
    float heat = mapped * mix(1.0, parted, planetCloseness(pixel, p));
    vec3 hue = pow(max(p.cityColor, splat(1e-4)), splat(2.4 / (1.0 + 3.5 * heat * heat)));
    glow = mix(glow, hue * (heat * heat * heat), p.lava);
  }
  return p.cities * glow;
}

// 1 in the lanes of latitude whose jets blow east, and 0 in those between.
float planetJet(vec3 up) {
  return ease(-0.3, 0.3, -sin(7.0 * arcCosine(up.y)));
}

// Where the cloud that is now over this point lies on its map.
vec3 planetDrifted(vec3 up, float time, Planet p) {
  return turn(up, -radians(p.cloudDrift * time));
}

// Where a ray from the ground toward the light meets the clouds.
vec3 planetCloudToward(vec3 up, vec3 L, Planet p) {
  float NoL = dot(up, L);
  return unit(up + L * (sqrt(NoL * NoL + p.cloudHeight * (2.0 + p.cloudHeight)) - NoL));
}

// The noise that clouds are heaped by. It is weak over whole regions, which keep smooth sheets.
vec4 planetBillows(vec3 drifted, float pixel, Planet p) {
  float strength = p.detail * (1.0 - ease(0.6, 1.0, pixel / p.detailSize));
  if (strength <= 0.0) {
    return vec4(0.0, 0.0, 0.0, 0.0);
  }
  strength *= 0.3 + 0.75 * ease(0.3, 0.65, skewNoise(drifted / (17.0 * p.detailSize)).w);
  return strength * fractalDetail(drifted, 1.6 * p.detailSize, pixel, 0.92);
}

// How tall the cloud stands, from 0 to about 1. Close up, a thin haze on the map parts into heaps
// with clear air between, and a closed deck only swells.
float planetCloudTop(float mapped, vec4 billows, Planet p) {
  float amount = min(mapped * p.clouds, 1.2);
  return max(0.7 * amount + 1.3 * billows.w * sqrt(amount) * (1.0 - 0.75 * ease(0.25, 1.0, amount)), 0.0);
}

// The clouds' opacity. A heap thins out toward its edge, so it has no outline.
float planetCover(float mapped, vec4 billows, float pixel, Planet p) {
  float cover = mapped * p.clouds;
  if (planetIsClose(pixel, p)) {
    float top = planetCloudTop(mapped, billows, p);
    cover = mix(cover, 1.0 - exp(-top * top * (3.0 + 10.0 * top)), 0.9 * planetCloseness(pixel, p));
  }
  return clamp01(cover);
}

// The height of a top of 1, in radii.
float planetCloudDepth(Planet p) {
  return min(p.cloudHeight, 0.9 * p.detailSize);
}

// The light that a cloud of this cover lets through to the ground.
float planetCloudShadow(float cover, Planet p) {
  return 1.0 - p.cloudShadow * cover;
}

// The way to the light along the ground. It shortens only when the light is nearly overhead, so that
// heaps keep a lit and a shaded side under a high sun.
vec3 planetSunward(vec3 N, vec3 L) {
  vec3 level = L - N * dot(L, N);
  return level * inversesqrt(dot(level, level) + 0.04);
}

// s.bump is the lean of the cloud's top. s.pattern has its height, and the slope from there up to the
// cloud that stands toward the light. Light spreads far in a cloud, so no side of it is black.
vec3 planetCloud(Surface s, Light light, Planet p) {
  float NoL = dot(s.N, light.L);
  // A tall top sees the sun over a lowered horizon, and is still lit when its foot is in the dusk.
  float sunHeight = NoL + 1.4 * sqrt(p.cloudHeight) * (s.pattern.x - 0.3);
  float sun = clamp01(0.88 * sunHeight + 0.12);
  float relief = clamp(dot(s.bump, planetSunward(s.N, light.L)) / (0.45 + 0.2 * sun), -0.5, 0.35);
  float shaded = ease(-0.15, 0.45, s.pattern.y - 0.2 * max(sunHeight, 0.0)) * ease(0.0, 0.15, s.pattern.y);
  // Under a high sun nothing is in shadow, but steep sides and the hollows between heaps get less.
  float sunken = ease(0.05, 0.6, length(s.bump)) * (0.75 - 0.5 * ease(0.3, 1.3, s.pattern.x));
  shaded = max(shaded, sunken);
  vec3 direct = planetDaylight(sunHeight, p) * (sun * (1.0 + relief) * (1.0 - (0.5 + 0.15 * sun) * shaded));
  vec3 sky = p.tint * (0.04 * ease(-0.15, 0.3, NoL) + 0.16 * sun * shaded);
  return p.cloudColor * arriving(light) * (direct + sky);
}

// The article's opacity, from N.V where the ray crosses the shell. In this and what follows, the ray
// starts at radius `start`, where up is s.N: on the shell, or at an eye inside it.
float planetRim(Surface s, float start, Planet p) {
  float down = dot(s.N, s.V);
  float facing = start < p.shellScale ? halfChord(1.0, closestApproach(start, down) / p.shellScale) : abs(down);
  return raise(1.0 - facing, p.rimPower) * shareAhead(start, down, p.shellScale);
}

float planetOpticalDepth(Surface s, float start, Planet p) {
  return p.density * airMass(start, dot(s.N, s.V), p.shellScale);
}

// The article's colour, already multiplied by its opacity.
vec3 planetRimLight(Surface s, float start, Light light, Planet p) {
  float down = dot(s.N, s.V);
  vec3 entry = s.N * start + s.V * (halfChord(p.shellScale, closestApproach(start, down)) - start * down);
  float lit = mix(p.airIntensity * clamp01(dot(unit(entry), light.L)), 1.0, p.unshadowed);
  return p.tint * (planetRim(s, start, p) * lit);
}

// Each colour fills up at its own rate, so thin air has the tint and thick air turns white.
vec3 planetScattering(Surface s, float start, Light light, Planet p) {
  vec3 point = densestPoint(s.N, s.V, start);
  // High air sees the sun over a lowered horizon.
  float sunHeight = dot(unit(point), light.L)
      + 0.8 * max(length(point) - 1.0, 0.0) / sqrt(p.shellScale - 0.999);
  float forward = 1.0 + p.forwardGlow * raise(0.5 - 0.5 * dot(s.V, light.L), 12.0);
  float depth = planetOpticalDepth(s, start, p);
  vec3 sun = planetTwilight(min(sunHeight, 1.0));
  // Thin air is seen all the way up, where the light is still white.
  sun = mix(sun, splat(sun.g), 0.8 * exp(-depth));
  vec3 lit = mix(sun * (0.25 * p.airIntensity * forward), splat(0.5), p.unshadowed);
  return lit * (1.0 - exp(-p.tint * depth));
}

// The shell's colour, already multiplied by its opacity.
vec3 planetAir(Surface s, float start, Light light, Planet p) {
  vec3 air = planetScattering(s, start, light, p);
  if (p.softness < 1.0) {
    air = mix(planetRimLight(s, start, light, p), air, p.softness);
  }
  return light.color * light.falloff * air;
}

// Soft air hides no more than it shines, so it leaves no dark fringe on a pale page.
float planetAirOpacity(Surface s, float start, vec3 shine, Planet p) {
  float soft = min(1.0 - exp(-planetOpticalDepth(s, start, p)), largest(shine));
  return p.softness < 1.0 ? mix(planetRim(s, start, p), soft, p.softness) : soft;
}

// The light that rings of this opacity let through to the planet, some of it scattered.
float planetRingShadow(float opacity, vec3 L) {
  return mix(0.06, 1.0, ringTransmittance(opacity, L));
}

// The light of a point of the rings: from the sun, unless the planet shades it, and from the
// planet's day side. `size` is the sine of half the light's width.
float planetRingLight(vec3 point, float opacity, vec3 L, vec3 V, float size) {
  float planetshine = 0.05 * (0.6 + 0.5 * dot(unit(point), L)) / max(dot(point, point), 1.0);
  return ringScattering(opacity, L, V) * pastBall(point, L, 0.3 * size) + planetshine;
}

// How clearly a point of the rings shows through the planet's air, which is drawn before them.
float planetClearness(vec3 point, vec3 V, Planet p) {
  float behind = max(-dot(point, V), 0.0);
  float air = 1.0 - ease(0.99, p.shellScale, length(point + V * behind));
  return exp(-40.0 * p.softness * p.density * air * air);
}


// Nodes cannot loop over lights. So a material is BSDFs, which every lamp and the world light, and
// for each lamp that it follows, the difference between its pass's light and theirs.

// The least translucent weight of a sheet. Without that closure, Cycles samples no lamp behind a surface.
const float LEAST_TRANSLUCENCY = 0.001;

// The BSDFs' colours, and their normals in Blender's axes.
struct Lobes {
  vec3 diffuse;
  vec3 translucent;
  vec3 glossy;
  vec3 coat;
  vec3 normal;
  vec3 glossNormal;
  float roughness;
  vec3 coatNormal;
  float coatRoughness;
  float walkShare;  // of the random walk, which has a colour and a mean free path
  vec3 walkColor;
  vec3 walkPath;
};

// What all the followed lamps add up to. Light is as the eye sees it.
struct Sums {
  vec3 emitted;     // more than the BSDFs show
  vec3 reflected;   // by the BSDFs
  vec3 highlight;   // by the glossy ones alone
  vec3 excess;      // the part of the reflected light that the pass does not have
  float passAlpha;  // the w of the pass's sum
  float glare;      // the share of the glossy BSDFs that is emitted: see glareOf
};

// One lamp's share. Cycles's nodes cannot ask whether a lamp is hidden, so there the light that a
// shadow takes away is reflected, by a Toon BSDF that faces the lamp and is too narrow to see another.
struct Lit {
  Sums sums;
  vec3 toonColor;
  float toonSize;
};

// EEVEE's nodes can ask: see shader.py.
struct Probe {
  float shadow;
};

struct Closures {
  Lobes lobes;
  vec3 emission;
  float transparency;
};

struct Vertex {
  vec3 displacement;
};

// In Cycles a body's scattering is a true random walk, and not the technique's slab.
bool isWalked(Shading d, bool isCycles) {
  return {{isTranslucent}} && isCycles && !isSheet(d);
}

float walkShareOf(Shading d, bool isCycles) {
  return isWalked(d, isCycles) ? {{#isTranslucent}}TUNING.params.volume * {{/isTranslucent}}(1.0 - d.plainShare) : 0.0;
}

// The pixel and the values that are left for the pass to shade.
Shading unwalked(Shading whole, bool isCycles) {
  Shading d = whole;
  d.surface.albedo *= 1.0 - walkShareOf(whole, isCycles);
  return d;
}

Tuning tuningOf(Shading d, bool isCycles) {
  Tuning t = TUNING;
{{#isTranslucent}}
  t.params.volume *= isWalked(d, isCycles) ? 0.0 : 1.0;
{{/isTranslucent}}
  return t;
}

// A technique is linear in its ambient light, so one side's light alone gives a BSDF's colour.
vec3 weightOf(Shading d, vec3 sides, bool isCycles) {
  Ambient ambient = ambientOf(splat(sides.x), splat(sides.y), splat(sides.z));
  return max(passAmbient(unwalked(d, isCycles), ambient, tuningOf(d, isCycles)), splat(0.0));
}

Lobes lobesOf(Shading shading, bool isCycles) {
  Shading d = shading;
  Surface s = d.surface;
  // Cycles finds the occlusion itself.
  d.surface.occlusion = isCycles ? 1.0 : s.occlusion;
  // A leaf may keep a normal that points through it, but Blender's BSDFs lie on the side that is seen.
  bool isTurned = !{{isDisplaced}} && dot(s.N, d.fragment.normal) * s.facing < 0.0;
  vec3 front = weightOf(d, vec3(1.0, 0.0, 0.0), isCycles);
  vec3 back = weightOf(d, vec3(0.0, 1.0, 0.0), isCycles);
  Lobes lobes;
  lobes.diffuse = isTurned ? back : front;
  lobes.translucent = isTurned ? front : back;
  lobes.glossy = weightOf(d, vec3(0.0, 0.0, 1.0), isCycles);
  lobes.coat = splat(HAS_CLEARCOAT ? d.coatReflectance : 0.0);
  lobes.normal = toEngine(IS_PLAIN ? s.glossN : bumped(s, {{isDisplaced}} ? 1.0 : 0.5) * (isTurned ? -1.0 : 1.0));
  lobes.glossNormal = toEngine(s.glossN);
  lobes.roughness = s.roughness;
  lobes.coatNormal = toEngine(d.coatN);
  lobes.coatRoughness = d.extensions.clearcoatRoughness;
  lobes.walkShare = walkShareOf(d, isCycles);
{{#isTranslucent}}
  Translucent p = TUNING.params;
  lobes.walkColor = s.albedo;
  lobes.walkPath = vec3(p.freePathMmR, p.freePathMmG, p.freePathMmB) * (modelUnit() / s.mmPerUnit);
{{/isTranslucent}}
  return lobes;
}

// Rough GGX loses light, which a pass's reflection of the world does not. This is a fit to one over
// its albedo.
float glossyGain(Shading d, vec3 normal, float roughness) {
  float alpha = square(roughness);
  return 1.0 + 2.1 * alpha * alpha * mix(1.0, 0.15 + 0.9 * abs(dot(fromEngine(normal), d.surface.V)), alpha);
}

float glossyResponse(Shading d, vec3 normal, float roughness, Light light) {
  float a2 = widened(square(roughness), d.surface, light);
  return ggx(fromEngine(normal), d.surface.V, light.L, a2) * glossyGain(d, normal, roughness);
}

// At a graze, EEVEE's highlight is much wider than GGX's, and nothing here could take it away again.
// So about a lamp's mirror image the glossy BSDFs fade out, and what they should show is emitted.
float glareOf(Shading d, Arrival lamp, Light light) {
  Surface s = d.surface;
  float width = 3.0 * square(s.roughness) + 2.0 * light.radius + 0.15;
  float near = 1.0 - ease(width, 2.0 * width, length(reflect(-s.V, s.glossN) - light.L));
  float isSmooth = 1.0 - ease(0.4, 0.6, s.roughness);
  return near * isSmooth * ease(0.2, 0.7, -dot(s.V, light.L)) * ease(0.0, largest(SCENE.worldLight), largest(lamp.irradiance));
}

// What the BSDFs show of a lamp that nothing hides.
vec3 diffusedBy(Lobes lobes, Arrival lamp) {
  float NoL = dot(lobes.normal, lamp.toLight);
  return lamp.irradiance * (lobes.diffuse * max(NoL, 0.0) + lobes.translucent * max(-NoL, 0.0));
}

vec3 mirroredBy(Shading d, Lobes lobes, Arrival lamp, Light light) {
  return lamp.irradiance * (lobes.glossy * glossyResponse(d, lobes.glossNormal, lobes.roughness, light)
      + lobes.coat * glossyResponse(d, lobes.coatNormal, lobes.coatRoughness, light));
}

Light lightOf(Shading d, Arrival lamp) {
  float size = degrees(2.0 * asin(lamp.radius));
  vec3 L = fromEngine(lamp.toLight);
  float units = lamp.separation / modelUnit();
  // A lamp with no range is as bright here as Blender makes it.
  vec3 color = lamp.color / square(modelUnit()) * (lamp.range > 0.0 ? 1.0 : 1.0 + 1.0 / square(units));
  Light local = lampLight(d, L * units, color, size, lamp.range > 0.0 ? lamp.range : 1e6, lamp.beam);
  return lamp.isLocal > 0.0 ? local : sunLight(L, lamp.color, size);
}

vec4 shadedBy(Shading d, Light unshadowed, float shadow, bool isCycles) {
  Light light = withShadow(d, unshadowed, shadow, 1.0);
  // Cycles traces the bounce itself.
  light.bounce *= isCycles ? 0.0 : 1.0;
  vec4 sum = passLight(unwalked(d, isCycles), light, tuningOf(d, isCycles));
{{#isTranslucent}}
  // The random walk never meets a lamp inside the body. Such a lamp is one that has lost its bounce.
  float buried = walkShareOf(d, isCycles) * (1.0 - unshadowed.bounce) * light.falloff;
  sum.rgb += d.surface.albedo * light.color * translucentBuriedLamp(d.surface, light, TUNING.params) * buried;
{{/isTranslucent}}
  return sum;
}

Lit litBy(Shading d, Arrival lamp, Probe probe, bool isCycles) {
  Light light = lightOf(d, lamp);
  Lobes lobes = lobesOf(d, isCycles);
  vec3 highlight = mirroredBy(d, lobes, lamp, light);
  vec3 open = diffusedBy(lobes, lamp) + highlight;
  float shadow = {{isOverlay}} ? 1.0 : mix(1.0, isCycles ? 0.0 : probe.shadow, lamp.castsShadow);
  vec4 certain = shadedBy(d, light, shadow, isCycles);
  vec3 more = certain.rgb - open * shadow;
  vec3 ifOpen = isCycles ? shadedBy(d, light, 1.0, isCycles).rgb - certain.rgb - open * (1.0 - shadow) : splat(0.0);
  Lit lit;
  lit.sums.emitted = max(more, splat(0.0));
  lit.sums.reflected = isCycles ? open : open * shadow;
  lit.sums.excess = -min(more, splat(0.0)) - min(ifOpen, splat(0.0));
  lit.sums.passAlpha = certain.w;
  lit.sums.highlight = highlight * shadow;
  lit.sums.glare = isCycles ? 0.0 : glareOf(d, lamp, light);
  float reach = 1.1 * asin(lamp.radius) + 0.03;
  lit.toonColor = max(ifOpen, splat(0.0)) / lamp.irradiance * (2.0 * (1.0 - cos(reach)) * coverageOf(d, isCycles));
  lit.toonSize = reach / (0.5 * PI);
  return lit;
}

// An overlay is seen once, from the side that the eye is on, though rings are one sheet. Cycles has no
// setting that culls a one-sided surface.
float coverageOf(Shading d, bool isCycles) {
  bool isOutside = length(eyeOf(d.fragment)) > length(positionOf(d.fragment));
  bool hidesBack = {{isOverlay}} ? !{{isSheet}} && isOutside : {{isCulled}} && isCycles && nodeIsCameraRay() > 0.0;
  return hidesBack && d.fragment.facing < 0.0 ? 0.0 : d.coverage;
}

// No closure takes light away, so the BSDFs are dimmed by their excess.
Closures closuresOf(Shading d, Sums sums, bool isCycles) {
  Lobes lobes = lobesOf(d, isCycles);
  float coverage = coverageOf(d, isCycles);
  bool mayPassLight = isCycles && (IS_TWO_SIDED || IS_CUT_OUT);
  vec3 all = sums.reflected + SCENE.worldLight * (lobes.diffuse + lobes.translucent + lobes.glossy + lobes.coat);
  vec3 kept = max(1.0 - sums.excess / all, splat(0.0)) * coverage;
  vec4 shown = passEnd(d, vec4(sums.emitted, sums.passAlpha), TUNING);
  float glare = isCycles ? 0.0 : min(sums.glare, 1.0);
  Closures c;
  c.lobes = lobes;
  c.lobes.diffuse *= kept;
  c.lobes.translucent = max(lobes.translucent * kept, splat(mayPassLight ? LEAST_TRANSLUCENCY * coverage : 0.0));
  c.lobes.glossy *= kept * ((1.0 - glare) * glossyGain(d, lobes.glossNormal, lobes.roughness));
  c.lobes.coat *= kept * ((1.0 - glare) * glossyGain(d, lobes.coatNormal, lobes.coatRoughness));
  c.lobes.walkShare *= coverage;
  c.emission = shown.rgb * coverage + (sums.highlight + SCENE.worldLight * (lobes.glossy + lobes.coat)) * kept * glare;
  c.transparency = 1.0 - coverage * shown.w;
  return c;
}

Shading thisShading() {
  return passBegin(thisFragment(), TUNING);
}

Vertex thisVertex() {
  Fragment f = thisFragment();
  Vertex v;
  v.displacement = modelUnit() * toEngine(toWorld(f, positionOf(f) - restPoint()));
  return v;
}

// What fragment() has worked out, for light().
{{#carried}}
varying vec4 v_carried{{index}};
{{/carried}}

// DIFFUSE_LIGHT is the only value kept between lights, so it carries the sum's w, scaled too low to see.
const float TALLY = 0.001;

{{vertex}}
void fragment() {
{{begin}}  d.surface.normalVariance = hl_normalSpread(dFdx(d.surface.glossN), dFdy(d.surface.glossN));
{{#carried}}
  v_carried{{index}} = vec4({{#slots}}{{scalar}}{{^isLast}}, {{/isLast}}{{/slots}});
{{/carried}}
  float share = {{#hasHardAlpha}}1.0{{/hasHardAlpha}}{{^hasHardAlpha}}d.coverage{{/hasHardAlpha}};
  vec4 unlit = hl_passEnd(d, vec4(0.0), t) * share;
  EMISSION = toGodot(unlit.rgb);
{{#isBlended}}
  ALPHA = unlit.a;
{{#isCutOut}}
  if (d.coverage < 0.5) {
    discard;
  }
{{/isCutOut}}
{{/isBlended}}
{{#isAlphaBlended}}
  // Godot would cast a shadow from an alpha of 0.1.
  ALPHA = IN_SHADOW_PASS ? step(0.5, d.coverage) : unlit.a;
{{/isAlphaBlended}}
{{#hasHardAlpha}}
#if CURRENT_RENDERER == RENDERER_COMPATIBILITY
  // It has no alpha to coverage. Far leaves cover only a share of each pixel, and a half would thin them away.
  ALPHA = d.coverage;
  ALPHA_SCISSOR_THRESHOLD = 0.35;
#else
  ALPHA = IN_SHADOW_PASS ? step(0.5, d.coverage) : hl_coveredSamples(d.coverage, FRAGCOORD.xy);
  if (d.coverage < hl_LEAST_COVERAGE) {
    discard;
  }
#endif
{{/hasHardAlpha}}

  // Godot adds the environment itself. It is given what the technique makes of an even one, seen head-on.
  NORMAL = mat3(VIEW_MATRIX) * d.surface.glossN;
  ROUGHNESS = pow(pow(d.surface.roughness, 4.0) + d.surface.normalVariance, 0.25);
{{#hasMetal}}
  METALLIC = d.surface.metallic;
{{/hasMetal}}
  d.surface.metallic = 0.0;
  ALBEDO = toGodot(share * hl_passAmbient(d, hl_Ambient(vec3(1.0), vec3(1.0), vec3(0.0)), t));
  d.surface.V = d.surface.glossN;
  SPECULAR = sqrt(share * hl_largest(hl_passAmbient(d, hl_Ambient(vec3(0.0), vec3(0.0), vec3(1.0)), t)) / 0.16);
}

{{light}}
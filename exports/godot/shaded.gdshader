// From Halflight: {{technique}}. {{description}}.
shader_type spatial;
render_mode {{culling}}{{#isBlended}}, blend_premul_alpha, depth_draw_never{{/isBlended}}{{#isAlphaBlended}}, blend_premul_alpha, depth_prepass_alpha{{/isAlphaBlended}}{{#isOverlay}}, shadows_disabled, fog_disabled{{/isOverlay}};

{{common}}
// What fragment() has worked out, for light().
{{#carried}}
varying vec4 v_carried{{index}};
{{/carried}}

// DIFFUSE_LIGHT is the only value kept between lights, so it carries the sum's w, scaled too low to see.
const float TALLY = 0.001;

{{vertex}}
void fragment() {
{{begin}}  d.surface.normalVariance = normalSpread(dFdx(d.surface.glossN), dFdy(d.surface.glossN));
{{#carried}}
  v_carried{{index}} = vec4({{#slots}}{{scalar}}{{^isLast}}, {{/isLast}}{{/slots}});
{{/carried}}
  float share = IS_CUT_OUT && !IS_ALPHA_BLENDED ? 1.0 : d.coverage;
  vec4 unlit = passEnd(d, vec4(0.0), t) * share;
  EMISSION = handed(unlit.rgb);
{{#isBlended}}
  ALPHA = unlit.a;
{{/isBlended}}
{{#isCutOut}}
{{#isBlended}}
  if (d.coverage < 0.5) {
    discard;
  }
{{/isBlended}}
{{^isBlended}}
  ALPHA = IS_ALPHA_BLENDED ? unlit.a : d.coverage;
{{^isAlphaBlended}}
  // Under a half, since far leaves cover only a share of each pixel and would thin away.
  ALPHA_SCISSOR_THRESHOLD = 0.35;
{{/isAlphaBlended}}
{{/isBlended}}
{{/isCutOut}}

  // Godot adds the environment itself. It is given what the technique makes of an even one, seen head-on.
  NORMAL = mat3(VIEW_MATRIX) * d.surface.glossN;
  ROUGHNESS = pow(pow(d.surface.roughness, 4.0) + d.surface.normalVariance, 0.25);
{{#hasMetal}}
  METALLIC = d.surface.metallic;
{{/hasMetal}}
  d.surface.metallic = 0.0;
  ALBEDO = handed(share * passAmbient(d, Ambient(vec3(1.0), vec3(1.0), vec3(0.0)), t));
  d.surface.V = d.surface.glossN;
  SPECULAR = sqrt(share * largest(passAmbient(d, Ambient(vec3(0.0), vec3(0.0), vec3(1.0)), t)) / 0.16);
}

void light() {
  Tuning t = tuning();
  Fragment f = fragmentAt(MODEL_MATRIX, INV_VIEW_MATRIX, VIEW, UV, UV2, TIME);
  f.pixelAngle = pixelAngleOf(PROJECTION_MATRIX, VIEWPORT_SIZE);
  Shading d = bareShading(f, t.part);
{{#carried}}
{{#slots}}
{{#isUsed}}
  {{scalar}} = v_carried{{varying}}.{{channel}};
{{/isUsed}}
{{/slots}}
{{/carried}}
{{#hasPlainLayers}}
  // There are too few varyings to carry these.
  d = withPlainMaps(d, t);
  d.coatN = d.surface.N;
{{/hasPlainLayers}}
  vec3 L = mat3(INV_VIEW_MATRIX) * LIGHT;
  vec3 color = LIGHT_COLOR / PI;
  // Godot does not tell a shader a light's size.
  float size = light_size * SPECULAR_AMOUNT;
  Light given;
  if (LIGHT_IS_DIRECTIONAL) {
    given = withShadow(d, sunLight(L, color, size), ATTENUATION, 1.0);
  } else {
    // Falloff and shadow come as one number. It is read as a distance, at which the light is as bright
    // as on any other material, and which is infinite where the number is 0.
    float area = square(part_meshUnit * length(MODEL_MATRIX[1].xyz));
    given = lampLight(d, L * inversesqrt(max(ATTENUATION * area, 1e-10)), color / area, size, 1e4, 1.0);
  }
  vec4 before = vec4(SPECULAR_LIGHT, DIFFUSE_LIGHT.r / TALLY);
  vec4 own = passLight(d, given, t);
  vec4 after = passEnd(d, before + own, t);
  float share = IS_CUT_OUT && !IS_ALPHA_BLENDED ? 1.0 : d.coverage;
  // Godot would multiply diffuse light by the albedo, which a glow does not take.
  SPECULAR_LIGHT += share * (after.rgb - passEnd(d, before, t).rgb);
  DIFFUSE_LIGHT += vec3(TALLY * own.w);
{{#isOverlay}}
  ALPHA = share * after.a;
{{/isOverlay}}
}

void light() {
  hl_Tuning t = hl_tuning();
  hl_Shading d = hl_bareShading(hl_fragmentAt(UV, PROJECTION_MATRIX, VIEWPORT_SIZE), t.part);
{{#carried}}
{{#slots}}
{{#isUsed}}
  {{scalar}} = v_carried{{varying}}.{{channel}};
{{/isUsed}}
{{/slots}}
{{/carried}}
{{#hasPlainLayers}}
  // There are too few varyings to carry these.
  d.extensions = hl_withPlainMaps(d, t).extensions;
{{/hasPlainLayers}}
  vec3 L = mat3(INV_VIEW_MATRIX) * LIGHT;
  vec3 color = LIGHT_COLOR / PI;
  // Godot does not tell a shader a light's size.
  float size = light_size * SPECULAR_AMOUNT;
  hl_Light given;
  if (LIGHT_IS_DIRECTIONAL) {
    given = hl_godotShadowed(d, hl_sunLight(L, color, size), ATTENUATION);
  } else {
    given = hl_godotLamp(d, INV_VIEW_MATRIX[3].xyz, L, color, size, ATTENUATION);
  }
  vec4 before = vec4(SPECULAR_LIGHT, DIFFUSE_LIGHT.r / TALLY);
  vec4 own = hl_passLight(d, given, t);
  vec4 after = hl_passEnd(d, before + own, t);
  float share = {{#hasHardAlpha}}1.0{{/hasHardAlpha}}{{^hasHardAlpha}}d.coverage{{/hasHardAlpha}};
  // Godot would multiply diffuse light by the albedo, which a glow does not take.
  SPECULAR_LIGHT += share * (after.rgb - hl_passEnd(d, before, t).rgb);
  SPECULAR_LIGHT = min(SPECULAR_LIGHT, share * max(light_limit - hl_passEnd(d, vec4(0.0), t).rgb, 0.0));
  DIFFUSE_LIGHT += vec3(TALLY * own.w);
{{#isOverlay}}
  ALPHA = share * after.a;
{{/isOverlay}}
}

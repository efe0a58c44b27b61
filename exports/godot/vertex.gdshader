void vertex() {
  hl_Tuning t = hl_tuning();
  vec2 sets[8] = vec2[8](UV, UV2, CUSTOM0.xy, CUSTOM0.zw, CUSTOM1.xy, CUSTOM1.zw, CUSTOM2.xy, CUSTOM2.zw);
  hl_Baked b = hl_bakedAt(sets[{{bakeUvSet}}]);
  mat3 axes = mat3(MODEL_MATRIX);
  vec3 normal = hl_unit(MODEL_NORMAL_MATRIX * NORMAL);
  vec4 tangent = vec4(axes * TANGENT, dot(cross(NORMAL, TANGENT), BINORMAL) * sign(determinant(axes)));
  hl_Axes a = hl_modelAxes(b, axes[0], axes[1], axes[2], normal, tangent, t.part);
  float metres = t.part.meshUnit * {{#isPosed}}model_scale{{/isPosed}}{{^isPosed}}length(axes[1]){{/isPosed}};
  vec3 toEye = (INV_VIEW_MATRIX[3].xyz - (MODEL_MATRIX * vec4(VERTEX, 1.0)).xyz) / metres;
  vec3 rest = hl_restPosition(b, sets[{{bakeUvSet}}], VERTEX, t.part);
  vec3 eye = rest + hl_intoModel(a, toEye);
  vec3 position = hl_passPosition(rest, hl_intoModel(a, normal), eye, t);
  vec3 offset = hl_vertexOffset(b, a, rest, position, TIME, t);
  VERTEX += inverse(axes) * (metres * offset);
  vec2 uv = hl_firstUvs(sets[{{uvSet0}}]);
  UV = b.body;
  v_position = vec4(position, uv.x);
  v_toEye = vec4(toEye - offset, uv.y);
  v_axisX = vec4(a.x, dot(cross(a.x, a.y), a.z) < 0.0 ? -metres : metres);
  v_axisY = vec4(a.y, b.bounce2);
  v_bounce0 = b.bounce0;
  v_bounce1 = b.bounce1;
{{#hasMoreUvs}}
  v_moreUvs = hl_moreUvs(sets[{{uvSet1}}], sets[{{uvSet2}}]);
{{/hasMoreUvs}}
{{#isOverlay}}
  POSITION = PROJECTION_MATRIX * MODELVIEW_MATRIX * vec4(VERTEX, 1.0);
  if (hl_passIsOnTop(eye, t)) {
    POSITION.z = 0.999 * POSITION.w;
  }
{{/isOverlay}}
}

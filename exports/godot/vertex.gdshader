void vertex() {
  Tuning t = tuning();
  mat3 axes = mat3(MODEL_MATRIX);
  vec2 sets[8] = vec2[8](UV, UV2, CUSTOM0.xy, CUSTOM0.zw, CUSTOM1.xy, CUSTOM1.zw, CUSTOM2.xy, CUSTOM2.zw);
  Baked b = bakedAt(sets[{{bakeUvSet}}]);
  Axes a = modelAxes(b, axes[0], axes[1], axes[2], NORMAL, vec4(0.0), t.part);
  float unitLength = part_meshUnit * length(axes[1]);
  vec3 rest = restPosition(b, sets[{{bakeUvSet}}], VERTEX, t.part);
  vec3 eye = rest + intoModel(a, (INV_VIEW_MATRIX[3].xyz - (MODEL_MATRIX * vec4(VERTEX, 1.0)).xyz) / unitLength);
  vec3 position = passPosition(rest, intoModel(a, unit(axes * NORMAL)), eye, t);
  VERTEX += inverse(axes) * unitLength * vertexOffset(b, a, rest, position, TIME, t);
  UV = firstUvs(sets[{{uvSet0}}]);
  UV2 = b.body;
  v_position = vec4(position, b.bounce2);
  v_bounce0 = b.bounce0;
  v_bounce1 = b.bounce1;
  v_moreUvs = moreUvs(sets[{{uvSet1}}], sets[{{uvSet2}}]);
  v_tangent = vec4(TANGENT, dot(cross(NORMAL, TANGENT), BINORMAL));
{{#isOverlay}}
  POSITION = PROJECTION_MATRIX * MODELVIEW_MATRIX * vec4(VERTEX, 1.0);
  if (passIsOnTop(eye, t)) {
    POSITION.z = 0.999 * POSITION.w;
  }
{{/isOverlay}}
}

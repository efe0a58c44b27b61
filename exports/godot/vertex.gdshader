void vertex() {
  Tuning t = tuning();
  mat3 axes = mat3(MODEL_MATRIX) * part_meshUnit;
  mat3 inward = inverse(axes);
  vec3 eye = inward * (INV_VIEW_MATRIX[3].xyz - MODEL_MATRIX[3].xyz);
  vec3 position = passPosition(VERTEX / part_meshUnit, NORMAL, eye, t);
  float unitLength = length(axes[1]);
  vec3 wind = unitLength * blown(axes * position / unitLength, CUSTOM2.xy, CUSTOM2.zw, TIME, t);
  VERTEX = part_meshUnit * (position + inward * wind);
  v_position = vec4(position, CUSTOM2.x);
  v_bounce0 = CUSTOM0;
  v_bounce1 = CUSTOM1;
  v_tangent = vec4(TANGENT, dot(cross(NORMAL, TANGENT), BINORMAL));
{{#isOverlay}}
  POSITION = PROJECTION_MATRIX * MODELVIEW_MATRIX * vec4(VERTEX, 1.0);
  if (passIsOnTop(eye, t)) {
    POSITION.z = 0.999 * POSITION.w;
  }
{{/isOverlay}}
}

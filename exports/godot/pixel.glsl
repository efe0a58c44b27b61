// Godot has no global variables, so these read the varyings.
vec3 positionOf(Fragment f) { return v_position.xyz; }
vec3 toEyeOf(Fragment f) { return v_toEye.xyz; }
vec3 worldDxOf(Fragment f) { return -dFdx(v_toEye.xyz); }
vec3 worldDyOf(Fragment f) { return -dFdy(v_toEye.xyz); }
float timeOf(Fragment f) { return TIME; }
vec2 firstUvOf(Fragment f) { return vec2(v_position.w, v_toEye.w); }
vec2 firstUvDxOf(Fragment f) { return dFdx(firstUvOf(f)); }
vec2 firstUvDyOf(Fragment f) { return dFdy(firstUvOf(f)); }
vec4 moreUvsOf(Fragment f) { return {{#hasMoreUvs}}v_moreUvs{{/hasMoreUvs}}{{^hasMoreUvs}}vec4(0.0){{/hasMoreUvs}}; }
vec4 moreUvsDxOf(Fragment f) { return dFdx(moreUvsOf(f)); }
vec4 moreUvsDyOf(Fragment f) { return dFdy(moreUvsOf(f)); }

// For a language that has no globals, and that holds a struct's members at full precision.
vec3 positionOf(Fragment f) { return f.position; }
vec3 worldDxOf(Fragment f) { return f.worldDx; }
vec3 worldDyOf(Fragment f) { return f.worldDy; }
vec3 toEyeOf(Fragment f) { return f.toEye; }
float timeOf(Fragment f) { return f.time; }
vec2 firstUvOf(Fragment f) { return f.uv; }
vec2 firstUvDxOf(Fragment f) { return f.uvDx; }
vec2 firstUvDyOf(Fragment f) { return f.uvDy; }
vec4 moreUvsOf(Fragment f) { return f.moreUvs; }
vec4 moreUvsDxOf(Fragment f) { return f.moreUvsDx; }
vec4 moreUvsDyOf(Fragment f) { return f.moreUvsDy; }

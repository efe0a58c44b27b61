
// From Blender's axes to glTF's.
vec3 fromEngine(vec3 v) {
  return vec3(v.x, v.z, -v.y);
}

vec3 toEngine(vec3 v) {
  return vec3(v.x, -v.z, v.y);
}

// The importer flips the v of each UV set.
vec2 asInFile(vec2 uv) {
  return vec2(uv.x, 1.0 - uv.y);
}

Axes axesInObject(Part part) {
  return axesOfFrame(meshTurn(part), vec3(1.0, 0.0, 0.0), vec3(0.0, 0.0, 1.0), vec3(0.0, -1.0, 0.0));
}

vec3 objectToModel(vec3 position, Part part) {
  return turnedBy(meshTurn(part), (fromEngine(position) - vec3(part.centerX, part.centerY, part.centerZ)) / part.meshUnit);
}

vec4 joinedChanges(vec2 first, vec2 second) {
  return vec4(first.x, -first.y, second.x, -second.y);
}

Tuning tuning({{#uniforms}}{{type}} {{name}}{{^isLast}}, {{/isLast}}{{/uniforms}}) {
  Tuning t;
{{#uniforms}}
  t.{{field}} = {{name}};
{{/uniforms}}
  return t;
}

vec4 plusLight(vec4 sum, Shading d, Light light, Tuning t) {
  return sum + passLight(d, light, t);
}

// A technique is linear in its ambient light, so one side's light alone gives a closure's weight.
// The path tracer finds the occlusion itself.
vec3 weightOf(Shading shading, float front, float back, float reflection, Tuning t) {
  Shading d = shading;
  d.surface.occlusion = 1.0;
  return passAmbient(d, ambientOf(splat(front), splat(back), splat(reflection)), t);
}


vec4 linearTexel(vec4 texel) { return vec4(fromGodot(texel.rgb), texel.a); }
{{#ramps}}

vec3 {{function}}(float position) {
  float width = float(textureSize({{name}}, 0).x);
  return {{name}}Scale * fromGodot(texture({{name}}, vec2(0.5 + 0.5 * position * (width - 1.0) / width, 0.5)).rgb);
}
{{/ramps}}

vec2 mapSize(int map) {
{{#maps}}
  if (map == {{number}}) { return vec2(textureSize({{name}}, 0)); }
{{/maps}}
  return vec2(1.0);
}

// Godot's samplers have no mirrored repeat, and one wrap mode for both axes.
float wrap_repeat(float x, float size) { return x; }
float wrap_clamp(float x, float size) { return clamp(x, 0.5 / size, 1.0 - 0.5 / size); }
float wrap_mirror(float x, float size) { return wrap_clamp(1.0 - abs(mod(x, 2.0) - 1.0), size); }

vec2 wrapped(int map, vec2 uv) {
  vec2 size = mapSize(map);
{{#maps}}
  if (map == {{number}}) { return vec2(wrap_{{wrapU}}(uv.x, size.x), wrap_{{wrapV}}(uv.y, size.y)); }
{{/maps}}
  return uv;
}

vec4 mapAt(int map, vec2 uv) {
{{#maps}}
{{^isData}}
  if (map == {{number}}) { return {{#isSrgb}}linearTexel({{/isSrgb}}texture({{name}}, wrapped(map, uv)){{#isSrgb}}){{/isSrgb}}; }
{{/isData}}
{{/maps}}
  return vec4(1.0);
}

vec4 mapGrad(int map, vec2 uv, vec2 dx, vec2 dy) {
{{#maps}}
{{^isData}}
  if (map == {{number}}) { return {{#isSrgb}}linearTexel({{/isSrgb}}textureGrad({{name}}, wrapped(map, uv), dx, dy){{#isSrgb}}){{/isSrgb}}; }
{{/isData}}
{{/maps}}
  return vec4(1.0);
}

vec4 mapLevel(int map, vec2 uv, float level) {
{{#maps}}
  if (map == {{number}}) { return {{#isSrgb}}linearTexel({{/isSrgb}}textureLod({{name}}, wrapped(map, uv), level){{#isSrgb}}){{/isSrgb}}; }
{{/maps}}
  return vec4(1.0);
}

Tuning tuning() {
  Tuning t;
{{#uniforms}}
  t.{{field}} = {{#isColor}}fromGodot({{name}}){{/isColor}}{{^isColor}}{{name}}{{/isColor}};
{{/uniforms}}
  return t;
}

// What both fragment() and light() know of a pixel.
Fragment fragmentAt(vec2 body, mat4 projection, vec2 viewport) {
  Fragment f;
  f.axisX = unit(v_axisX.xyz);
  f.axisY = unit(v_axisY.xyz);
  f.axisZ = sign(v_axisX.w) * cross(f.axisX, f.axisY);
  f.V = unit(v_toEye.xyz);
  f.pixelAngle = 2.0 / abs(projection[1].y * viewport.y);
  f.body = body;
  f.bounce0 = v_bounce0;
  f.bounce1 = v_bounce1;
  f.bounce2 = v_axisY.w;
  return f;
}

// Godot reads a shadow only at the surface, so light is taken to enter a body's far side freely. But what
// lies behind a blended part, such as hair on a head, is seldom that part.
Light godotShadowed(Shading d, Light unshadowed, float shadow) {
  return withShadow(d, unshadowed, shadow, IS_ALPHA_BLENDED ? shadow : 1.0);
}

// Which of lamp_list lies toward L from a point in the world; -1 if none does.
int lampToward(vec3 point, vec3 L) {
  int found = -1;
  float least = 0.01;
  for (int i = 0; i < lamp_count; i++) {
    float miss = distance(unit(lamp_list[i][0].xyz - point), L);
    if (miss < least) {
      least = miss;
      found = i;
    }
  }
  return found;
}

// An omni or spot light. Godot gives its falloff, cone and shadow as one number, `attenuation`.
Light godotLamp(Shading d, vec3 camera, vec3 L, vec3 color, float size, float attenuation) {
  float metres = abs(v_axisX.w);
  vec3 point = camera - metres * v_toEye.xyz;
  int found = lampToward(point, L);
  if (found < 0) {
    // The number is read as a distance, at which the light is as bright as on any other material.
    return lampLight(d, L * inversesqrt(max(attenuation, 1e-10)) / metres, color / square(metres), size, 1e4, 1.0);
  }
  // Godot's own falloff and cone are divided out, which leaves the shadow.
  mat4 lamp = lamp_list[found];
  float away = max(distance(lamp[0].xyz, point), 1e-4);
  float fading = square(max(1.0 - square(square(away / lamp[0].w)), 0.0)) * pow(away, -lamp[2].x);
  float rim = max((1.0 - dot(L, lamp[1].xyz)) / (1.0 - lamp[1].w), 1e-4);
  float cone = max(1.0 - pow(rim, lamp[2].y), 0.0);
  vec3 inverseSquare = color * pow(away, 2.0 - lamp[2].x) / square(metres);
  Light given = lampLight(d, L * away / metres, inverseSquare, size, lamp[0].w / metres, cone);
  return godotShadowed(d, given, clamp01(attenuation / max(fading * cone, 1e-10)));
}

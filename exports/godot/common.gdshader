{{#uniforms}}
{{#opensGroup}}
group_uniforms {{group}};
{{/opensGroup}}
/** {{help}} */
{{#isNumber}}
uniform float {{name}} : hint_range({{min}}, {{max}}, 0.0001) = {{value}};
{{/isNumber}}
{{#isColor}}
uniform vec3 {{name}} : source_color = vec3({{srgb}});
{{/isColor}}
{{#isChoice}}
uniform int {{name}} : hint_enum({{#options}}"{{option}}"{{^isLast}}, {{/isLast}}{{/options}}) = {{value}};
{{/isChoice}}
{{/uniforms}}
group_uniforms light;
/** A light's width in degrees, where its Specular is the default. It softens highlights */
uniform float light_size : hint_range(0.0, 30.0, 0.1) = {{lightSize}};
group_uniforms images;
{{#maps}}
uniform sampler2D {{name}} : {{#isSrgb}}source_color, {{/isSrgb}}{{#isNearest}}filter_nearest_mipmap{{/isNearest}}{{^isNearest}}filter_linear_mipmap_anisotropic{{/isNearest}}, repeat_enable;
{{/maps}}
{{#ramps}}
/** {{help}} */
uniform sampler2D {{name}} : source_color, filter_linear{{#isStepped}}_mipmap{{/isStepped}}, repeat_disable;
uniform float {{name}}Scale : hint_range(0.0, 32.0, 0.01) = {{scale}};
{{/ramps}}
group_uniforms;

{{encoding}}
vec4 takenTexel(vec4 texel) { return vec4(taken(texel.rgb), texel.a); }
{{#ramps}}

vec3 {{function}}(float position) {
  float width = float(textureSize({{name}}, 0).x);
  return {{name}}Scale * taken(texture({{name}}, vec2(0.5 + 0.5 * position * (width - 1.0) / width, 0.5)).rgb);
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
  if (map == {{number}}) { return {{#isSrgb}}takenTexel({{/isSrgb}}texture({{name}}, wrapped(map, uv)){{#isSrgb}}){{/isSrgb}}; }
{{/maps}}
  return vec4(1.0);
}

vec4 mapGrad(int map, vec2 uv, vec2 dx, vec2 dy) {
{{#maps}}
  if (map == {{number}}) { return {{#isSrgb}}takenTexel({{/isSrgb}}textureGrad({{name}}, wrapped(map, uv), dx, dy){{#isSrgb}}){{/isSrgb}}; }
{{/maps}}
  return vec4(1.0);
}

vec4 mapLevel(int map, vec2 uv, float level) {
{{#maps}}
  if (map == {{number}}) { return {{#isSrgb}}takenTexel({{/isSrgb}}textureLod({{name}}, wrapped(map, uv), level){{#isSrgb}}){{/isSrgb}}; }
{{/maps}}
  return vec4(1.0);
}

{{passShader}}
Tuning tuning() {
  Tuning t;
{{#uniforms}}
  t.{{field}} = {{#isColor}}taken({{name}}){{/isColor}}{{^isColor}}{{name}}{{/isColor}};
{{/uniforms}}
  return t;
}

// In model space, with the last of the bounce's nine factors in w.
varying vec4 v_position;
varying vec4 v_bounce0;
varying vec4 v_bounce1;
varying vec4 v_tangent;
varying vec4 v_moreUvs;

// What a pixel knows without derivatives.
Fragment fragmentAt(mat4 model, mat4 camera, vec3 toEye, vec2 uv, vec2 body, float time) {
  Fragment f;
  f.position = v_position.xyz;
  f.toEye = (camera[3].xyz - model[3].xyz) / (part_meshUnit * length(model[1].xyz)) - mat3(model) * f.position / length(model[1].xyz);
  f.axisX = normalize(model[0].xyz);
  f.axisY = normalize(model[1].xyz);
  f.axisZ = normalize(model[2].xyz);
  f.tangent = vec4(mat3(model) * v_tangent.xyz / length(model[1].xyz), v_tangent.w * sign(determinant(mat3(model))));
  f.V = mat3(camera) * toEye;
  f.time = time;
  f.uv = uv;
  f.moreUvs = v_moreUvs;
  f.body = body;
  f.bounce0 = v_bounce0;
  f.bounce1 = v_bounce1;
  f.bounce2 = v_position.w;
  return f;
}

float pixelAngleOf(mat4 projection, vec2 viewport) {
  return 2.0 / abs(projection[1].y * viewport.y);
}

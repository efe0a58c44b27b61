{{#uniforms}}
uniform {{type}} {{name}};{{#isNumber}}  // {{min}} to {{max}}{{/isNumber}}{{#isColor}}  // linear{{/isColor}}{{#isChoice}}  // {{#options}}{{index}}: {{option}}{{^isLast}}, {{/isLast}}{{/options}}{{/isChoice}}
{{/uniforms}}
{{#maps}}
uniform sampler2D {{name}};
{{/maps}}
{{#ramps}}
uniform sampler2D {{name}};
uniform float {{name}}Scale;

vec3 {{function}}(float position) {
  float width = float(textureSize({{name}}, 0).x);
  return {{name}}Scale * texture({{name}}, vec2(0.5 + 0.5 * position * (width - 1.0) / width, 0.5)).rgb;
}
{{/ramps}}

vec4 mapAt(int map, vec2 uv) {
{{#maps}}
  if (map == {{number}}) return texture({{name}}, uv);
{{/maps}}
  return vec4(1.0);
}

vec4 mapGrad(int map, vec2 uv, vec2 dx, vec2 dy) {
{{#maps}}
  if (map == {{number}}) return textureGrad({{name}}, uv, dx, dy);
{{/maps}}
  return vec4(1.0);
}

vec4 mapLevel(int map, vec2 uv, float level) {
{{#maps}}
  if (map == {{number}}) return textureLod({{name}}, uv, level);
{{/maps}}
  return vec4(1.0);
}

vec2 mapSize(int map) {
{{#maps}}
  if (map == {{number}}) return vec2(textureSize({{name}}, 0));
{{/maps}}
  return vec2(1.0);
}

{{passShader}}
Tuning tuning() {
  Tuning t;
{{#uniforms}}
  t.{{field}} = {{name}};
{{/uniforms}}
  return t;
}


// A Look's scene, in Halflight's axes and units. In the engine the model is scaled and stands off the
// origin, so that an export cannot take one space for another.
static const float SCENE_SCALE = 2.0;
static const float3 SCENE_ORIGIN = float3(0.3, -0.2, 0.1);
static const float MESH_METRES = {{metres}};
static const float SCENE_METRES = SCENE_SCALE * MESH_METRES;
static const float3 SCENE_EYE = float3({{eye}});
static const float SCENE_HALF_SIDE = {{halfSide}};
static const float SCENE_SIDE = {{side}};
static const float SCENE_SECONDS = {{seconds}};

// Directional lights come first. `place` is their direction, and a lamp's position.
static const uint SCENE_LIGHTS = {{count}};
static const uint SCENE_SUNS = {{suns}};
static const float3 SCENE_PLACES[] = { {{#lights}}float3({{place}}), {{/lights}}float3(0.0, 0.0, 0.0) };
static const float3 SCENE_COLORS[] = { {{#lights}}float3({{color}}), {{/lights}}float3(0.0, 0.0, 0.0) };
static const float SCENE_RANGES[] = { {{#lights}}{{range}}, {{/lights}}1.0 };

float3 SceneTurned(float3 v) {
  return v.x * float3({{axisX}}) + v.y * float3({{axisY}}) + v.z * float3({{axisZ}});
}

// As in OpenGL, with the near plane at 0.02 and no far one.
float4 SceneProjected(float3 position) {
  float3 ray = position - SCENE_EYE;
  float depth = -dot(ray, float3({{back}}));
  return float4(float2(dot(ray, float3({{right}})), dot(ray, float3({{up}}))) / SCENE_HALF_SIDE, depth - 0.04, depth);
}

env_Environment SceneEnvironment() {
  env_Environment p;
{{#environment}}
  p.{{member}} = {{#isColor}}float3{{/isColor}}({{value}});
{{/environment}}
  return p;
}

float3 SceneDiffuse(float3 normal) {
  return {{ambient}} * env_environmentDiffuse(normal, SCENE_PLACES[0], SCENE_COLORS[0], SceneEnvironment());
}

float3 SceneRadiance(float3 direction, float alpha) {
  return {{ambient}} * env_environmentRadiance(direction, alpha, SCENE_PLACES[0], SCENE_COLORS[0], SceneEnvironment());
}

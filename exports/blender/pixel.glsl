
// What nodes know of a pixel. TUNING and BODY_MAP hold the material's inputs, and SCENE those that all share.
struct Scene {
  float pixelAngle;
  vec3 worldLight;  // about what white Lambert shows under the world alone
};

struct BodyMap {
  float bodyMapThickness;
};

vec3 nodeNormal();
vec3 nodeIncoming();
float nodeBackfacing();
float nodeIsCameraRay();
float nodeViewDistance();
float nodeSeconds();
vec3 nodeObjectPosition();
vec3 nodeToWorld(vec3 inObject);
vec3 nodeTangent(int uvSet);
vec2 nodeUv(int uvSet);
vec4 nodeColor();
vec3 nodeBump(float height, float reach);
vec3 nodeObjectProperty(int axis);
vec3 nodeAttribute(int index);

// What model.py stores on each mesh. All are zero on a mesh that it has not seen.
const int REST_POSITION = 0;
const int REST_NORMAL = 1;
const int BODY = 2;
const int BOUNCE = 3;

bool isPrepared() {
  return length(nodeObjectProperty(0)) > 0.0;
}

// A unit of model space along X or Y, in Blender's world.
vec3 modelStep(int axis) {
  Axes own = axesOfFrame(meshTurn(TUNING.part), vec3(1.0, 0.0, 0.0), vec3(0.0, 0.0, 1.0), vec3(0.0, -1.0, 0.0));
  return nodeToWorld(isPrepared() ? nodeObjectProperty(axis) : (axis == 0 ? own.x : own.y) * TUNING.part.meshUnit);
}

float modelUnit() {
  return length(modelStep(1));
}

vec3 restPoint() {
  Baked none;
  vec3 own = restPosition(none, vec2(0.0, 0.0), fromEngine(nodeObjectPosition()), TUNING.part);
  return isPrepared() ? nodeAttribute(REST_POSITION) : own;
}

// A UV's rise for each model unit along the surface. A Bump node tilts the normal by just that, and the
// other way on a back face.
vec3 surfaceGradient(float height) {
  vec3 tilted = nodeBump(height, modelUnit());
  return fromEngine(nodeNormal() - tilted / dot(tilted, nodeNormal())) * (1.0 - 2.0 * nodeBackfacing());
}

// The importer flips v.
vec2 flipped(vec2 uv) {
  return vec2(uv.x, 1.0 - uv.y);
}

vec2 uvChange(vec2 uv, vec3 worldStep) {
  return vec2(dot(surfaceGradient(uv.x), worldStep), dot(surfaceGradient(uv.y), worldStep));
}

// Thickness and occlusion. A mesh that has none stored reads them from a map, if its UVs allow.
vec4 map_body(vec2 uv);

vec2 bodyAt() {
  vec2 mapped = map_body(nodeUv({{bakeUvSet}})).gr * vec2(BODY_MAP.bodyMapThickness, 1.0);
  return isPrepared() ? nodeAttribute(BODY).xy : {{isBakedInUvs}} ? mapped : vec2(0.5, 1.0);
}

vec4 tangentOf(Fragment f) {
  vec3 tangent = fromEngine(nodeTangent({{normalUvSet}}));
  float upward = -dot(cross(f.normal, tangent), surfaceGradient(uvOf(f, MAP_NORMAL).y));
  return vec4(tangent, upward < 0.0 ? -1.0 : 1.0);
}

// Both renderers take many samples of a pixel, which smooth the edge.
float cutOut(Fragment f, Part part) {
  float alpha = paintOf(f, part).a;
  return IS_ALPHA_BLENDED ? blendedCoverage(alpha) : step(part.alphaCutoff, alpha);
}

// Each map and ramp is a closure, which the material's own tree defines.
{{#maps}}
vec4 {{name}}(vec2 uv);
vec4 {{name}}_mipmaps(vec2 uv);
vec2 {{name}}_size();
{{/maps}}
{{#ramps}}
vec3 {{name}}(float factor);

vec3 {{function}}(float position) {
  return {{name}}(0.5 + 0.5 * position);
}
{{/ramps}}

vec2 mapSize(int map) {
{{#maps}}
  if (map == {{number}}) return {{name}}_size();
{{/maps}}
  return vec2(1.0, 1.0);
}

// An Image Texture has one wrap mode, so where u's and v's differ, it repeats and this does the rest.
float wrapped(float at, float size, bool isRepeated, bool isMirrored) {
  float folded = isMirrored ? 1.0 - abs(2.0 * fract(0.5 * at) - 1.0) : at;
  return isRepeated ? at : clamp(folded, 0.5 / size, 1.0 - 0.5 / size);
}

vec4 mapAt(int map, vec2 uv) {
  vec2 size = mapSize(map);
{{#images}}
  if (map == {{number}}) {
    return {{name}}(flipped(vec2(wrapped(uv.x, size.x, {{nodeWrapsU}}, {{mirrorsU}}), wrapped(uv.y, size.y, {{nodeWrapsV}}, {{mirrorsV}}))));
  }
{{/images}}
  return vec4(1.0, 1.0, 1.0, 1.0);
}

vec4 globeMapOf(Fragment f, int map, vec2 uv) {
  return mapAt(map, uv);
}

// Nodes cannot choose a mipmap. A planet asks for one only against aliasing, so it reads the whole map.
// Any other pass reads an image of mipmaps side by side, from 512 texels wide down: see images.py.
vec4 mapLevel(int map, vec2 uv, float level) {
  float width = exp2(-clamp(floor(level - log2(mapSize(map).x / 512.0)), 0.0, 7.0));
  float margin = 1.5 / 512.0;
  vec2 within = clamp(fract(flipped(uv)) * width, margin, width - margin);
  vec2 at = vec2(1.0 - width + 0.5 * within.x, within.y);
{{^isDisplaced}}
{{#maps}}
  if (map == {{number}}) return {{name}}_mipmaps(at);
{{/maps}}
{{/isDisplaced}}
  return mapAt(map, uv);
}

Fragment thisFragment() {
  Fragment f;
  f.axisX = fromEngine(unit(modelStep(0)));
  f.axisY = fromEngine(unit(modelStep(1)));
  f.axisZ = cross(f.axisX, f.axisY);
  vec3 restNormal = unit(isPrepared() ? nodeAttribute(REST_NORMAL) : restPoint());
  f.position = passPosition(restPoint(), restNormal, splat(1e6), TUNING);
  f.facing = 1.0 - 2.0 * nodeBackfacing();
  // Displacement turns Blender's normals, but the passes add the terrain's slope themselves.
  f.normal = {{isDisplaced}} ? toWorld(f, restNormal) : f.facing * fromEngine(nodeNormal());
  f.V = fromEngine(nodeIncoming());
  f.toEye = f.V * (nodeViewDistance() / modelUnit());
  f.pixelAngle = SCENE.pixelAngle;
  // Nodes have no derivatives, so the pixel is a square that lies on the surface.
  f.worldDx = pixelWidthOf(f) * unit(cross(f.normal, vec3(0.48, 0.6, 0.64)));
  f.worldDy = cross(f.normal, f.worldDx);
  f.time = nodeSeconds();
  f.uv = firstUvs(flipped(nodeUv({{uvSet0}})));
  f.uvDx = uvChange(f.uv, f.worldDx);
  f.uvDy = uvChange(f.uv, f.worldDy);
  f.moreUvs = moreUvs(flipped(nodeUv({{uvSet1}})), flipped(nodeUv({{uvSet2}})));
  f.moreUvsDx = vec4(uvChange(f.moreUvs.xy, f.worldDx), uvChange(f.moreUvs.zw, f.worldDx));
  f.moreUvsDy = vec4(uvChange(f.moreUvs.xy, f.worldDy), uvChange(f.moreUvs.zw, f.worldDy));
  f.color = nodeColor();
  f.body = bodyAt();
  f.bounce0 = vec4(nodeAttribute(BOUNCE), nodeAttribute(BOUNCE + 1).x);
  f.bounce1 = vec4(nodeAttribute(BOUNCE + 1).yz, nodeAttribute(BOUNCE + 2).xy);
  f.bounce2 = nodeAttribute(BOUNCE + 2).z;
  return f;
}

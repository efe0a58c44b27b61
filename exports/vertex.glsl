// What an engine's vertex stage finds from the mesh and from the map of its bakes. layout.md sets that out.

struct Baked {
  vec2 body;  // thickness, as a share of the diagonal, and occlusion
  vec4 bounce0;
  vec4 bounce1;
  float bounce2;
  vec4 sway;
  vec4 restFrame;  // with IS_POSED: the quaternion that takes x to the tangent and z to the normal, in model space
  float restHand;  // the tangent's handedness there
  float isFound;   // 0 on a mesh that has no bake
};

// The model's axes in the world, of unit length, as they have turned with a vertex.
struct Axes {
  vec3 x;
  vec3 y;
  vec3 z;
};

// A vertex's three bytes in one tile.
vec3 bakedBytes(vec2 bakeUv, float column, float row) {
  vec2 size = mapSize(MAP_BAKED);
  vec2 tile = size / vec2({{tileColumns}}, {{tileRows}});
  // The map repeats, but a UV of just 1 is at its far edge.
  vec2 inTile = bakeUv - floor(0.9999 * bakeUv);
  vec2 texel = clamp(floor(inTile * tile), vec2(0.0, 0.0), tile - vec2(1.0, 1.0)) + vec2(column, row) * tile;
  return floor(255.0 * mapLevel(MAP_BAKED, (texel + vec2(0.5, 0.5)) / size, 0.0).rgb + splat(0.5));
}

vec3 signedBytes(vec3 bytes) {
  return (bytes - splat(128.0)) / 127.0;
}

// Three of the bounce's factors: the first, second or third three.
vec3 bakedFactors(vec2 bakeUv, float three) {
  vec3 root = signedBytes(three < 2.0 ? bakedBytes(bakeUv, three + 1.0, 0.0) : bakedBytes(bakeUv, 0.0, 1.0));
{{^isBakedInUvs}}
  root += signedBytes(bakedBytes(bakeUv, three, {{tileRows}} - 1.0)) / 127.0;
{{/isBakedInUvs}}
  return root * abs(root);
}

// A mesh that has no bake is thick, open to the sky, and still.
Baked bakedAt(vec2 bakeUv) {
  vec3 body = bakedBytes(bakeUv, 0.0, 0.0);
  vec3 second = bakedFactors(bakeUv, 1.0);
  vec3 third = bakedFactors(bakeUv, 2.0);
  vec3 last = bakedBytes(bakeUv, 2.0, 1.0);
  float thickness = (256.0 * body.y + body.z) / 65535.0;
  Baked b;
  b.isFound = thickness > 0.0 ? 1.0 : 0.0;
  b.body = mix(vec2(0.5, 1.0), vec2(thickness, (256.0 * body.x + last.y) / 65535.0), b.isFound);
  b.bounce0 = b.isFound * vec4(bakedFactors(bakeUv, 0.0), second.x);
  if (IS_SCATTER_BAKED && b.isFound == 0.0) {
    // A little under the estimate, which has no shadows.
    b.bounce0 = vec4(0.35, 0.0, 0.0, 0.0);
  }
  b.bounce1 = b.isFound * vec4(second.yz, third.xy);
  b.bounce2 = b.isFound * third.z;
  b.sway = vec4(bakedBytes(bakeUv, 1.0, 1.0), last.x) / 255.0;
  b.restHand = last.z > 128.0 ? 1.0 : -1.0;
  b.restFrame = vec4(0.0, 0.0, 0.0, 1.0);
  if (IS_POSED) {
    vec4 frame = vec4(signedBytes(bakedBytes(bakeUv, 2.0, 2.0)), signedBytes(last).z);
    b.restFrame = frame / sqrt(dot(frame, frame));
  }
  return b;
}

vec3 turnedBy(vec4 q, vec3 v) {
  return v + 2.0 * cross(q.xyz, cross(q.xyz, v) + q.w * v);
}

vec4 meshTurn(Part part) {
  return vec4(part.turnX, part.turnY, part.turnZ, part.turnW);
}

// In model space, where the file's own pose has the vertex. inMesh is its position in the mesh's own space.
vec3 restPosition(Baked b, vec2 bakeUv, vec3 inMesh, Part part) {
  vec3 position = turnedBy(meshTurn(part), (inMesh - vec3(part.centerX, part.centerY, part.centerZ)) / part.meshUnit);
  if (IS_POSED) {
    vec3 stored = (256.0 * bakedBytes(bakeUv, 0.0, 2.0) + bakedBytes(bakeUv, 1.0, 2.0)) / 32767.5 - splat(1.0);
    position = b.isFound > 0.0 ? stored : position;
  }
  return position;
}

// The axes of a space in which `turned` gives the frame whose axes in the world are x, y and z.
Axes axesOfFrame(vec4 turned, vec3 x, vec3 y, vec3 z) {
  vec3 first = turnedBy(turned, vec3(1.0, 0.0, 0.0));
  vec3 second = turnedBy(turned, vec3(0.0, 1.0, 0.0));
  vec3 third = turnedBy(turned, vec3(0.0, 0.0, 1.0));
  Axes a;
  a.x = first.x * x + second.x * y + third.x * z;
  a.y = first.y * x + second.y * y + third.y * z;
  a.z = first.z * x + second.z * y + third.z * z;
  return a;
}

// meshX, meshY and meshZ are the mesh's own axes in the world. The normal and the tangent are in the
// world too, skinned and morphed, and the tangent's handedness is as in glTF.
Axes modelAxes(Baked b, vec3 meshX, vec3 meshY, vec3 meshZ, vec3 normal, vec4 tangent, Part part) {
  Axes a = axesOfFrame(meshTurn(part), unit(meshX), unit(meshY), unit(meshZ));
  if (IS_POSED) {
    vec3 N = unit(normal);
    vec3 B = cross(N, unit(tangent.xyz));
    if (b.isFound * dot(B, B) > 0.01) {
      a = axesOfFrame(b.restFrame, cross(unit(B), N), unit(B) * (tangent.w < 0.0 ? -b.restHand : b.restHand), N);
    }
  }
  return a;
}

vec3 intoModel(Axes a, vec3 direction) {
  return vec3(dot(direction, a.x), dot(direction, a.y), dot(direction, a.z));
}

vec3 outOfModel(Axes a, vec3 direction) {
  return direction.x * a.x + direction.y * a.y + direction.z * a.z;
}

// How far the pass and the wind move a vertex: in model units, along the world's axes. `position` is
// what passPosition made of `rest`.
vec3 vertexOffset(Baked b, Axes a, vec3 rest, vec3 position, float time, Tuning t) {
  // A posed mesh's axes differ a little across a seam, which the wind would then open.
  vec3 place = IS_POSED ? position : outOfModel(a, position);
  return outOfModel(a, position - rest) + windOffset(place, b.sway, time, t.wind);
}

// The UVs that the maps read, from the mesh's sets {{uvSet0}}, {{uvSet1}} and {{uvSet2}}, with their transforms.
vec2 firstUvs(vec2 uv) {
  return {{firstUvs}};
}

vec4 moreUvs(vec2 second, vec2 third) {
  return vec4({{secondUvs}}, {{thirdUvs}});
}

// A vertex stage for any of the materials. It goes after the material's own file.

// Skinned and morphed, if the mesh is. values.json says which of the mesh's UV sets the last four are.
in vec3 POSITION, NORMAL;
in vec4 TANGENT, COLOR_0;
in vec2 bakeUv, uv0, uv1, uv2;

uniform mat4 meshToWorld;  // the node's matrix; the identity for a skinned mesh, which its joints place
uniform mat4 viewProjection;
uniform vec3 camera;
uniform float time;

out vec3 vPosition, vToEye, vNormal, vAxisX, vAxisY, vAxisZ;
out vec4 vTangent, vColor, vUvAndBody, vMoreUvs, vBounce0, vBounce1;
out float vBounce2;

void main() {
  Tuning t = tuning();
  mat3 axes = mat3(meshToWorld);
  // The length of a model unit in the world.
  float scale = t.part.meshUnit * (IS_POSED ? 1.0 : length(axes[1]));
  vec3 world = (meshToWorld * vec4(POSITION, 1.0)).xyz;
  vNormal = unit(NORMAL * inverse(axes));
  vTangent = vec4(unit(axes * TANGENT.xyz), TANGENT.w * sign(determinant(axes)));
  Baked b = bakedAt(bakeUv);
  Axes a = modelAxes(b, axes[0], axes[1], axes[2], vNormal, vTangent, t.part);
  vec3 rest = restPosition(b, bakeUv, IS_POSED ? world : POSITION, t.part);
  vec3 eye = rest + intoModel(a, (camera - world) / scale);
  vPosition = passPosition(rest, intoModel(a, vNormal), eye, t);
  world += scale * vertexOffset(b, a, rest, vPosition, time, t);
  vToEye = (camera - world) / scale;
  vAxisX = a.x;
  vAxisY = a.y;
  vAxisZ = a.z;
  vColor = COLOR_0;
  vUvAndBody = vec4(firstUvs(uv0), b.body);
  vMoreUvs = moreUvs(uv1, uv2);
  vBounce0 = b.bounce0;
  vBounce1 = b.bounce1;
  vBounce2 = b.bounce2;
  gl_Position = viewProjection * vec4(world, 1.0);
  if (passIsOnTop(eye, t)) {
    gl_Position.z = -0.999 * gl_Position.w;
  }
}

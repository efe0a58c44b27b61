// A vertex stage for any of the materials. It goes after the material's own file.

in vec3 POSITION, NORMAL;
in vec4 TANGENT, COLOR_0;
in vec2 TEXCOORD_0, TEXCOORD_1, TEXCOORD_2, TEXCOORD_3, TEXCOORD_4, TEXCOORD_5, TEXCOORD_6, TEXCOORD_7;

uniform mat4 viewProjection;
uniform vec3 eye;  // in the mesh's space, which here is the world's
uniform float time;

out vec3 vPosition, vNormal;
out vec4 vTangent, vColor, vUvAndBody, vBounce0, vBounce1;
out float vBounce2;

void main() {
  Tuning t = tuning();
  float unitLength = t.part.meshUnit;
  vPosition = passPosition(POSITION / unitLength, NORMAL, eye / unitLength, t);
  vNormal = NORMAL;
  vTangent = TANGENT;
  vColor = COLOR_0;
  vUvAndBody = vec4(TEXCOORD_0, TEXCOORD_1);
  vBounce0 = vec4(TEXCOORD_2, TEXCOORD_3);
  vBounce1 = vec4(TEXCOORD_4, TEXCOORD_5);
  vBounce2 = TEXCOORD_6.x;
  gl_Position = viewProjection * vec4(unitLength * (vPosition + blown(vPosition, TEXCOORD_6, TEXCOORD_7, time, t)), 1.0);
  if (passIsOnTop(eye / unitLength, t)) {
    gl_Position.z = -0.999 * gl_Position.w;
  }
}

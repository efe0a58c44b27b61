// A fragment stage for any of the materials, under one sun and an even sky. It goes after the
// material's own file, and writes linear, premultiplied light: draw it into an sRGB or float target.

in vec3 vPosition, vNormal;
in vec4 vTangent, vColor, vUvAndBody, vBounce0, vBounce1;
in float vBounce2;

uniform vec3 eye;
uniform float time;
uniform float pixelAngle;  // the width of a pixel at unit distance
uniform vec3 toSun, sunColor, skyColor;

out vec4 result;

void main() {
  Tuning t = tuning();
  vec3 from = eye / t.part.meshUnit;
  vec2 uv = vUvAndBody.xy;
  Shading d = passBegin(Fragment(
      vPosition, dFdx(vPosition), dFdy(vPosition), from, pixelAngle,
      vec3(1.0, 0.0, 0.0), vec3(0.0, 1.0, 0.0), vec3(0.0, 0.0, 1.0),
      vNormal, unit(from - vPosition), gl_FrontFacing ? 1.0 : -1.0, time, vColor,
      uv, dFdx(uv), dFdy(uv), vUvAndBody.zw, vBounce0, vBounce1, vBounce2,
      dFdx(vBounce0), dFdy(vBounce0), vTangent), t);
  d.surface.normalVariance = normalSpread(dFdx(d.surface.glossN), dFdy(d.surface.glossN));
  vec4 sum = passLight(d, sunLight(toSun, sunColor, 2.0), t);
  sum.rgb += passAmbient(d, Ambient(skyColor, skyColor, skyColor), t);
  if (IS_CUT_OUT && d.coverage < 0.5) {
    discard;
  }
  result = passEnd(d, sum, t) * (IS_CUT_OUT ? 1.0 : d.coverage);
}

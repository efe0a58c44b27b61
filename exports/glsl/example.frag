// A fragment stage for any of the materials, under one sun and an even sky. It goes after the
// material's own file, and writes linear, premultiplied light: draw it into an sRGB or float target.

in vec3 vPosition, vToEye, vNormal, vAxisX, vAxisY, vAxisZ;
in vec4 vTangent, vColor, vUvAndBody, vMoreUvs, vBounce0, vBounce1;
in float vBounce2;

uniform float time;
uniform float pixelAngle;  // the width of a pixel at unit distance
uniform vec3 toSun, sunColor, skyColor;

out vec4 result;

void main() {
  Tuning t = tuning();
  pixelPosition = vPosition;
  pixelWorldDx = -dFdx(vToEye);
  pixelWorldDy = -dFdy(vToEye);
  pixelToEye = vToEye;
  pixelTime = time;
  pixelUv = vUvAndBody.xy;
  pixelUvDx = dFdx(pixelUv);
  pixelUvDy = dFdy(pixelUv);
  pixelMoreUvs = vMoreUvs;
  pixelMoreUvsDx = dFdx(vMoreUvs);
  pixelMoreUvsDy = dFdy(vMoreUvs);
  Shading d = passBegin(Fragment(
      unit(vAxisX), unit(vAxisY), unit(vAxisZ), vNormal, vTangent, unit(vToEye), gl_FrontFacing ? 1.0 : -1.0,
      pixelAngle, vColor, vUvAndBody.zw, vBounce0, vBounce1, vBounce2), t);
  d.surface.normalVariance = normalSpread(dFdx(d.surface.glossN), dFdy(d.surface.glossN));
  vec4 sum = passLight(d, sunLight(toSun, sunColor, 2.0), t);
  sum.rgb += passAmbient(d, Ambient(skyColor, skyColor, skyColor), t);
  if (IS_CUT_OUT && d.coverage < 0.5) {
    discard;
  }
  result = passEnd(d, sum, t) * (IS_CUT_OUT ? 1.0 : d.coverage);
}

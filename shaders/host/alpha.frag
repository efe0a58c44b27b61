// Makes a cut-out's maps from its alpha: see CutOutMaps.
uniform sampler2D uAlpha;
uniform int uChannel;  // 0 for red to 3 for alpha; 4 more if it is inverted
uniform int uWidth;  // of the target
uniform int uHeight;
uniform float uCutoff;  // 0 for the weight of a colour; else for the share of texels that are kept

out vec4 oColor;

float alphaOf(vec4 texel) {
  return abs(float(uChannel >> 2) - texel[uChannel & 3]);
}

float kept(vec2 pixel) {
  return step(uCutoff, alphaOf(textureLod(uAlpha, pixel / vec2(uWidth, uHeight), 0.0)));
}

void main() {
  vec2 at = gl_FragCoord.xy;
  vec2 corner = vec2(0.25, -0.25);
  float share = 0.25 * (kept(at + corner.xx) + kept(at + corner.xy) + kept(at + corner.yx) + kept(at + corner.yy));
  // Never 0 under a finer opacity map, which may show a little of this texel. In whole steps, so that
  // the colour is later divided by just what it was multiplied by.
  float least = float(textureSize(uAlpha, 0).x > uWidth || textureSize(uAlpha, 0).y > uHeight);
  float weight = max(round(255.0 * alphaOf(texture(uAlpha, at / vec2(uWidth, uHeight)))), least) / 255.0;
  oColor = vec4(uCutoff > 0.0 ? share : weight);
}

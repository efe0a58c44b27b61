// Four filtered taps of the picture round a texel of the bloom's pyramid, which stand for a tent.

in vec2 vScreen;

uniform sampler2D uPicture;

mat4 tentTaps() {
  vec2 uv = 0.5 + 0.5 * vScreen;
  vec2 reach = max(0.7 / vec2(textureSize(uPicture, 0)), 0.31 * fwidth(vScreen));
  vec2 mirrored = vec2(reach.x, -reach.y);
  return mat4(texture(uPicture, uv + reach), texture(uPicture, uv - reach),
              texture(uPicture, uv + mirrored), texture(uPicture, uv - mirrored));
}

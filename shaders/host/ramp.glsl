// Reads a ramp that RampTexture has filled.

// -1 and 1 are the centres of the end texels, so a ramp has no flat ends.
vec3 rampAt(sampler2D ramp, float position) {
  float width = float(textureSize(ramp, 0).x);
  return texture(ramp, vec2(0.5 + 0.5 * position * (width - 1.0) / width, 0.5)).rgb;
}

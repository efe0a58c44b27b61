package halflight.shading.reference;

import java.util.List;

/**
 * What a pass leaves in a pixel.
 *
 * @param samples tone-mapped, premultiplied, linear light, with its opacity
 */
record Fragment(List<Vec4> samples) {
  /** The standard places of four samples, in pixels from the centre. */
  static final List<Vec2> SAMPLES =
      List.of(
          new Vec2(-0.125, 0.375),
          new Vec2(0.375, 0.125),
          new Vec2(-0.375, -0.125),
          new Vec2(0.125, -0.375));

  static final Fragment NONE = new Fragment(SAMPLES.stream().map(each -> Vec4.ZERO).toList());

  Vec4 over(Vec4 behind, int sample) {
    Vec4 color = samples.get(sample);
    double through = 1 - color.w();
    Vec3 sum = color.xyz().plus(behind.xyz().times(through));
    return new Vec4(sum.map(MathGlsl::clamp01), color.w() + behind.w() * through);
  }
}

package halflight.shading.reference;

/** GLSL's {@code vec4}, which the shaders use only to carry a number beside a vector. */
public record Vec4(Vec3 xyz, double w) {
  static final Vec4 ZERO = new Vec4(Vec3.ZERO, 0);

  Vec4 plus(Vec4 v) {
    return new Vec4(xyz.plus(v.xyz), w + v.w);
  }

  Vec4 times(double k) {
    return new Vec4(xyz.times(k), w * k);
  }
}

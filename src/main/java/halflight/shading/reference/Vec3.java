package halflight.shading.reference;

import java.util.function.DoubleUnaryOperator;
import org.joml.Vector3f;

/** GLSL's {@code vec3}, with its operators as methods. They work component by component. */
public record Vec3(double x, double y, double z) {
  public static final Vec3 ZERO = new Vec3(0, 0, 0);
  public static final Vec3 ONE = new Vec3(1, 1, 1);

  public static Vec3 of(double[] xyz) {
    return new Vec3(xyz[0], xyz[1], xyz[2]);
  }

  public static Vec3 of(Vector3f vector) {
    return new Vec3(vector.x, vector.y, vector.z);
  }

  /** GLSL's {@code v[index]}. */
  public double at(int index) {
    return index == 0 ? x : index == 1 ? y : z;
  }

  public Vec3 plus(Vec3 v) {
    return new Vec3(x + v.x, y + v.y, z + v.z);
  }

  public Vec3 plus(double k) {
    return new Vec3(x + k, y + k, z + k);
  }

  public Vec3 minus(Vec3 v) {
    return new Vec3(x - v.x, y - v.y, z - v.z);
  }

  public Vec3 minus(double k) {
    return plus(-k);
  }

  public Vec3 times(Vec3 v) {
    return new Vec3(x * v.x, y * v.y, z * v.z);
  }

  public Vec3 times(double k) {
    return new Vec3(x * k, y * k, z * k);
  }

  public Vec3 over(Vec3 v) {
    return new Vec3(x / v.x, y / v.y, z / v.z);
  }

  public Vec3 over(double k) {
    return new Vec3(x / k, y / k, z / k);
  }

  public Vec3 negated() {
    return times(-1);
  }

  /** How GLSL applies a function of floats to a vector. */
  public Vec3 map(DoubleUnaryOperator f) {
    return new Vec3(f.applyAsDouble(x), f.applyAsDouble(y), f.applyAsDouble(z));
  }

  Vec3 yzx() {
    return new Vec3(y, z, x);
  }

  Vec3 zxy() {
    return new Vec3(z, x, y);
  }

  Vec3 zyx() {
    return new Vec3(z, y, x);
  }
}

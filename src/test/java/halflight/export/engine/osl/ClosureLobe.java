package halflight.export.engine.osl;

import halflight.shading.reference.Vec3;

/** One term of a closure. {@code normal} and {@code alpha} are zero where it has none. */
public record ClosureLobe(String kind, Vec3 weight, Vec3 normal, double alpha) {
  ClosureLobe times(Vec3 factor) {
    return new ClosureLobe(kind, weight.times(factor), normal, alpha);
  }
}

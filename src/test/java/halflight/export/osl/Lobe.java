package halflight.export.osl;

import halflight.shading.reference.Vec3;

/** One term of a closure. {@code normal} and {@code alpha} are zero where it has none. */
public record Lobe(String kind, Vec3 weight, Vec3 normal, double alpha) {
  Lobe times(Vec3 factor) {
    return new Lobe(kind, weight.times(factor), normal, alpha);
  }
}

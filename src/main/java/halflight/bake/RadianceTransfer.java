package halflight.bake;

import halflight.mesh.Bake;
import halflight.scene.geometry.Vectors;

/**
 * Precomputed radiance transfer (Sloan, Kautz and Snyder, 2002): how light from each direction
 * reaches each patch, as spherical harmonics. Rays that escape give the direct light; those that
 * hit carry the light of the patch that they hit.
 */
final class RadianceTransfer {
  private static final int TERMS = 9;
  private static final int BOUNCES = 3;

  /** The shader tints the first bounce by the real albedo. Later bounces use this grey one. */
  private static final double ALBEDO = 0.5;

  /**
   * The quadratic band is damped against ringing. With this factor an unoccluded surface gets
   * exactly 1 from a light in front and 0 from one behind.
   */
  private static final double QUADRATIC = 0.8;

  private final SurfaceSampler surface;
  private final int[] patches;
  private final float[] samples;
  private final float[] direct;

  /** Pairs of patches: where a ray started, and where it hit. */
  private final int[] hits;

  private int hitEnd;

  /**
   * @param patches the patch of each corner of each triangle
   */
  RadianceTransfer(SurfaceSampler surface, int[] patches, int patchCount, int maxSamples) {
    this.surface = surface;
    this.patches = patches;
    samples = new float[patchCount];
    direct = new float[patchCount * TERMS];
    hits = new int[maxSamples * 2];
  }

  /** Casts a ray from the surface's current sample. */
  void sample(int patch) {
    Ray ray = surface.ray;
    samples[patch]++;
    if (surface.cast(SurfaceSampler.OUTWARD, 1)) {
      // A back face reflects no light: where a scan intersects itself, it is the model's inside.
      if (surface.along(ray.triangle) <= 0) {
        hits[hitEnd++] = patch;
        hits[hitEnd++] = patches[ray.nearestCorner()];
      }
    } else {
      project(ray.direction[0], ray.direction[1], ray.direction[2], patch * TERMS);
    }
  }

  /** Adds each patch's bounced light and occlusion to values that are laid out as a bake's. */
  void finish(float[] values) {
    float[] light = direct;
    for (int bounce = 0; bounce < BOUNCES; bounce++) {
      light = gather(light);
      double dimming = Math.pow(ALBEDO, bounce);
      for (int patch = 0; patch < samples.length; patch++) {
        Vectors.add(
            values, patch * Bake.STRIDE, light, patch * TERMS, TERMS, dimming / sampleCount(patch));
      }
    }
    for (int patch = 0; patch < samples.length; patch++) {
      values[patch * Bake.STRIDE + Bake.OCCLUSION] = sky(patch);
    }
  }

  /** The share of the sky that is seen from where a ray has hit. */
  float skyAt(Ray ray) {
    return sky(patches[ray.nearestCorner()]);
  }

  private float sky(int patch) {
    return samples[patch] == 0 ? 1 : 4 * direct[patch * TERMS] / samples[patch];
  }

  /** Light is held as a sum over the patch's samples. */
  private float[] gather(float[] light) {
    float[] gathered = new float[light.length];
    for (int i = 0; i < hitEnd; i += 2) {
      int to = hits[i] * TERMS;
      int hit = hits[i + 1];
      Vectors.add(gathered, to, light, hit * TERMS, TERMS, 1 / sampleCount(hit));
    }
    return gathered;
  }

  /** At least 1, since it is a divisor. */
  private double sampleCount(int patch) {
    return Math.max(1, samples[patch]);
  }

  /** Each factor is π, for Lambert's distribution, times the square of the harmonic's constant. */
  private void project(double x, double y, double z, int at) {
    add(at, 1.0 / 4);
    add(at + 1, 3.0 / 4 * x);
    add(at + 2, 3.0 / 4 * y);
    add(at + 3, 3.0 / 4 * z);
    add(at + 4, QUADRATIC * 15 / 4 * x * y);
    add(at + 5, QUADRATIC * 15 / 4 * y * z);
    add(at + 6, QUADRATIC * 15 / 4 * x * z);
    add(at + 7, QUADRATIC * 15 / 16 * (x * x - z * z));
    add(at + 8, QUADRATIC * 5 / 16 * (3 * y * y - 1));
  }

  private void add(int at, double term) {
    direct[at] += (float) term;
  }
}

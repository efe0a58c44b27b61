package halflight.bake.scatter;

import halflight.bake.scatter.PatchLevel.Patch;
import halflight.scene.geometry.Vectors;
import halflight.shading.reference.MediumGlsl;
import halflight.shading.reference.Vec3;
import java.util.List;

/**
 * Fits a patch's nine factors by Gauss and Newton's method. The error is taken between square roots
 * of light, which is close to how a picture's is.
 */
final class DirectionalFit {
  static final int TERMS = 9;

  private static final int ROUNDS = 3;

  /** The estimate is tabulated at this many steps of the cosine. */
  private static final int STEPS = 8;

  /** Keeps the slope of a root finite in the dark. */
  private static final double DARK = 0.001;

  /**
   * One direction, with three numbers for each patch.
   *
   * @param lit the light that lands on it
   * @param deep what leaves it, as {@link TransportTable#deepLight} gives
   */
  record Sun(float[] direction, double weight, float[] lit, float[] deep) {}

  private final List<Sun> suns;

  /** For each sun, the terms of {@code bakedBounce}. */
  private final double[][] terms;

  private final double[] estimates = new double[3 * (STEPS + 2)];
  private double[] powers = new double[3];

  DirectionalFit(List<Sun> suns) {
    this.suns = suns;
    terms = new double[suns.size()][];
    for (int i = 0; i < terms.length; i++) {
      double x = suns.get(i).direction[0];
      double y = suns.get(i).direction[1];
      double z = suns.get(i).direction[2];
      terms[i] = new double[] {0.7, x, y, z, x * y, y * z, x * z, x * x - z * z, 3 * y * y - 1};
    }
  }

  /** Writes the patch's factors at its place among those of all patches. */
  void solve(Patch patch, double thickness, float[] factors) {
    Medium medium = patch.medium;
    Vec3 depth = Vec3.of(medium.freePath()).map(path -> thickness / path);
    for (int step = 0; step <= STEPS; step++) {
      Vec3 estimate =
          MediumGlsl.mediumEstimate(
              Vec3.of(medium.color()), depth, Vec3.of(medium.shallow()), 2.0 * step / STEPS - 1);
      System.arraycopy(Medium.channels(estimate), 0, estimates, 3 * step, 3);
    }
    powers =
        Medium.channels(
            MediumGlsl.mediumDeepening(
                Vec3.of(medium.color()), Vec3.of(medium.freePath()).map(path -> 1 / path)));
    double[] fitted = {1, 0, 0, 0, 0, 0, 0, 0, 0};
    for (int round = 0; round < ROUNDS; round++) {
      double[][] equations = new double[TERMS][TERMS + 1];
      for (int sun = 0; sun < terms.length; sun++) {
        addEquation(patch, sun, fitted, equations);
      }
      fitted = solved(equations);
    }
    for (int term = 0; term < TERMS; term++) {
      factors[TERMS * patch.numbers[0] + term] = (float) fitted[term];
    }
  }

  /** Adds to the normal equations' upper half where one sun would have the sum go. */
  private void addEquation(Patch patch, int index, double[] fitted, double[][] equations) {
    Sun sun = suns.get(index);
    double[] basis = terms[index];
    double sum = 0;
    for (int term = 0; term < TERMS; term++) {
      sum += fitted[term] * basis[term];
    }
    double ratio = Math.max(sum, 0.05);
    double place =
        Math.max(0, Math.min(1, 0.5 + 0.5 * Vectors.dot(patch.normal, 0, sun.direction, 0)))
            * STEPS;
    int step = (int) place;
    double weight = 0;
    double pull = 0;
    for (int channel = 0; channel < 3; channel++) {
      int at = 3 * patch.numbers[0] + channel;
      double color = patch.medium.color()[channel];
      double estimate =
          color
              * (estimates[3 * step + channel] * (step + 1 - place)
                  + estimates[3 * step + 3 + channel] * (place - step));
      double power = ratio < 1 ? powers[channel] : 2;
      double deep = estimate * Math.pow(ratio, power);
      double shallow = color * patch.medium.shallow()[channel] * sun.lit[at] + DARK;
      double root = Math.sqrt(shallow + deep);
      // The floor keeps a step from overshooting where the shallow light hides the deep.
      double slope = Math.max(0.5 * power * deep / (ratio * root), 0.3 * Math.sqrt(estimate));
      weight += slope * slope;
      pull += slope * (Math.sqrt(shallow + Math.max(0, color * sun.deep[at])) - root);
    }
    double target = Math.max(0, ratio + pull / weight);
    // The shader clamps the sum, so one that is below zero is right for the dark.
    target = sum < 0 && target < 0.1 ? sum : target;
    for (int row = 0; row < TERMS; row++) {
      double scale = sun.weight * weight * basis[row];
      double[] equation = equations[row];
      for (int column = row; column < TERMS; column++) {
        equation[column] += scale * basis[column];
      }
      equation[TERMS] += scale * target;
    }
  }

  /** Gaussian elimination of a symmetric system. It is positive definite, so it needs no pivots. */
  private static double[] solved(double[][] equations) {
    for (int pivot = 0; pivot < TERMS; pivot++) {
      equations[pivot][pivot] += 1e-6;
      for (int row = pivot + 1; row < TERMS; row++) {
        double factor = equations[pivot][row] / equations[pivot][pivot];
        for (int column = row; column <= TERMS; column++) {
          equations[row][column] -= factor * equations[pivot][column];
        }
      }
    }
    double[] solution = new double[TERMS];
    for (int row = TERMS - 1; row >= 0; row--) {
      solution[row] = equations[row][TERMS];
      for (int column = row + 1; column < TERMS; column++) {
        solution[row] -= equations[row][column] * solution[column];
      }
      solution[row] /= equations[row][row];
    }
    return solution;
  }
}

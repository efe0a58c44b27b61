package halflight.scene;

import org.joml.Quaterniond;

/**
 * Scales, rotates, then translates.
 *
 * @param rotation a quaternion, xyzw
 * @param matrix empty; or 16 numbers, column by column, that take the place of the other three
 */
public record Transform(double[] translation, double[] rotation, double[] scale, double[] matrix) {
  public static final Transform IDENTITY = translation(0, 0, 0);

  public static Transform translation(double... xyz) {
    return new Transform(xyz, new double[] {0, 0, 0, 1}, new double[] {1, 1, 1}, new double[0]);
  }

  /** A copy with arrays of its own, and no matrix. A matrix that shears loses that. */
  public Transform inParts() {
    if (matrix.length == 0) {
      return new Transform(translation.clone(), rotation.clone(), scale.clone(), matrix);
    }
    Affine whole = new Affine(matrix);
    Quaterniond q = whole.rotation(new Quaterniond());
    return new Transform(
        new double[] {matrix[12], matrix[13], matrix[14]},
        new double[] {q.x, q.y, q.z, q.w},
        new double[] {whole.scale(0), whole.scale(1), whole.scale(2)},
        new double[0]);
  }

  public Affine toMatrix() {
    return toMatrix(new Affine());
  }

  /** Writes to {@code out}, which is affine or all zeros, and returns that. */
  public Affine toMatrix(Affine out) {
    double[] m = out.m;
    if (matrix.length > 0) {
      System.arraycopy(matrix, 0, m, 0, 16);
      return out;
    }
    double[] q = rotation;
    // Dividing by the squared length tolerates a quaternion that was rounded, or is all zero.
    double s = 2 / (q[0] * q[0] + q[1] * q[1] + q[2] * q[2] + q[3] * q[3] + 1e-300);

    for (int i = 0; i < 3; i++) {
      int j = (i + 1) % 3;
      int k = (i + 2) % 3;
      m[i * 4 + i] = scale[i] * (1 - s * (q[j] * q[j] + q[k] * q[k]));
      m[i * 4 + j] = scale[i] * s * (q[i] * q[j] + q[k] * q[3]);
      m[i * 4 + k] = scale[i] * s * (q[i] * q[k] - q[j] * q[3]);
      m[12 + i] = translation[i];
    }
    m[15] = 1;
    return out;
  }
}

package halflight.scene;

import org.joml.Matrix3d;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/**
 * An affine matrix, in doubles so that a scan placed millions of units out keeps its detail. JOML's
 * {@code Matrix4d} would add 2 KB gzipped to the viewer's script.
 */
public final class Affine {
  /** 4×4, column by column. */
  public final double[] m;

  public Affine(double[] m) {
    this.m = m;
  }

  /** All zeros, to be written to. */
  public Affine() {
    this(new double[16]);
  }

  /** Writes this × {@code inner} to {@code out}, which must be neither, and returns that. */
  public Affine times(Affine inner, Affine out) {
    double[] n = inner.m;
    for (int i = 0; i < 16; i++) {
      int row = i & 3;
      int column = i - row;
      out.m[i] =
          m[row] * n[column]
              + m[4 + row] * n[column + 1]
              + m[8 + row] * n[column + 2]
              + m[12 + row] * n[column + 3];
    }
    return out;
  }

  public boolean mirrors() {
    return m[0] * cofactor(0, 0) + m[1] * cofactor(0, 1) + m[2] * cofactor(0, 2) < 0;
  }

  /**
   * Writes the matrix for normals to the upper 3×3 of {@code out}, and returns that. It is the
   * inverse transpose up to a positive factor, but unlike that it exists at a scale of zero.
   */
  public Affine forNormals(Affine out) {
    int sign = mirrors() ? -1 : 1;
    for (int i = 0; i < 9; i++) {
      out.m[i / 3 * 4 + i % 3] = cofactor(i / 3, i % 3) * sign;
    }
    return out;
  }

  /**
   * Along one axis. A mirror counts as a scale of −1 along all three, which commutes with a turn.
   */
  public double scale(int axis) {
    double length = Vector3d.length(m[4 * axis], m[4 * axis + 1], m[4 * axis + 2]);
    return mirrors() ? -length : length;
  }

  /** Writes its rotation to {@code out}, and returns that. At a scale of zero there is none. */
  public Quaterniond rotation(Quaterniond out) {
    double x = scale(0);
    double y = scale(1);
    double z = scale(2);
    Matrix3d axes =
        new Matrix3d(
            m[0] / x, m[1] / x, m[2] / x, m[4] / y, m[5] / y, m[6] / y, m[8] / z, m[9] / z,
            m[10] / z);
    return out.setFromNormalized(axes).normalize().isFinite() ? out : out.identity();
  }

  /** One coordinate of the first of some points, transformed. */
  public double apply(float[] points, int axis) {
    return m[axis] * points[0] + m[4 + axis] * points[1] + m[8 + axis] * points[2] + m[12 + axis];
  }

  /** Transforms a run of points in place, and takes {@code origin} from each. */
  public void apply(float[] points, int first, int end, double[] origin) {
    // In locals, since a script would fetch each from the array again at every point.
    double xx = m[0];
    double xy = m[1];
    double xz = m[2];
    double yx = m[4];
    double yy = m[5];
    double yz = m[6];
    double zx = m[8];
    double zy = m[9];
    double zz = m[10];
    double dx = m[12] - origin[0];
    double dy = m[13] - origin[1];
    double dz = m[14] - origin[2];
    for (int at = first * 3; at < end * 3; at += 3) {
      double x = points[at];
      double y = points[at + 1];
      double z = points[at + 2];
      points[at] = (float) (xx * x + yx * y + zx * z + dx);
      points[at + 1] = (float) (xy * x + yy * y + zy * z + dy);
      points[at + 2] = (float) (xz * x + yz * y + zz * z + dz);
    }
  }

  private double cofactor(int column, int row) {
    int a = (column + 1) % 3 * 4;
    int b = (column + 2) % 3 * 4;
    int j = (row + 1) % 3;
    int k = (row + 2) % 3;
    return m[a + j] * m[b + k] - m[a + k] * m[b + j];
  }
}

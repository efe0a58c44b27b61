package halflight.mesh.guess;

import halflight.mesh.Mesh;
import halflight.mesh.Part;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;

/** A part's colour and place, from a few hundred of its triangles. */
final class PartSurvey {
  /**
   * The middle of a triangle, and its colour in sRGB.
   *
   * @param uPerUnit how fast u changes along the surface
   * @param hangsByV whether it has an edge along v, and v is the steeper of its two axes
   */
  record Sample(
      double area,
      double height,
      double uPerUnit,
      boolean hangsByV,
      double red,
      double green,
      double blue,
      double alpha) {

    double brightness() {
      return Math.max(red, Math.max(green, blue));
    }

    /** From pale pink to dark brown: the hues of all human skin. */
    boolean isSkinColored() {
      return red > 0.2
          && green > 0.5 * red
          && green < 0.93 * red
          && blue > 0.55 * green
          && blue < 1.06 * green;
    }

    /** Black, brown, red or blond. */
    boolean isHairColored() {
      return brightness() < 0.2 || (red > green && green > blue && green > 0.35 * red);
    }

    boolean isBlank() {
      return brightness() > 0.7 && Math.min(red, Math.min(green, blue)) > 0.97 * brightness();
    }

    boolean isGreen() {
      return green > 0.95 * red && green > 1.2 * blue;
    }

    /** The white of an eye, which is often painted pink or grey. */
    boolean isWhitish() {
      return brightness() > 0.5 && Math.min(red, Math.min(green, blue)) > 0.65 * brightness();
    }

    boolean resembles(Sample other) {
      double scale = (other.brightness() + 0.02) / (brightness() + 0.02);
      double hueGap =
          Math.abs(scale * red - other.red)
              + Math.abs(scale * green - other.green)
              + Math.abs(scale * blue - other.blue);
      return scale > 0.65 && scale < 1.5 && hueGap < 0.2 * other.brightness() + 0.02;
    }
  }

  private static final int MOST_SAMPLES = 600;

  private final List<Sample> samples = new ArrayList<>();

  PartSurvey(Mesh mesh, Part part, SmallMap map) {
    int triangles = part.indexCount() / 3;
    int count = Math.min(triangles, MOST_SAMPLES);
    for (int i = 0; i < count; i++) {
      int first = part.firstIndex() + 3 * (int) ((double) i * triangles / count);
      samples.add(sample(mesh, first, part.material().baseColor(), map));
    }
  }

  /** The share of the part's area that is clear. */
  double clearShare() {
    return area(sample -> sample.alpha < 0.5) / (area(sample -> true) + 1e-30);
  }

  /** The share that passes a test, of the area that is not clear. */
  double share(Predicate<Sample> test) {
    return area(sample -> sample.alpha >= 0.5 && test.test(sample))
        / (area(sample -> sample.alpha >= 0.5) + 1e-30);
  }

  /** The sample that has this share of the area below it, by some measure. */
  Sample quantile(double share, ToDoubleFunction<Sample> measure) {
    List<Sample> sorted = new ArrayList<>(samples);
    sorted.sort(Comparator.comparingDouble(measure));
    double left = share * area(sample -> true);
    for (Sample sample : sorted) {
      left -= sample.area;
      if (left <= 0) {
        return sample;
      }
    }
    return sorted.get(sorted.size() - 1);
  }

  private double area(Predicate<Sample> test) {
    double sum = 0;
    for (Sample sample : samples) {
      sum += test.test(sample) ? sample.area : 0;
    }
    return sum;
  }

  private static Sample sample(Mesh mesh, int first, float[] factor, SmallMap map) {
    double[][] points = corners(mesh, first, mesh.positions(), 3);
    double[][] uvs = corners(mesh, first, mesh.uvs(), 2);
    double squaredArea = 0;
    double squaredRise = 0;
    double squaredRiseOfV = 0;
    for (int axis = 0; axis < 3; axis++) {
      double[] own = points[axis];
      squaredArea += Math.pow(wedge(own, points[(axis + 1) % 3]), 2);
      squaredRise += Math.pow(wedge(own, uvs[0]), 2);
      squaredRiseOfV += Math.pow(wedge(own, uvs[1]), 2);
    }
    double[] color = new double[4];
    for (int i = 0; i < 4; i++) {
      double tint = i < 3 ? Math.pow(Math.max(factor[i], 0), 1 / 2.2) : factor[i];
      color[i] = tint * map.at(mean(uvs[0]), mean(uvs[1]), i);
    }
    return new Sample(
        Math.sqrt(squaredArea) / 2,
        mean(points[1]),
        Math.sqrt(squaredRise / (squaredArea + 1e-30)),
        hasEdgeAlongV(uvs)
            && Math.abs(wedge(points[1], uvs[0])) * Math.sqrt(squaredRiseOfV)
                > Math.abs(wedge(points[1], uvs[1])) * Math.sqrt(squaredRise),
        color[0],
        color[1],
        color[2],
        color[3]);
  }

  private static boolean hasEdgeAlongV(double[][] uvs) {
    for (int i = 0; i < 3; i++) {
      if (Math.abs(uvs[0][i] - uvs[0][(i + 1) % 3])
          < 0.03 * Math.abs(uvs[1][i] - uvs[1][(i + 1) % 3])) {
        return true;
      }
    }
    return false;
  }

  /** For each component of an attribute, its values at a triangle's corners; 0 if it is absent. */
  private static double[][] corners(Mesh mesh, int first, float[] attribute, int size) {
    double[][] values = new double[size][3];
    for (int i = 0; attribute.length > 0 && i < 3 * size; i++) {
      values[i / 3][i % 3] = attribute[size * mesh.indices()[first + i % 3] + i / 3];
    }
    return values;
  }

  /** Twice the signed area of a triangle, in the plane of two components. */
  private static double wedge(double[] a, double[] b) {
    return (a[1] - a[0]) * (b[2] - b[0]) - (a[2] - a[0]) * (b[1] - b[0]);
  }

  private static double mean(double[] corners) {
    return (corners[0] + corners[1] + corners[2]) / 3;
  }
}

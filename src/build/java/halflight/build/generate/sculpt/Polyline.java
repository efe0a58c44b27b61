package halflight.build.generate.sculpt;

import halflight.build.generate.Curves;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Line segments that approximate a smooth curve. */
final class Polyline {
  /**
   * A point's distance from the line, and the share of the line's length at which it is nearest.
   */
  record Projection(double distance, double share) {}

  private final List<Vector3d> points;
  private final double[] lengthTo;
  private final Vector3d lowest = new Vector3d(Double.POSITIVE_INFINITY);
  private final Vector3d highest = new Vector3d(Double.NEGATIVE_INFINITY);

  Polyline(List<Vector3d> points) {
    this.points = points;
    lengthTo = new double[points.size()];
    for (int i = 1; i < lengthTo.length; i++) {
      lengthTo[i] = lengthTo[i - 1] + points.get(i).distance(points.get(i - 1));
    }
    points.forEach(lowest::min);
    points.forEach(highest::max);
  }

  double length() {
    return lengthTo[lengthTo.length - 1];
  }

  boolean mayBeWithin(double reach, Vector3dc p) {
    return new Vector3d(p).max(lowest).min(highest).distanceSquared(p) < reach * reach;
  }

  double distanceTo(Vector3dc p) {
    double least = Double.POSITIVE_INFINITY;
    for (int run = 0; run + 1 < lengthTo.length; run++) {
      least = Math.min(least, squaredDistance(run, p));
    }
    return Math.sqrt(least);
  }

  /** The share is blended over nearby runs; that of the nearest alone would jump at each bend. */
  Projection project(Vector3dc p) {
    double distance = distanceTo(p);
    double least = distance * distance;
    double blend = 4 * Math.pow(length() / points.size(), 2) + 0.4 * least;
    double along = 0;
    double total = 0;
    for (int run = 0; run + 1 < lengthTo.length; run++) {
      double weight = Curves.smoothstep(least + blend, least, squaredDistance(run, p));
      along += weight * Curves.mix(lengthTo[run], lengthTo[run + 1], shareOf(run, p));
      total += weight;
    }
    return new Projection(distance, along / total / length());
  }

  private double squaredDistance(int run, Vector3dc p) {
    double share = Curves.saturate(shareOf(run, p));
    return new Vector3d(points.get(run)).lerp(points.get(run + 1), share).distanceSquared(p);
  }

  private double shareOf(int run, Vector3dc p) {
    Vector3d span = new Vector3d(points.get(run + 1)).sub(points.get(run));
    return (span.dot(p) - span.dot(points.get(run))) / span.lengthSquared();
  }
}

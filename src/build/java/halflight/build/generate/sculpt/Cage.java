package halflight.build.generate.sculpt;

import halflight.build.generate.Edge;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;

/**
 * The control mesh of a Catmull-Clark surface. Its border stays where it is, so that a cage of UVs
 * keeps its seams.
 *
 * @param quads four points to a face, counter-clockwise
 */
public record Cage(List<Vector3d> points, int[] quads) {

  /** Each quad becomes four, in order, so that cages with the same faces stay in step. */
  Cage subdivided() {
    Map<Edge, Integer> corners = cornersByEdge();
    List<Vector3d> centres = IntStream.range(0, quads.length / 4).mapToObj(this::centre).toList();
    // The vertex rule (Q + 2R + (n − 3)P) / n, written out over the points of the ring.
    List<Vector3d> finer = new ArrayList<>(averaged(n -> 4.0 * n * n - 7 * n, 6));
    finer.addAll(centres);
    int[] edgePoints = new int[quads.length];
    for (int corner = 0; corner < quads.length; corner++) {
      int twin = corners.getOrDefault(edge(corner).reversed(), -1);
      if (twin >= 0 && twin < corner) {
        edgePoints[corner] = edgePoints[twin];
        continue;
      }
      Vector3d point = new Vector3d(point(corner, 0)).add(point(corner, 1)).div(2);
      if (twin >= 0) {
        point.mul(2).add(centres.get(corner / 4)).add(centres.get(twin / 4)).div(4);
      }
      edgePoints[corner] = finer.size();
      finer.add(point);
    }
    return new Cage(finer, split(edgePoints));
  }

  /** Moves each point to where endless subdivision would take it (Halstead et al., 1993). */
  Cage atLimit() {
    return new Cage(averaged(n -> (double) n * n, 4), quads);
  }

  private interface OwnWeight {
    double at(int valence);
  }

  /** Averages each inner point with its one-ring, in which a diagonal neighbour has weight 1. */
  private List<Vector3d> averaged(OwnWeight own, double neighbourWeight) {
    Map<Edge, Integer> corners = cornersByEdge();
    List<Vector3d> sums = Stream.generate(Vector3d::new).limit(points.size()).toList();
    int[] valence = new int[points.size()];
    boolean[] onBorder = new boolean[points.size()];
    for (int corner = 0; corner < quads.length; corner++) {
      int p = quads[corner];
      sums.get(p).fma(neighbourWeight, point(corner, 1)).add(point(corner, 2));
      valence[p]++;
      onBorder[p] |= !corners.containsKey(edge(corner).reversed());
    }
    for (int p = 0; p < valence.length; p++) {
      double weight = own.at(valence[p]);
      sums.get(p).fma(weight, points.get(p)).div(weight + valence[p] * (neighbourWeight + 1));
      if (onBorder[p] || valence[p] == 0) {
        sums.get(p).set(points.get(p));
      }
    }
    return sums;
  }

  /** The four child quads keep their parent's orientation, so their diagonals run the same way. */
  private int[] split(int[] edgePoints) {
    int[] children = new int[4 * quads.length];
    for (int corner = 0; corner < quads.length; corner++) {
      int[] child = {
        quads[corner], edgePoints[corner], points.size() + corner / 4, edgePoints[turn(corner, 3)]
      };
      for (int k = 0; k < 4; k++) {
        children[4 * corner + (corner + k) % 4] = child[k];
      }
    }
    return children;
  }

  private Map<Edge, Integer> cornersByEdge() {
    Map<Edge, Integer> corners = new HashMap<>();
    for (int corner = 0; corner < quads.length; corner++) {
      corners.put(edge(corner), corner);
    }
    return corners;
  }

  private Vector3d centre(int face) {
    Vector3d sum = new Vector3d();
    for (int k = 0; k < 4; k++) {
      sum.add(point(4 * face, k));
    }
    return sum.div(4);
  }

  private Edge edge(int corner) {
    return new Edge(quads[corner], quads[turn(corner, 1)]);
  }

  private Vector3d point(int corner, int steps) {
    return points.get(quads[turn(corner, steps)]);
  }

  private static int turn(int corner, int steps) {
    return corner - corner % 4 + (corner + steps) % 4;
  }
}

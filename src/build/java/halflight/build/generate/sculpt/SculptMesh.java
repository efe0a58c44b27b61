package halflight.build.generate.sculpt;

import halflight.build.generate.Curves;
import halflight.build.generate.Edge;
import halflight.build.generate.ModelBuilder;
import halflight.build.generate.Vertex;
import halflight.scene.geometry.Normals;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * A closed surface of triangles to sculpt. They share their points even across a seam of the UVs,
 * so nothing tears.
 *
 * @param corners three to a triangle
 */
public record SculptMesh(List<Vector3d> points, List<Corner> corners) {
  public record Corner(int point, double u, double v) {
    /** The corner at a new point, part of the way to another. */
    Corner toward(Corner other, double share, int newPoint) {
      return new Corner(newPoint, Curves.mix(u, other.u, share), Curves.mix(v, other.v, share));
    }
  }

  /** {@code warp} may change the point that it is given. */
  SculptMesh warped(UnaryOperator<Vector3d> warp) {
    return new SculptMesh(
        points.parallelStream().map(p -> warp.apply(new Vector3d(p))).toList(), corners);
  }

  /** Moves each point along its normal. */
  SculptMesh raised(ToDoubleFunction<Vector3dc> height) {
    List<Vector3d> normals = normals();
    return new SculptMesh(
        IntStream.range(0, points.size())
            .parallel()
            .mapToObj(
                i -> normals.get(i).mul(height.applyAsDouble(points.get(i))).add(points.get(i)))
            .toList(),
        corners);
  }

  /** Laplacian smoothing, with a strength from 0 to 1 at each point. */
  SculptMesh relaxed(ToDoubleFunction<Vector3dc> strength, int rounds) {
    return new SculptMesh(
        blurred(points, points.stream().mapToDouble(strength).toArray(), rounds), corners);
  }

  /** Without the points that no triangle uses. */
  SculptMesh compacted() {
    Map<Integer, Integer> renumbered = new LinkedHashMap<>();
    List<Corner> kept =
        corners.stream()
            .map(
                c ->
                    new Corner(
                        renumbered.computeIfAbsent(c.point, p -> renumbered.size()), c.u, c.v))
            .toList();
    return new SculptMesh(renumbered.keySet().stream().map(points::get).toList(), kept);
  }

  List<Vector3d> normals() {
    return vectors(Normals.smooth(positions(), indices()));
  }

  /** From a corner to the next in its triangle. */
  public Edge edge(int corner) {
    return new Edge(corners.get(corner).point, corners.get(next(corner)).point);
  }

  static int next(int corner) {
    return corner - corner % 3 + (corner + 1) % 3;
  }

  void addTo(ModelBuilder model) {
    addTo(model, this::vertex);
  }

  /** With a tint for each point. */
  void addTo(ModelBuilder model, List<Vector3d> tints) {
    addTo(model, corner -> vertex(corner).color(tints.get(corner.point)));
  }

  private void addTo(ModelBuilder model, Function<Corner, Vertex> vertexAt) {
    Map<Corner, Integer> vertices = new HashMap<>();
    for (Corner corner : corners) {
      model.index(vertices.computeIfAbsent(corner, c -> model.add(vertexAt.apply(c))));
    }
  }

  /** With hard edges wherever faces meet at more than 45°. */
  void addWithHardEdgesTo(ModelBuilder model) {
    record Facing(Corner corner, Vector3d normal) {}
    Normals.Fans fans =
        Normals.ofCorners(positions(), indices(), new int[corners.size() / 3], Math.sqrt(0.5));
    List<Vector3d> normals =
        IntStream.of(fans.numbers()).mapToObj(vectors(fans.normals())::get).toList();
    Map<Facing, Integer> vertices = new HashMap<>();
    for (int i = 0; i < corners.size(); i++) {
      model.index(
          vertices.computeIfAbsent(
              new Facing(corners.get(i), normals.get(i)),
              f -> model.add(vertex(f.corner).normal(f.normal))));
    }
  }

  private Vertex vertex(Corner corner) {
    return new Vertex(points.get(corner.point)).uv(corner.u, corner.v);
  }

  private float[] positions() {
    float[] xyz = new float[3 * points.size()];
    for (int i = 0; i < xyz.length; i++) {
      xyz[i] = (float) points.get(i / 3).get(i % 3);
    }
    return xyz;
  }

  private int[] indices() {
    return corners.stream().mapToInt(Corner::point).toArray();
  }

  private static List<Vector3d> vectors(float[] xyz) {
    return IntStream.range(0, xyz.length / 3)
        .mapToObj(i -> new Vector3d(xyz[3 * i], xyz[3 * i + 1], xyz[3 * i + 2]))
        .toList();
  }

  private List<Vector3d> blurred(List<Vector3d> values, double[] strength, int rounds) {
    Edge[] edges =
        IntStream.range(0, corners.size())
            .mapToObj(this::edge)
            .filter(e -> strength[e.from()] > 0)
            .toArray(Edge[]::new);
    int[] moving = IntStream.range(0, strength.length).filter(i -> strength[i] > 0).toArray();
    Vector3d[] now = values.stream().map(Vector3d::new).toArray(Vector3d[]::new);
    Vector3d[] pull = values.stream().map(v -> new Vector3d()).toArray(Vector3d[]::new);
    int[] valence = new int[now.length];
    for (Edge edge : edges) {
      valence[edge.from()]++;
    }
    for (int round = 0; round < rounds; round++) {
      for (Edge edge : edges) {
        pull[edge.from()].add(now[edge.to()]).sub(now[edge.from()]);
      }
      for (int i : moving) {
        // Less than a full step, which would make an alternating pattern oscillate instead of
        // converging.
        now[i].fma(0.8 * strength[i] / Math.max(1, valence[i]), pull[i]);
        pull[i].zero();
      }
    }
    return List.of(now);
  }
}

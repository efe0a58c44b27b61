package halflight.build.generate;

import java.util.HashMap;
import java.util.Map;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** A vertex for a {@link ModelBuilder}, with the attributes of a Mesh. */
public final class Vertex {
  public final Vector3d position;

  /** Without one, it takes the smooth normal of its triangles. */
  public @Nullable Vector3d normal;

  public double @Nullable [] uv;
  public double @Nullable [] color;
  public double @Nullable [] sway;

  /** In a rigged model: how much it follows each joint, and how each morph target moves it. */
  public final Map<String, Double> weights = new HashMap<>();

  public final Map<String, Vector3d> morphs = new HashMap<>();

  public Vertex(Vector3dc position) {
    this.position = new Vector3d(position);
  }

  public Vertex normal(Vector3dc direction) {
    normal = new Vector3d(direction).normalize();
    return this;
  }

  public Vertex uv(double u, double v) {
    uv = new double[] {u, v};
    return this;
  }

  /** sRGB, from 0 to 1. */
  public Vertex color(Vector3dc rgb) {
    color = new double[] {rgb.x(), rgb.y(), rgb.z(), 1};
    return this;
  }

  public Vertex sway(double slow, double branch, double flutter, double phase) {
    sway = new double[] {slow, branch, flutter, phase};
    return this;
  }
}

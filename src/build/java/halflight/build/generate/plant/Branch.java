package halflight.build.generate.plant;

import static halflight.build.generate.Curves.mix;

import halflight.build.generate.Curves;
import halflight.build.generate.ModelBuilder;
import halflight.build.generate.Noise;
import halflight.build.generate.Vertex;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;

/** The bark tube of one branch, from a fork to a tip, following the thickest child at each node. */
final class Branch {
  /** Metres of trunk that the bark's map covers. */
  private static final double TILE = 1.5;

  /** A circle of vertices; {@code side} is where it starts, and {@code v} its place in the map. */
  private record Ring(
      TreeNode shoot, Vector3d centre, double radius, Vector3d axis, Vector3d side, double v) {}

  private final List<TreeNode> run = new ArrayList<>();
  private final double girth;

  private Branch(TreeNode first) {
    girth = first.radius;
    if (first.parent != null) {
      run.add(first.parent);
    }
    run.add(first);
    for (TreeNode shoot = first; !shoot.children.isEmpty(); shoot = shoot.children.get(0)) {
      run.add(shoot.children.get(0));
    }
  }

  /**
   * Adds tubes for this node and all its descendants, except the last twigs, which the sprig cards
   * show.
   */
  static void addAll(TreeNode first, ModelBuilder model) {
    Branch branch = new Branch(first);
    branch.addTo(model);
    for (TreeNode shoot : branch.run.subList(branch.run.indexOf(first), branch.run.size())) {
      shoot.children.stream()
          .skip(1)
          .filter(c -> !c.children.isEmpty())
          .forEach(c -> addAll(c, model));
    }
  }

  private void addTo(ModelBuilder model) {
    int sides = (int) Math.max(3, 2 + 48 * girth);
    double tiles = Math.max(1, Math.rint(2 * Math.PI * girth / TILE));
    List<Ring> rings = rings(tiles);
    model.grid(
        sides,
        rings.size() - 1,
        (column, row) -> {
          Ring ring = rings.get(row);
          Vertex vertex = new Vertex(onRing(ring, 2 * Math.PI * column / sides));
          return ring.shoot.withWind(vertex.uv(tiles * column / sides, ring.v), 0);
        });
  }

  private List<Ring> rings(double tiles) {
    List<Ring> rings = new ArrayList<>();
    Vector3d side = new Vector3d(0.6, 0.1, -0.8);
    double v = 0;
    for (double at = 0; at <= run.size() - 1; at += spacing(at)) {
      Vector3d centre = centre(at);
      Vector3d axis = centre(at + 0.5).sub(centre(at - 0.5)).normalize();
      side = new Vector3d(side).fma(-side.dot(axis), axis).normalize();
      double radius = radius(at);
      // The map keeps its aspect ratio as the branch thins, except on twigs, where stretching is
      // not visible.
      v -=
          centre.distance(centre(at - spacing(at))) * tiles / (2 * Math.PI * Math.max(radius, 0.1));
      rings.add(new Ring(shoot(at), centre, radius, axis, side, v));
    }
    return rings;
  }

  /** In shoots. Rings are closer on thick wood, and closest round the roots. */
  private double spacing(double at) {
    return shoot(at).position.y < 1 ? 0.25 : shoot(at).radius > 0.2 ? 0.5 : 1;
  }

  private Vector3d centre(double at) {
    return new Vector3d(shoot(at).position).lerp(shoot(at + 1).position, at - Math.floor(at));
  }

  /**
   * Averaged along the branch, since the pipe model steps at each fork. It is widened at the
   * branch's base.
   */
  private double radius(double at) {
    double reach = 2 + 7 * girth;
    double sum = 0;
    for (int i = 0; i < 32; i++) {
      sum += Math.min(girth, shoot(at + reach * (0.35 - i / 32.0)).radius) / 32;
    }
    double collar = run.get(0).parent == null ? 0 : 0.7 * Math.exp(-at / (10 * girth));
    double fork = Math.max(girth, run.get(0).radius);
    return at == run.size() - 1 ? 0.4 * TreeNode.TWIG_RADIUS : Math.min(fork, sum * (1 + collar));
  }

  private TreeNode shoot(double at) {
    return run.get((int) Math.max(0, Math.min(run.size() - 1, at)));
  }

  private static Vector3d onRing(Ring ring, double angle) {
    Vector3d out = new Vector3d(ring.side).rotateAxis(angle, ring.axis.x, ring.axis.y, ring.axis.z);
    Vector3d plain = new Vector3d(ring.centre).fma(ring.radius, out);
    double burls = 0.2 * Noise.fractal(new Vector3d(plain).mul(1, 0.45, 1), 1.8, 2, 0.5, 3);
    double height = ring.centre.y;
    Vector3d point =
        new Vector3d(ring.centre).fma(ring.radius * (1 + burls + flare(angle, height)), out);
    // The foot is level, since the ground is put at the tree's lowest point.
    point.y = mix(height, point.y, Curves.smoothstep(0, 1.5, height));
    return point;
  }

  /** Buttresses that twist a little as they sink into the trunk. */
  private static double flare(double angle, double height) {
    double turned = angle + 0.16 * height;
    double buttress =
        0.5 + 0.5 * Math.cos(6 * turned + 1.3 * Math.sin(2 * turned) + Math.sin(turned));
    return 0.3 * Math.exp(-height / 0.8)
        + buttress * buttress * (0.85 * Math.exp(-height / 0.33) + 0.2 * Math.exp(-height / 1.8));
  }
}

package halflight.build.generate.plant;

import static halflight.build.generate.Curves.mix;

import halflight.build.generate.Curves;
import halflight.build.generate.ModelBuilder;
import halflight.build.generate.Vertex;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A tuft of grass that can be planted many times. */
public final class GrassClump {
  public static final double TALLEST = 0.08;

  /**
   * Blade vertices and planting positions snap to grids that a packed model stores exactly, so all
   * copies have the same deltas and compress well.
   */
  private static final double BLADE_GRID = 8192;

  private static final double SPOT_GRID = 128;
  private static final Vector3dc ROOT = new Vector3d(0.14, 0.22, 0.08);
  private static final Vector3dc GREEN = new Vector3d(0.36, 0.52, 0.17);
  private static final Vector3dc STRAW = new Vector3d(0.62, 0.62, 0.27);
  private static final Vector3dc SEED = new Vector3d(0.66, 0.6, 0.36);

  /**
   * @param detail 1 for blades of one triangle; 2 for curved ones
   * @param spread how far from the middle a blade may stand
   */
  record Style(int blades, int detail, double width, double height, double spread) {}

  /**
   * How far it may lean, then shares of its length with the share of the width at each. The tip is
   * a point.
   */
  private record Outline(double arch, double[] along, double[] width) {}

  private static final Outline SPIKE = new Outline(0.5, new double[] {0}, new double[] {1});
  private static final Outline BLADE =
      new Outline(1, new double[] {0, 0.45, 0.78}, new double[] {0.8, 1, 0.65});
  private static final Outline STALK =
      new Outline(0.45, new double[] {0, 0.45, 0.78, 0.85}, new double[] {0.3, 0.22, 0.16, 1});

  private record Node(Vector3d position, Vector3d normal, Vector3d color, double phase) {}

  /** Each is a strip: left and right in turn, then the tip. */
  private final List<List<Node>> blades = new ArrayList<>();

  GrassClump(Style style, double dryness, Random random) {
    double vigour = style.height * random.nextDouble(0.8, 1.05);
    for (int i = 0; i < style.blades; i++) {
      Vector3d tint =
          new Vector3d(GREEN)
              .lerp(STRAW, Curves.saturate(dryness - 0.1 + 0.2 * random.nextGaussian()));
      Outline outline = style.detail == 1 ? SPIKE : BLADE;
      blades.add(blade(style, outline, random.nextDouble(0.03, vigour), tint, random));
    }
    if (style.detail > 1 && dryness > 0.5) {
      blades.add(blade(style, STALK, random.nextDouble(0.065, TALLEST), SEED, random));
    }
  }

  public void plant(Vector3dc spot, ModelBuilder model) {
    Vector3d origin = snapped(new Vector3d(spot), SPOT_GRID);
    for (List<Node> blade : blades) {
      for (int i = 0; i < blade.size(); i++) {
        Node node = blade.get(i);
        double lift = Math.pow(node.position.y / TALLEST, 2);
        Vertex vertex =
            new Vertex(new Vector3d(origin).add(node.position))
                .normal(node.normal)
                .color(node.color);
        int last = model.add(vertex.sway(0.6 * lift, 0.3 * lift, 0.3 * lift, node.phase));
        if (i >= 2) {
          model.triangle(last - 2 + i % 2, last - 1 - i % 2, last);
        }
      }
    }
  }

  private static List<Node> blade(
      Style style, Outline outline, double height, Vector3dc tint, Random random) {
    Vector3d out = new Vector3d(0, 0, 1).rotateY(random.nextDouble(2 * Math.PI));
    Vector3d foot =
        new Vector3d(out).rotateY(random.nextGaussian()).mul(style.spread * random.nextDouble());
    Vector3d side = new Vector3d(out).rotateY(Math.PI / 2 + 0.6 * random.nextGaussian());
    Vector3d normal = new Vector3d(side).cross(0, 1, 0).mul(0.6).add(0, 1, 0);
    double arch = random.nextDouble(0.1, outline.arch);
    double phase = random.nextDouble();
    List<Node> strip = new ArrayList<>();
    for (int i = 0; i <= 2 * outline.along.length; i++) {
      boolean tip = i / 2 == outline.along.length;
      double t = tip ? 1 : outline.along[i / 2];
      double offset = tip ? 0 : (i % 2 - 0.5) * style.width * outline.width[i / 2];
      Vector3d at =
          new Vector3d(foot).fma(height * arch * t * mix(0.2, 1, t), out).fma(offset, side);
      at.y = height * t * (1 + 0.7 * arch * (1 - t));
      strip.add(
          new Node(
              snapped(at, BLADE_GRID), normal, new Vector3d(ROOT).lerp(tint, Math.sqrt(t)), phase));
    }
    return strip;
  }

  private static Vector3d snapped(Vector3d point, double grid) {
    return point.mul(grid).round().div(grid);
  }
}

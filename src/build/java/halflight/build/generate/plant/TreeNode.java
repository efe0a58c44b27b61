package halflight.build.generate.plant;

import halflight.build.generate.Curves;
import halflight.build.generate.Vertex;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** A point of a tree's skeleton, with all that grows from it. Lengths are metres. */
final class TreeNode {
  static final double TWIG_RADIUS = 0.012;

  /** Leonardo's rule has 2: a fork keeps the area of its cross-section. */
  private static final double PIPE_EXPONENT = 1.95;

  /**
   * Each step adds a little radius for twigs that have been shed, so a limb without forks still
   * tapers.
   */
  private static final double TAPER = 1.017;

  /** Wood thicker than this only leans with the whole tree; it does not bob. */
  private static final double STIFF_RADIUS = 0.11;

  final Vector3d position;
  final @Nullable TreeNode parent;

  /** Thickest first, once {@link #thicken} has run. */
  final List<TreeNode> children = new ArrayList<>();

  double radius;
  private double bendingLength;
  private double phase;

  TreeNode(Vector3d position, @Nullable TreeNode parent) {
    this.position = position;
    this.parent = parent;
  }

  TreeNode sprout(Vector3d at) {
    TreeNode child = new TreeNode(at, this);
    children.add(child);
    return child;
  }

  Vector3d heading() {
    return parent == null
        ? new Vector3d(0, 1, 0)
        : new Vector3d(position).sub(parent.position).normalize();
  }

  /** Sets every radius from here up by the pipe model. */
  void thicken() {
    children.forEach(TreeNode::thicken);
    children.sort(Comparator.comparingDouble(child -> -child.radius));
    double pipes = children.stream().mapToDouble(c -> Math.pow(c.radius, PIPE_EXPONENT)).sum();
    radius = Math.max(TWIG_RADIUS, TAPER * Math.pow(pipes, 1 / PIPE_EXPONENT));
  }

  /**
   * Sets the wind's phases. A branch gets its own phase only where it leaves stiff wood, so no
   * joint tears.
   */
  void assignWindPhases(Random random) {
    for (TreeNode child : children) {
      boolean stiff = child.radius > STIFF_RADIUS;
      child.bendingLength = stiff ? 0 : bendingLength + child.position.distance(position);
      child.phase = !stiff && bendingLength == 0 ? random.nextDouble() : phase;
      child.assignWindPhases(random);
    }
  }

  /** Gives a vertex this node's wind weights. */
  Vertex withWind(Vertex vertex, double flutter) {
    double lean = Curves.saturate((position.distance(0, 0, 0) - 1) / 13);
    return vertex.sway(lean * lean, Curves.smoothstep(0, 4.5, bendingLength), flutter, phase);
  }
}

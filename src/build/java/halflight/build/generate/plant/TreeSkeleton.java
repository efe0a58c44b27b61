package halflight.build.generate.plant;

import halflight.build.generate.Curves;
import halflight.build.generate.Noise;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Grows a tree's wood: a trunk, a crooked limb to each lobe, and from those the branches, by space
 * colonisation (Runions, Lane and Prusinkiewicz, 2007). Lengths are metres.
 */
final class TreeSkeleton {
  private static final double STEP = 0.3;
  private static final double TRUNK_HEIGHT = 3.6;
  private static final double LOWEST_FORK = 2.6;
  private static final double REACHED = 0.33;
  private static final int ROUNDS = 40;

  /** An attraction point: branches grow toward it until one reaches it. */
  private static final class Attractor {
    final Vector3dc position;
    TreeNode nearest;

    Attractor(Vector3dc position, TreeNode nearest) {
      this.position = position;
      this.nearest = nearest;
    }

    void notice(TreeNode shoot) {
      if (position.distanceSquared(shoot.position) < position.distanceSquared(nearest.position)) {
        nearest = shoot;
      }
    }
  }

  private final List<TreeNode> shoots =
      new ArrayList<>(List.of(new TreeNode(new Vector3d(), null)));
  private final Random random;

  private TreeSkeleton(Random random) {
    this.random = random;
  }

  /** Every shoot, the root first. */
  static List<TreeNode> grow(List<CrownLobe> lobes, List<Vector3d> attractors, Random random) {
    TreeSkeleton skeleton = new TreeSkeleton(random);
    skeleton.trunk();
    lobes.forEach(skeleton::limb);
    skeleton.colonise(attractors);
    TreeNode root = skeleton.shoots.get(0);
    root.thicken();
    root.assignWindPhases(random);
    return skeleton.shoots;
  }

  private void trunk() {
    for (double y = STEP; y < TRUNK_HEIGHT; y += STEP) {
      double lean = 0.2 * (1 - Math.cos(1.1 * y));
      shoots.add(shoots.get(shoots.size() - 1).sprout(new Vector3d(-lean, y, 0.02 * y * y)));
    }
  }

  private void limb(CrownLobe lobe) {
    TreeNode fork = Collections.min(shoots, Comparator.comparingDouble(s -> forkCost(s, lobe)));
    Vector3d end = lobe.place(new Vector3d(0, -0.15, 0));
    double length = end.distance(fork.position);
    Vector3d bend = fork.heading().mul(0.25 * length).add(fork.position).lerp(end, 0.3);
    int steps = (int) (length / STEP);
    int seed = shoots.size();
    TreeNode tip = fork;
    for (int i = 1; i <= steps; i++) {
      double t = (double) i / steps;
      Vector3d at =
          new Vector3d(fork.position).lerp(bend, t).lerp(new Vector3d(bend).lerp(end, t), t);
      Vector3d crook = Noise.vector(at, 0.5, seed).fma(0.3, Noise.vector(at, 1.1, seed));
      tip = tip.sprout(at.fma(Curves.smoothstep(0, 2, t * length), crook));
      shoots.add(tip);
    }
  }

  /**
   * The cost of starting a limb here. Short limbs are preferred, and so are forks low on the trunk,
   * as in an oak.
   */
  private static double forkCost(TreeNode shoot, CrownLobe lobe) {
    return shoot.position.y < LOWEST_FORK
        ? Double.POSITIVE_INFINITY
        : shoot.position.distance(lobe.centre()) + 0.7 * shoot.position.length();
  }

  private void colonise(List<Vector3d> places) {
    List<Attractor> attractors =
        new ArrayList<>(places.stream().map(p -> new Attractor(p, shoots.get(0))).toList());
    int noticed = 0;
    for (int round = 0; round < ROUNDS; round++) {
      List<TreeNode> fresh = shoots.subList(noticed, shoots.size());
      attractors.forEach(attractor -> fresh.forEach(attractor::notice));
      noticed = shoots.size();
      attractors.removeIf(
          attractor -> attractor.position.distance(attractor.nearest.position) < REACHED);
      Map<TreeNode, Vector3d> pulls = new LinkedHashMap<>();
      for (Attractor attractor : attractors) {
        Vector3d pull =
            new Vector3d(attractor.position).sub(attractor.nearest.position).normalize();
        pulls.merge(attractor.nearest, pull, Vector3d::add);
      }
      pulls.forEach(this::extend);
    }
  }

  private void extend(TreeNode shoot, Vector3d pull) {
    if (shoot.children.size() < 3) {
      Vector3d way = pull.normalize().fma(0.3, shoot.heading()).fma(0.45, Noise.direction(random));
      shoots.add(shoot.sprout(way.normalize(STEP).add(shoot.position)));
    }
  }
}

package halflight.build.generate.plant;

import halflight.build.generate.GeneratedMaterials;
import halflight.build.generate.ModelBuilder;
import halflight.build.generate.Noise;
import halflight.mesh.Model;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.joml.Vector3d;

/** An old oak that grew in the open: a short trunk under a broad, broken crown. */
public final class Oak {
  /** In metres, in the order that their limbs grow. */
  private static final List<CrownLobe> LOBES =
      List.of(
          new CrownLobe(-60, 1.3, 11.6, 2.8),
          new CrownLobe(95, 4.2, 10.1, 2.6),
          new CrownLobe(-100, 5, 9.1, 2.5),
          new CrownLobe(5, 4.2, 8.1, 2.4),
          new CrownLobe(185, 4.2, 8.8, 2.6),
          new CrownLobe(72, 5.9, 6, 2.3),
          new CrownLobe(-68, 6.1, 5.0, 2.3),
          new CrownLobe(140, 5.6, 5.4, 2.2),
          new CrownLobe(-145, 5.5, 5.5, 2.2));

  private static final double TUFTS_PER_SQUARE_RADIUS = 2.4;
  private static final int LURES_PER_TUFT = 34;
  private static final int SPRIGS = 3900;

  private Oak() {}

  public static Model model() {
    Random random = new Random(11);
    List<Vector3d> attractors =
        LOBES.stream().flatMap(lobe -> attractors(lobe, random).stream()).toList();
    List<TreeNode> shoots = TreeSkeleton.grow(LOBES, attractors, random);
    ModelBuilder model = new ModelBuilder();
    Branch.addAll(shoots.get(0), model);
    model.endPart(
        "Bark",
        GeneratedMaterials.mapped(0.9f, Map.of("color", "bark-color", "normal", "bark-normal")));
    for (TreeNode twig : leafyTwigs(shoots, random)) {
      CrownLobe lobe =
          Collections.min(LOBES, Comparator.comparingDouble(l -> l.inBall(twig.position).length()));
      Sprig.add(twig, lobe, random, model);
    }
    model.endPart("Leaves", GeneratedMaterials.foliage(0.5f, Map.of("color", "leaves-oak")));
    return model.model();
  }

  /**
   * Attraction points, in clusters over the lobe's top and sides. That leaves gaps of sky between
   * them and bare branches below.
   */
  private static List<Vector3d> attractors(CrownLobe lobe, Random random) {
    List<Vector3d> attractors = new ArrayList<>();
    int tufts = (int) (TUFTS_PER_SQUARE_RADIUS * lobe.radius() * lobe.radius());
    double turn = random.nextDouble(2 * Math.PI);
    for (int i = 0; i < tufts; i++) {
      double y = 1 - 1.55 * (i + 0.5) / tufts;
      Vector3d spot = new Vector3d(Math.sqrt(1 - y * y), y, 0).rotateY(turn + 2.4 * i);
      CrownLobe tuft =
          new CrownLobe(
              lobe.place(spot.mul(random.nextDouble(0.6, 1.08))), random.nextDouble(0.55, 0.95));
      for (int k = 0; k < LURES_PER_TUFT; k++) {
        attractors.add(tuft.place(Noise.direction(random).mul(Math.cbrt(random.nextDouble()))));
      }
    }
    return attractors;
  }

  /** One entry for each sprig. A last twig has no bark, so its sprig starts where it does. */
  private static List<TreeNode> leafyTwigs(List<TreeNode> shoots, Random random) {
    List<TreeNode> ends = new ArrayList<>();
    for (TreeNode shoot : shoots) {
      if (shoot.children.isEmpty() && shoot.parent != null) {
        ends.add(shoot.parent.children.indexOf(shoot) == 0 ? shoot : shoot.parent);
      }
    }
    Collections.shuffle(ends, random);
    List<TreeNode> twigs = new ArrayList<>();
    for (int i = 0; i < SPRIGS; i++) {
      twigs.add(ends.get(i % ends.size()));
    }
    twigs.sort(Comparator.comparingInt(shoots::indexOf));
    return twigs;
  }
}

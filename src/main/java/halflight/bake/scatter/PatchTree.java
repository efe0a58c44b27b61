package halflight.bake.scatter;

import halflight.bake.scatter.PatchLevel.Patch;
import java.util.ArrayList;
import java.util.List;

/**
 * Patches of four sizes, numbered from the finest. Light that has come far is kept between large
 * patches: it has no fine detail, and they average many walks.
 */
final class PatchTree {
  static final int LEVELS = 4;

  /** How many rounds of points measure the patches. */
  static final int ROUNDS = 5;

  /** A path is kept between patches that are at most this share of its length across. */
  private static final double SHARE = 0.6;

  final Lattice lattice;
  final PatchLevel[] levels = new PatchLevel[LEVELS];
  final List<Patch> all = new ArrayList<>();

  /** The number of each level's first patch. */
  final int[] firsts = new int[LEVELS];

  /** The patches of the finest level. */
  final List<Patch> finest;

  PatchTree(Body body) {
    lattice = Lattice.around(body);
    for (int level = 0; level < LEVELS; level++) {
      levels[level] = new PatchLevel(lattice, level);
    }
    finest = levels[0].patches;
    int[] indices = new int[LEVELS];
    for (int round = 0; round < ROUNDS; round++) {
      body.spread(
          round,
          (point, number) -> {
            Medium medium = body.mediumOf(point.triangle);
            for (int level = 0; level < LEVELS; level++) {
              indices[level] = levels[level].add(point, medium);
            }
            if (finest.get(indices[0]).points == 1) {
              finest.get(indices[0]).numbers = indices.clone();
            }
          });
    }
    for (int level = 0; level < LEVELS; level++) {
      firsts[level] = all.size();
      all.addAll(levels[level].patches);
      for (Patch patch : finest) {
        patch.numbers[level] += firsts[level];
      }
    }
  }

  /** The level for a path between two points. */
  int levelFor(double distance) {
    int level = 0;
    while (level < LEVELS - 1 && 2 << level <= SHARE * distance * lattice.resolution()) {
      level++;
    }
    return level;
  }
}

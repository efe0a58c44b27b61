package halflight.bake;

import halflight.mesh.Bake;
import halflight.scene.geometry.Vectors;
import java.util.Arrays;

/**
 * A mesh's surface as patches, each with one set of baked values: at first a patch for each point,
 * then ever coarser ones. Patches merge and blend only along the surface, so the two sides of a
 * thin wall stay apart.
 *
 * @param links triangles whose corners are patches
 * @param parents for each patch of the next finer level, the one that it is part of
 */
record Patches(int count, int[] links, int[] parents) {
  private static final int STRIDE = Bake.STRIDE;

  /** Merges patches about five at a time: a triangle's three, and the neighbours left over. */
  Patches coarsen() {
    int[] seeds = new int[count];
    Arrays.fill(seeds, -1);
    int merged = 0;
    for (int i = 0; i < links.length; i += 3) {
      if (seed(seeds, i) < 0) {
        seeds[links[i]] = seeds[links[i + 1]] = seeds[links[i + 2]] = merged++;
      }
    }
    int[] groups = Arrays.copyOf(seeds, count);
    for (int i = 0; i < links.length; i++) {
      if (groups[links[i]] < 0) {
        groups[links[i]] = seed(seeds, i - i % 3);
      }
    }
    for (int patch = 0; patch < count; patch++) {
      if (groups[patch] < 0) {
        groups[patch] = merged++;
      }
    }
    return new Patches(merged, distinct(lookUp(links, groups)), groups);
  }

  /** Copies each patch's values to its children in the next finer level. */
  float[] refine(float[] values) {
    float[] finer = new float[parents.length * STRIDE];
    for (int patch = 0; patch < parents.length; patch++) {
      Vectors.add(finer, patch * STRIDE, values, parents[patch] * STRIDE, STRIDE, 1);
    }
    return finer;
  }

  /** Replaces each patch's values by the mean of the triangles that it is in, several times. */
  void smooth(float[] values, int passes) {
    int[] valences = new int[count];
    for (int patch : links) {
      valences[patch]++;
    }
    float[] sums = new float[values.length];
    for (int pass = 0; pass < passes; pass++) {
      for (int i = 0; i < links.length; i += 3) {
        share(values, links[i] * STRIDE, links[i + 1] * STRIDE, links[i + 2] * STRIDE, sums);
      }
      for (int i = 0; i < values.length; i++) {
        int valence = valences[i / STRIDE];
        values[i] = valence == 0 ? values[i] : sums[i] / (3 * valence);
        sums[i] = 0;
      }
    }
  }

  static int[] lookUp(int[] keys, int[] table) {
    int[] found = new int[keys.length];
    for (int i = 0; i < keys.length; i++) {
      found[i] = table[keys[i]];
    }
    return found;
  }

  private static void share(float[] values, int a, int b, int c, float[] sums) {
    for (int i = 0; i < STRIDE; i++) {
      float sum = values[a + i] + values[b + i] + values[c + i];
      sums[a + i] += sum;
      sums[b + i] += sum;
      sums[c + i] += sum;
    }
  }

  /** The group that one of a triangle's corners is already in, or −1. */
  private int seed(int[] seeds, int at) {
    return Math.max(seeds[links[at]], Math.max(seeds[links[at + 1]], seeds[links[at + 2]]));
  }

  /** The triangles that are not degenerate. */
  private static int[] distinct(int[] links) {
    int end = 0;
    for (int i = 0; i < links.length; i += 3) {
      if (links[i] != links[i + 1] && links[i] != links[i + 2] && links[i + 1] != links[i + 2]) {
        links[end++] = links[i];
        links[end++] = links[i + 1];
        links[end++] = links[i + 2];
      }
    }
    return Arrays.copyOf(links, end);
  }
}

package halflight.mesh;

import halflight.io.file.Limits;
import halflight.rig.Rig;
import halflight.rig.RigVertices;
import halflight.scene.Attribute;
import halflight.scene.MorphTarget;
import halflight.scene.Primitive;
import halflight.scene.geometry.Vectors;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gathers the morph targets of a merged mesh. Most move few vertices, and only those are kept. */
final class MorphOffsets {
  private static final int STRIDE = RigVertices.OFFSET_STRIDE;

  /** Exporters leave noise in the normals of vertices that a target does not move. */
  private static final double LEAST_TURN = 2e-3;

  final List<Rig.Morph> morphs = new ArrayList<>();

  /** By node: the index among {@link #morphs} of each of its targets. */
  private final Map<Integer, List<Integer>> ofNodes = new LinkedHashMap<>();

  /** The vertices that one target moves, and their offsets. */
  private record Run(int morph, int[] vertices, float[] offsets) {}

  private final List<Run> runs = new ArrayList<>();

  /** How many offsets each vertex has, in the place after its own. */
  private final int[] starts;

  private int kept;
  private double read;

  MorphOffsets(int vertexCount) {
    starts = new int[vertexCount + 1];
  }

  /** Adds one instance of a primitive, whose own vertices are already in the two arrays. */
  void add(PlacedPrimitive placed, int firstVertex, float[] positions, float[] normals) {
    int count = placed.vertices.count;
    List<MorphTarget> targets = placed.primitive.morphTargets();
    boolean isFlat = !placed.primitive.attributes().containsKey(Primitive.NORMAL);
    read += (double) count * targets.size();
    Limits.checkMorphs(read, kept);
    float[] moves = new float[targets.isEmpty() ? 0 : 3 * count];
    float[] turns = new float[moves.length];
    for (int t = 0; t < targets.size(); t++) {
      copy(targets.get(t).offsets().get(Primitive.POSITION), placed.vertices, moves);
      if (isFlat) {
        float[] morphed = moves.clone();
        Vectors.add(morphed, 0, positions, 3 * firstVertex, morphed.length, 1);
        faceNormals(morphed, turns, 0, count);
        Vectors.add(turns, 0, normals, 3 * firstVertex, turns.length, -1);
      } else {
        copy(targets.get(t).offsets().get(Primitive.NORMAL), placed.vertices, turns);
      }
      keep(morph(placed.nodeIndex, t, targets.get(t).name()), firstVertex, moves, turns);
    }
  }

  /** The rest of a rig's vertices, with these offsets in the order of their vertices. */
  RigVertices addTo(
      float[] positions, float[] normals, int[] influenceStarts, int[] joints, float[] weights) {
    for (int i = 1; i < starts.length; i++) {
      starts[i] += starts[i - 1];
    }
    int[] next = starts.clone();
    int[] ofOffsets = new int[kept];
    float[] offsets = new float[STRIDE * kept];
    for (Run run : runs) {
      for (int i = 0; i < run.vertices.length; i++) {
        int at = next[run.vertices[i]]++;
        ofOffsets[at] = run.morph;
        Vectors.add(offsets, STRIDE * at, run.offsets, STRIDE * i, STRIDE, 1);
      }
    }
    return new RigVertices(
        positions, normals, influenceStarts, joints, weights, starts, ofOffsets, offsets);
  }

  /** For a run of vertices of which each triangle has its own three. */
  static void faceNormals(float[] positions, float[] normals, int first, int count) {
    for (int at = 3 * first; at < 3 * (first + count); at += 9) {
      for (int corner = at; corner < at + 9; corner += 3) {
        Vectors.cross(positions, at, at + 3, at + 6, normals, corner);
        Vectors.normalize(normals, corner);
      }
    }
  }

  private int morph(int node, int target, String name) {
    List<Integer> ofNode = ofNodes.computeIfAbsent(node, unused -> new ArrayList<>());
    if (target == ofNode.size()) {
      ofNode.add(morphs.size());
      morphs.add(new Rig.Morph(name, node, target));
    }
    return ofNode.get(target);
  }

  private void keep(int morph, int firstVertex, float[] moves, float[] turns) {
    int count = 0;
    for (int at = 0; at < moves.length; at += 3) {
      count += changes(moves, turns, at) ? 1 : 0;
    }
    kept += count;
    Limits.checkMorphs(read, kept);
    Run run = new Run(morph, new int[count], new float[STRIDE * count]);
    for (int at = 0, i = 0; i < count; at += 3) {
      if (changes(moves, turns, at)) {
        Vectors.add(run.offsets, STRIDE * i, moves, at, 3, 1);
        Vectors.add(run.offsets, STRIDE * i + 3, turns, at, 3, 1);
        run.vertices[i++] = firstVertex + at / 3;
        starts[firstVertex + at / 3 + 1]++;
      }
    }
    runs.add(run);
  }

  /** An offset that is not finite counts as none. */
  private static boolean changes(float[] moves, float[] turns, int at) {
    double move = Vectors.dot(moves, at, moves, at);
    double turn = Vectors.dot(turns, at, turns, at);
    return (move > 0 || turn > LEAST_TURN * LEAST_TURN) && Double.isFinite(move + turn);
  }

  private static void copy(@Nullable Attribute offsets, UsedVertices vertices, float[] out) {
    if (offsets == null) {
      Arrays.fill(out, 0);
    } else {
      offsets.copy(vertices.numbers, vertices.count, 3, out, 0);
    }
  }
}

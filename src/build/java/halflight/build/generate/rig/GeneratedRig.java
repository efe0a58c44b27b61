package halflight.build.generate.rig;

import halflight.build.generate.Vertex;
import halflight.mesh.Mesh;
import halflight.rig.Rig;
import halflight.rig.RigClips;
import halflight.rig.RigVertices;
import halflight.scene.Affine;
import halflight.scene.Geometry;
import halflight.scene.Node;
import halflight.scene.Transform;
import halflight.scene.geometry.Normals;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;

/**
 * What moves a generated model.
 *
 * @param vertices as they were built, with their weights and morphs
 * @param toModel from the space that they and the bones were built in
 */
public record GeneratedRig(
    List<Bone> bones,
    List<String> morphs,
    GeneratedClip clip,
    List<Vertex> vertices,
    Matrix4dc toModel) {

  /** Numbers with few binary digits compress to a fraction of the size. */
  private static final double WEIGHT_STEPS = 64;

  private static final double POSITION_STEPS = 2048;
  private static final double NORMAL_STEPS = 32;

  /** For a mesh whose vertices are these ones in another order, which {@code sources} gives. */
  public Rig bind(Mesh mesh, int[] sources) {
    List<String> names = bones.stream().map(Bone::name).toList();
    List<Node> nodes = new ArrayList<>();
    List<Rig.Joint> joints = new ArrayList<>();
    for (Bone bone : bones) {
      int parent = names.indexOf(bone.parent());
      Vector3d local = new Vector3d(bone.place());
      local.sub(parent == Node.NONE ? new Vector3d() : bones.get(parent).place());
      Matrix4d inner = toModel.translate(bone.place(), new Matrix4d()).invert();
      joints.add(new Rig.Joint(nodes.size(), affine(toModel), affine(inner)));
      Transform rest = Transform.translation(local.x, local.y, local.z);
      nodes.add(new Node(bone.name(), parent, rest, Geometry.EMPTY));
    }
    List<Rig.Morph> targets = new ArrayList<>();
    morphs.forEach(name -> targets.add(new Rig.Morph(name, 0, targets.size())));
    Rig rig = new Rig(nodes, joints, targets, follow(mesh, sources, names));
    return RigClips.add(
        rig,
        List.of(clip.sampled(nodes, morphs)),
        warning -> {
          throw new IllegalStateException(warning);
        });
  }

  private RigVertices follow(Mesh mesh, int[] sources, List<String> names) {
    Runs influences = new Runs(sources.length);
    Runs offsets = new Runs(sources.length);
    List<float[]> changes = morphs.stream().map(name -> changes(name, mesh, sources)).toList();
    for (int v = 0; v < sources.length; v++) {
      Map<String, Double> weights = vertices.get(sources[v]).weights;
      // The running sum is rounded, so that the rounded weights still add up to 1.
      double sum = 0;
      for (int joint = 0; joint < names.size(); joint++) {
        float before = rounded(sum, WEIGHT_STEPS);
        sum += weights.getOrDefault(names.get(joint), 0.0);
        influences.add(v, joint, new float[] {rounded(sum, WEIGHT_STEPS) - before}, 0, 1);
      }
      for (int morph = 0; morph < changes.size(); morph++) {
        int stride = RigVertices.OFFSET_STRIDE;
        offsets.add(v, morph, changes.get(morph), stride * v, stride);
      }
    }
    return new RigVertices(
        mesh.positions(),
        mesh.normals(),
        influences.starts,
        influences.keys(),
        influences.values(),
        offsets.starts,
        offsets.keys(),
        offsets.values());
  }

  /** For each vertex, what a morph adds to its position and then to its normal. */
  private float[] changes(String morph, Mesh mesh, int[] sources) {
    float[] changes = new float[RigVertices.OFFSET_STRIDE * sources.length];
    float[] moved = mesh.positions().clone();
    for (int v = 0; v < sources.length; v++) {
      Vector3d offset = vertices.get(sources[v]).morphs.getOrDefault(morph, new Vector3d());
      Vector3d inModel = toModel.transformDirection(offset, new Vector3d());
      for (int axis = 0; axis < 3; axis++) {
        changes[6 * v + axis] = rounded(inModel.get(axis), POSITION_STEPS);
        moved[3 * v + axis] += (float) inModel.get(axis);
      }
    }
    float[] before = Normals.smooth(mesh.positions(), mesh.indices());
    float[] after = Normals.smooth(moved, mesh.indices());
    for (int i = 0; i < moved.length; i++) {
      changes[i / 3 * 6 + 3 + i % 3] = rounded(after[i] - before[i], NORMAL_STEPS);
    }
    return changes;
  }

  private static float rounded(double value, double steps) {
    return (float) (Math.rint(value * steps) / steps + 0.0);
  }

  private static Affine affine(Matrix4dc matrix) {
    return new Affine(matrix.get(new double[16]));
  }

  /** For each vertex in turn, a run of entries. One whose values are all 0 is left out. */
  private static final class Runs {
    final int[] starts;
    private final List<Integer> keys = new ArrayList<>();
    private final List<Float> values = new ArrayList<>();

    Runs(int vertexCount) {
      starts = new int[vertexCount + 1];
    }

    void add(int vertex, int key, float[] from, int at, int length) {
      List<Float> entry = new ArrayList<>();
      for (int i = at; i < at + length; i++) {
        entry.add(from[i]);
      }
      if (entry.stream().anyMatch(value -> value != 0)) {
        keys.add(key);
        values.addAll(entry);
      }
      starts[vertex + 1] = keys.size();
    }

    int[] keys() {
      return keys.stream().mapToInt(key -> key).toArray();
    }

    float[] values() {
      float[] all = new float[values.size()];
      for (int i = 0; i < all.length; i++) {
        all[i] = values.get(i);
      }
      return all;
    }
  }
}

package halflight.rig;

import halflight.scene.Affine;
import halflight.scene.Bounds;
import halflight.scene.Clip;
import halflight.scene.Node;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What moves a merged mesh.
 *
 * @param nodes the file's hierarchy, of which only the names, parents, transforms and morph weights
 *     count
 * @param hull the vertices that stand for the whole mesh when a pose is measured
 */
public record Rig(
    List<Node> nodes,
    List<Joint> joints,
    List<Morph> morphs,
    RigVertices vertices,
    int[] hull,
    List<MeasuredClip> clips) {

  /**
   * A joint of a skin, or a node that carries a rigid mesh. A vertex that follows it alone goes to
   * model space by {@code outer} × the node's world matrix × {@code inner}.
   */
  public record Joint(int node, Affine outer, Affine inner) {}

  /** The weight of one morph target on one node. A node's are in a run, in the targets' order. */
  public record Morph(String name, int node, int target) {}

  /**
   * A clip, with the box in model space that holds the mesh all through it.
   *
   * @param travel how far its root strays from where it starts, along the ground; 0 if it stays
   */
  public record MeasuredClip(Clip clip, Bounds bounds, Bounds boundsInPlace, double travel) {}

  /** With no clips yet: {@link RigClips} adds them. */
  public Rig(List<Node> nodes, List<Joint> joints, List<Morph> morphs, RigVertices vertices) {
    this(
        nodes,
        joints,
        morphs,
        vertices,
        Hull.of(vertices, joints.size(), morphs.size()),
        List.of());
  }

  public Rig withClips(List<MeasuredClip> others) {
    return new Rig(nodes, joints, morphs, vertices, hull, others);
  }

  public @Nullable Clip clip(String name) {
    for (MeasuredClip measured : clips) {
      if (measured.clip.name().equals(name)) {
        return measured.clip;
      }
    }
    return null;
  }

  /** Each once, in the file's order. */
  public List<String> morphNames() {
    Set<String> names = new LinkedHashSet<>();
    morphs.forEach(morph -> names.add(morph.name));
    return new ArrayList<>(names);
  }
}

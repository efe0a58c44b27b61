package halflight.scene;

import java.util.List;

/**
 * A place in the scene's hierarchy, and what is drawn there.
 *
 * @param parent its index in the scene's nodes, or {@link #NONE}
 * @param transform relative to its parent, in the file's own pose
 * @param isVisible false if it or an ancestor is hidden
 * @param skin its index in the scene's skins, or {@link #NONE}. A skinned node is placed by its
 *     joints alone
 * @param morphWeights of its primitives' targets, in the file's own pose; those past the end are 0
 * @param instances where the geometry is drawn, relative to the node
 */
public record Node(
    String name,
    int parent,
    Transform transform,
    boolean isVisible,
    Geometry geometry,
    int skin,
    double[] morphWeights,
    List<Transform> instances) {
  public static final int NONE = -1;

  /** A visible node that draws its geometry once, with no deformation. */
  public Node(String name, int parent, Transform transform, Geometry geometry) {
    this(name, parent, transform, true, geometry, NONE, new double[0], List.of(Transform.IDENTITY));
  }
}

package halflight.scene;

import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Counter-clockwise triangles of one material.
 *
 * @param attributes by glTF's names and in its conventions: {@code POSITION}, which is always
 *     there, {@code NORMAL}, {@code TANGENT}, {@code TEXCOORD_n}, {@code COLOR_n} (linear), {@code
 *     JOINTS_n}, {@code WEIGHTS_n}, and any of the file's own. Each has an element for every vertex
 * @param indices three to a triangle, all in range. They need not use every vertex
 * @param material its index in the scene's materials
 */
public record Primitive(
    Map<String, Attribute> attributes,
    int[] indices,
    int material,
    List<MorphTarget> morphTargets) {
  public static final String POSITION = "POSITION";
  public static final String NORMAL = "NORMAL";
  public static final String TANGENT = "TANGENT";
  public static final String TEXCOORD = "TEXCOORD_";
  public static final String COLOR = "COLOR_";
  public static final String JOINTS = "JOINTS_";
  public static final String WEIGHTS = "WEIGHTS_";

  /** Starts the name of an attribute that is kept but not drawn, as in glTF. */
  public static final String CUSTOM = "_";

  public Attribute positions() {
    return Objects.requireNonNull(attributes.get(POSITION));
  }

  /** Of its positions, undeformed. They are measured, since files often state wrong bounds. */
  public Bounds bounds() {
    return Bounds.of(positions().toFloats(3));
  }

  public Primitive withMaterial(int other) {
    return new Primitive(attributes, indices, other, morphTargets);
  }
}

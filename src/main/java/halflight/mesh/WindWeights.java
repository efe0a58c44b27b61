package halflight.mesh;

import halflight.color.Unorm;
import halflight.scene.Attribute;
import java.util.List;

/** A built-in plant's wind weights, as an exported model carries them and gives them back. */
public final class WindWeights {
  /** The four of {@link Mesh#sway}, each from 0 to 1. */
  public static final String ATTRIBUTE = "_HALFLIGHT_WIND";

  private WindWeights() {}

  /** The model as it is, unless its file has the attribute. */
  static Model addTo(Model model, List<PlacedPrimitive> primitives) {
    Mesh mesh = model.mesh();
    byte[] sway = {};
    int at = 0;
    for (PlacedPrimitive placed : primitives) {
      Attribute weights = placed.primitive.attributes().get(ATTRIBUTE);
      int count = placed.vertices.count;
      int length = 4 * count * placed.node.instances().size();
      if (weights != null && weights.width == 4) {
        sway = sway.length > 0 ? sway : new byte[4 * mesh.vertexCount()];
        for (int i = 0; i < length; i++) {
          sway[at + i] = Unorm.toByte(weights.get(placed.vertices.number(i / 4 % count), i % 4));
        }
      }
      at += length;
    }
    return sway.length == 0
        ? model
        : model.withMesh(
            new Mesh(
                mesh.positions(),
                mesh.normals(),
                mesh.uvs(),
                mesh.colors(),
                sway,
                mesh.indices(),
                mesh.moreUvs(),
                mesh.tangents()));
  }
}

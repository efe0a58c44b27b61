package halflight.mesh;

import halflight.color.SrgbTables;
import halflight.color.Unorm;
import halflight.scene.Affine;
import halflight.scene.Attribute;
import halflight.scene.Node;
import halflight.scene.Pose;
import halflight.scene.Primitive;
import halflight.scene.Skinning;
import halflight.scene.Texture;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A primitive as one node shows it, on its way into the merged mesh. */
final class PlacedPrimitive {
  final Primitive primitive;
  final Node node;
  final UsedVertices vertices;
  final @Nullable Attribute colors;

  private final Affine world;
  private final @Nullable Skinning skinning;
  private final List<Attribute> uvs = new ArrayList<>();
  private List<Texture> layouts = List.of();

  PlacedPrimitive(Primitive primitive, Node node, int nodeIndex, Pose pose) {
    this.primitive = primitive;
    this.node = node;
    vertices = new UsedVertices(primitive);
    colors = attribute(Primitive.COLOR + 0);
    world = pose.world(nodeIndex);
    Skinning skin =
        node.skin() == Node.NONE ? null : new Skinning(primitive, pose.jointMatrices(node.skin()));
    skinning = skin != null && skin.isBound() ? skin : null;
  }

  /** A map on a UV set that the primitive lacks reads the first. */
  void use(UvLayouts material) {
    layouts = material.sets;
    for (Texture layout : layouts) {
      Attribute set = attribute(Primitive.TEXCOORD + layout.uvSet());
      set = set != null ? set : attribute(Primitive.TEXCOORD + 0);
      if (set == null) {
        break;
      }
      uvs.add(set);
    }
  }

  int uvSets() {
    return uvs.size();
  }

  /** Whether its vertices differ in their matrices. */
  boolean isSkinned() {
    return skinning != null;
  }

  /** Writes the matrix that takes one of its vertices, in one instance, into the world. */
  Affine matrix(Affine instance, int vertex, Affine out) {
    return skinning == null
        ? world.times(instance, out)
        : instance.times(skinning.blend(vertices.number(vertex)), out);
  }

  /** Writes the attributes that it has, morphed but still in its own space. */
  void write(Mesh mesh, int firstVertex) {
    writeMorphed(Primitive.POSITION, mesh.positions(), firstVertex);
    writeMorphed(Primitive.NORMAL, mesh.normals(), firstVertex);
    for (int set = 0; set < uvs.size(); set++) {
      writeUvs(set, mesh, firstVertex);
    }
    for (int i = 0; colors != null && i < vertices.count * 4; i++) {
      double linear = (i & 3) < colors.width ? colors.get(vertices.number(i >> 2), i & 3) : 1;
      mesh.colors()[firstVertex * 4 + i] =
          (i & 3) == 3 ? Unorm.toByte(linear) : SrgbTables.encode(linear);
    }
  }

  private void writeMorphed(String name, float[] out, int firstVertex) {
    Attribute base = attribute(name);
    if (base == null) {
      return;
    }
    base.copy(vertices.numbers, vertices.count, 3, out, firstVertex);
    double[] weights = node.morphWeights();
    for (int t = 0; t < Math.min(weights.length, primitive.morphTargets().size()); t++) {
      Attribute offsets = primitive.morphTargets().get(t).offsets().get(name);
      for (int i = 0; offsets != null && weights[t] != 0 && i < 3 * vertices.count; i++) {
        out[3 * firstVertex + i] +=
            (float) (weights[t] * offsets.get(vertices.number(i / 3), i % 3));
      }
    }
  }

  private void writeUvs(int set, Mesh mesh, int firstVertex) {
    Attribute from = uvs.get(set);
    if (set == 0 && !UvLayouts.isTransformed(layouts.get(0))) {
      from.copy(vertices.numbers, vertices.count, 2, mesh.uvs(), firstVertex);
      return;
    }
    double[] m = layouts.get(set).uvTransform();
    float[] out = set == 0 ? mesh.uvs() : mesh.moreUvs();
    for (int i = 0; i < vertices.count; i++) {
      double u = from.get(vertices.number(i), 0);
      double v = from.get(vertices.number(i), 1);
      int at = set == 0 ? 2 * (firstVertex + i) : 4 * (firstVertex + i) + 2 * set - 2;
      out[at] = (float) (m[0] * u + m[1] * v + m[2]);
      out[at + 1] = (float) (m[3] * u + m[4] * v + m[5]);
    }
  }

  private @Nullable Attribute attribute(String name) {
    return primitive.attributes().get(name);
  }
}

package halflight.export.model;

import static halflight.export.model.GltfBuilder.object;

import halflight.export.mesh.PartMesh;
import halflight.export.mesh.Piece;
import halflight.scene.Attribute;
import halflight.scene.MorphTarget;
import halflight.scene.Primitive;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Writes each primitive's arrays once, however many meshes have it. Each has its vertices to
 * itself, since importers copy every vertex that a primitive can reach.
 */
final class PrimitiveWriter {
  private static final List<String> MORPHED =
      List.of(Primitive.POSITION, Primitive.NORMAL, Primitive.TANGENT);

  /** A primitive's accessors. {@code influences} is empty until a skinned node asks. */
  private record Written(
      Piece piece,
      Map<String, Object> json,
      Map<String, Object> attributes,
      Map<String, Object> influences,
      List<Object> targets) {}

  private final Accessors accessors;
  private final boolean isTinted;
  private final IdentityHashMap<Primitive, Written> written = new IdentityHashMap<>();

  /** If {@code isTinted}, a primitive with no vertex colours gets white ones. */
  PrimitiveWriter(Accessors accessors, boolean isTinted) {
    this.accessors = accessors;
    this.isTinted = isTinted;
  }

  void add(PartMesh part, int material) {
    for (Piece piece : part.pieces) {
      Map<String, Object> attributes = attributes(piece, part.uvSets(piece));
      Object indices = accessors.indices(piece.indices());
      List<Object> targets = new ArrayList<>();
      piece.primitive().morphTargets().forEach(target -> targets.add(target(piece, target)));
      written.put(
          piece.primitive(),
          new Written(
              piece,
              object("indices", indices, "material", material),
              attributes,
              object(),
              targets));
    }
  }

  /** False for one that has no triangles. */
  boolean has(Primitive primitive) {
    return written.containsKey(primitive);
  }

  /** For a mesh, all of whose primitives must have as many morph targets. */
  Map<String, Object> json(Primitive primitive, boolean isSkinned, int targetCount) {
    Written own = Objects.requireNonNull(written.get(primitive));
    Map<String, Object> attributes = object();
    attributes.putAll(own.attributes);
    if (isSkinned) {
      if (own.influences.isEmpty()) {
        new Influences(own.piece).addTo(own.influences, accessors);
      }
      attributes.putAll(own.influences);
    }
    Map<String, Object> json = object("attributes", attributes);
    json.putAll(own.json);
    while (own.targets.size() < targetCount) {
      own.targets.add(target(own.piece, new MorphTarget("", Map.of())));
    }
    if (targetCount > 0) {
      json.put("targets", List.copyOf(own.targets.subList(0, targetCount)));
    }
    return json;
  }

  private Map<String, Object> attributes(Piece piece, List<float[]> uvSets) {
    Map<String, Object> attributes = object();
    attributes.put(Primitive.POSITION, accessors.positions(piece.floats(Primitive.POSITION, 3)));
    attributes.put(Primitive.NORMAL, accessors.attribute(piece.normals(), 3));
    if (piece.tangents().length > 0) {
      attributes.put(Primitive.TANGENT, accessors.attribute(piece.tangents(), 4));
    }
    for (int set = 0; set < uvSets.size(); set++) {
      attributes.put(Primitive.TEXCOORD + set, accessors.attribute(uvSets.get(set), 2));
    }
    for (int set = 0; piece.has(Primitive.COLOR + set) || (set == 0 && isTinted); set++) {
      attributes.put(Primitive.COLOR + set, colors(piece, Primitive.COLOR + set));
    }
    piece
        .primitive()
        .attributes()
        .forEach(
            (name, values) -> {
              if (name.startsWith(Primitive.CUSTOM) && values.width <= 4) {
                attributes.put(
                    name, accessors.attribute(piece.floats(values, values.width), values.width));
              }
            });
    return attributes;
  }

  private int colors(Piece piece, String name) {
    Attribute own = piece.primitive().attributes().get(name);
    int width = own != null && own.width >= 4 ? 4 : 3;
    float[] colors = piece.floats(name, width);
    if (own == null) {
      Arrays.fill(colors, 1);
    }
    for (int i = 0; i < colors.length; i++) {
      colors[i] = Math.max(0, Math.min(colors[i], 1));
    }
    return accessors.attribute(colors, width);
  }

  /** It always moves positions, if by nothing, since a target may not be empty. */
  private Map<String, Object> target(Piece piece, MorphTarget target) {
    Map<String, Object> json = object();
    for (String name : MORPHED) {
      Attribute offsets = target.offsets().get(name);
      if (offsets != null && offsets.width >= 3 && piece.has(name) && piece.has(Primitive.NORMAL)) {
        json.put(name, accessors.offsets(piece.floats(offsets, 3)));
      } else if (name.equals(Primitive.POSITION)) {
        json.put(
            name,
            accessors.offsets(
                offsets == null ? new float[3 * piece.count()] : piece.floats(offsets, 3)));
      }
    }
    return json;
  }
}

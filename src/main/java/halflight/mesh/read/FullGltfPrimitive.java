package halflight.mesh.read;

import halflight.io.file.Limits;
import halflight.mesh.Mesh;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A primitive that may be a strip or a fan, packed by Draco, posed, or have colours or several UV
 * sets.
 */
final class FullGltfPrimitive extends GltfPrimitive {
  private static final int STRIP = 5;
  private static final int FAN = 6;

  private final FullGltfFile file;
  private final FullGltfMaterials materials;
  private final int mode;

  /** What Draco unpacked, by attribute and under "indices". Every pose shares it. */
  private final Map<String, Accessor> unpacked;

  private final @Nullable Pose pose;
  private final List<Accessor> uvSets = new ArrayList<>();
  private List<UvMapping> mappings = List.of();
  private @Nullable Accessor colors;

  /** Whether it uses every vertex of its accessors, and so keeps their order. */
  private boolean isWhole;

  private Pose.@Nullable Deformer deformer;

  FullGltfPrimitive(FullGltfFile file, FullGltfMaterials materials, Entry entry) {
    this(file, materials, entry, new HashMap<>(), null);
  }

  private FullGltfPrimitive(
      FullGltfFile file,
      FullGltfMaterials materials,
      Entry entry,
      Map<String, Accessor> unpacked,
      @Nullable Pose pose) {
    super(file, entry);
    this.file = file;
    this.materials = materials;
    this.unpacked = unpacked;
    this.pose = pose;
    mode = entry.whole("mode", TRIANGLES);
    if (mode > FAN) {
      throw entry.refusal("there is no mode " + mode);
    }
  }

  FullGltfPrimitive in(Pose otherPose) {
    return new FullGltfPrimitive(file, materials, entry, unpacked, otherPose);
  }

  boolean isPointsOrLines() {
    return mode < TRIANGLES;
  }

  @Override
  int triangleCount() {
    return mode < TRIANGLES ? 0 : mode == TRIANGLES ? cornerCount() / 3 : cornerCount() - 2;
  }

  @Override
  void read() {
    if (used.length > 0) {
      return;
    }
    Entry packing = entry.extension(FullGltfFile.DRACO);
    if (packing.has("bufferView") && unpacked.isEmpty()) {
      unpack(packing);
    }
    int count = accessor(attributes, "POSITION").count;
    deformer = pose == null ? null : pose.deformer(this, count);
    super.read();
    colors = attribute("COLOR_0", count, 3);
    mappings = materials.mappings(materials.of(entry));
    for (UvMapping mapping : mappings) {
      Accessor uvs = super.attribute("TEXCOORD_" + mapping.set(), count, 2);
      uvs = uvs != null ? uvs : super.attribute("TEXCOORD_0", count, 2);
      if (uvs == null) {
        break;
      }
      uvSets.add(uvs);
    }
  }

  @Override
  Accessor accessor(Entry owner, String key) {
    Accessor found = unpacked.get(key);
    return found != null ? found : super.accessor(owner, key);
  }

  /** The UVs are read here, for each of the material's mappings. */
  @Override
  @Nullable Accessor attribute(String name, int count, int components) {
    return name.equals("TEXCOORD_0") ? null : super.attribute(name, count, components);
  }

  @Override
  int[] triangles(@Nullable Accessor given, int vertexCount) {
    Accessor list = unpacked.getOrDefault("indices", given);
    // Draco gives a list of triangles, whatever the mode.
    boolean isList = mode == TRIANGLES || !unpacked.isEmpty();
    int[] corners = isList ? listed(list, vertexCount) : unroll(list);
    for (int i = 0; deformer != null && deformer.mirrors() && i < corners.length; i += 3) {
      int second = corners[i + 1];
      corners[i + 1] = corners[i + 2];
      corners[i + 2] = second;
    }
    return corners;
  }

  @Override
  void renumber(int vertexCount) {
    int[] all = attributes.has("NORMAL") ? allUsed(indices(), vertexCount) : null;
    isWhole = all != null;
    if (all != null) {
      used = all;
    } else {
      super.renumber(vertexCount);
    }
  }

  /** Floats are moved as they are, which is several times faster than by way of their bytes. */
  @Override
  void copy(@Nullable Accessor from, int components, float[] to, int firstVertex) {
    if (from == null || from.type != Accessor.FLOAT || (from.start | from.stride) % 4 != 0) {
      super.copy(from, components, to, firstVertex);
      return;
    }
    float[] floats = file.platform.asFloats(from.bytes);
    int start = from.start / 4;
    int stride = from.stride / 4;
    int at = components * firstVertex;
    if (isWhole && stride == components) {
      System.arraycopy(floats, start, to, at, components * used.length);
      return;
    }
    for (int vertex : used) {
      for (int i = start + vertex * stride, end = i + components; i < end; i++) {
        to[at++] = floats[i];
      }
    }
  }

  @Override
  public int uvSets() {
    return uvSets.size();
  }

  @Override
  public boolean hasColors() {
    return colors != null;
  }

  @Override
  public void write(Mesh mesh, int firstVertex) {
    super.write(mesh, firstVertex);
    for (int set = 0; set < uvSets.size(); set++) {
      Accessor uvs = uvSets.get(set);
      UvMapping mapping = mappings.get(set);
      if (set == 0 && mapping.isIdentity()) {
        copy(uvs, 2, mesh.uvs(), firstVertex);
        continue;
      }
      for (int i = 0; i < used.length; i++) {
        mapping.write(uvs.get(used[i], 0), uvs.get(used[i], 1), mesh, set, firstVertex + i);
      }
    }
    for (int i = 0; colors != null && i < used.length * 4; i++) {
      double linear = (i & 3) < colors.width ? colors.get(used[i >> 2], i & 3) : 1;
      mesh.colors()[firstVertex * 4 + i] =
          (i & 3) == 3 ? Channels.toByte(linear) : SrgbTables.encode(linear);
    }
    if (deformer != null) {
      deformer.apply(used, mesh, firstVertex);
    }
  }

  /** Quickly, for the two sizes of index that a large file can have. */
  private int[] listed(@Nullable Accessor list, int vertexCount) {
    if (list == null || list.size == 1 || list.stride != list.size || list.start % list.size != 0) {
      return super.triangles(list, vertexCount);
    }
    int[] corners = new int[list.count / 3 * 3];
    byte[] bytes = list.bytes;
    if (list.size == 4) {
      System.arraycopy(file.platform.asInts(bytes), list.start / 4, corners, 0, corners.length);
    } else {
      for (int i = 0, at = list.start; i < corners.length; i++, at += 2) {
        corners[i] = (bytes[at] & 255) | ((bytes[at + 1] & 255) << 8);
      }
    }
    return corners;
  }

  /** The numbers of all the vertices; null if one is unused, or an index is out of range. */
  private static int @Nullable [] allUsed(int[] corners, int vertexCount) {
    if (corners.length < vertexCount || vertexCount == 0) {
      return null;
    }
    int[] numbers = new int[vertexCount];
    numbers[0] = -1;
    for (int index : corners) {
      if (index < 0 || index >= vertexCount) {
        return null;
      }
      numbers[index] = index;
    }
    for (int vertex = 0; vertex < vertexCount; vertex++) {
      if (numbers[vertex] != vertex) {
        return null;
      }
    }
    return numbers;
  }

  /** The triangles of a strip or a fan: glTF 2.0, section 3.7.2.1. */
  private int[] unroll(@Nullable Accessor list) {
    int[] corners = new int[3 * triangleCount()];
    for (int i = 0; i < corners.length; i++) {
      int triangle = i / 3;
      int corner = i % 3;
      int element =
          mode == STRIP
              ? triangle + (triangle % 2 == 1 && corner > 0 ? 3 - corner : corner)
              : corner == 2 ? 0 : triangle + corner + 1;
      corners[i] = list == null ? element : list.bits(element, 0);
    }
    return corners;
  }

  /** The counts are the decoder's, since encoders often leave those in the JSON a little off. */
  private void unpack(Entry packing) {
    Platform.Draco draco = file.draco;
    if (draco == null || !draco.open(file.view(packing).copy()) || draco.triangleCount() == 0) {
      throw packing.refusal("its compressed data is damaged");
    }
    Limits.checkTriangles(draco.triangleCount());
    Limits.checkVertices(draco.vertexCount());
    Entry list = packing.with("type", "SCALAR").with("count", 0.0);
    Accessor indices =
        file.blank(
            list.with("componentType", (double) Accessor.UNSIGNED_INT), 3 * draco.triangleCount());
    draco.indices(indices.bytes);
    unpacked.put("indices", indices);
    Entry ids = packing.child("attributes");
    for (String name : ids.members().keySet()) {
      if (attributes.has(name) && !name.equals("TANGENT") && !name.startsWith("_")) {
        Accessor values =
            file.blank(file.follow(attributes, name, "accessors"), draco.vertexCount());
        if (!draco.attribute(ids.whole(name), values.type, values.bytes)) {
          throw packing.refusal("its compressed data has no such " + name);
        }
        unpacked.put(name, values);
      }
    }
  }
}

package halflight.export.model;

import static halflight.export.model.GltfBuilder.object;

import halflight.color.Srgb;
import halflight.export.ExportSubject;
import halflight.export.PartMaterials;
import halflight.mesh.Mesh;
import halflight.mesh.MikkTSpace;
import halflight.mesh.Part;
import halflight.scene.geometry.Vectors;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * The geometry of a GLB: a primitive for each part. Each has a run of vertices to itself, since
 * importers copy every vertex that a primitive can reach.
 */
final class PrimitiveWriter {
  private static final int UNSIGNED_SHORT = 5123;
  private static final int UNSIGNED_INT = 5125;
  private static final int FLOAT = 5126;
  private static final int VERTICES = 34962;
  private static final int INDICES = 34963;

  private final GltfBuilder file;
  private final ExportSubject subject;
  private final Mesh mesh;
  private final List<Part> parts;
  private final DoubleConsumer progress;
  private final IntPredicate isGlobe;

  /** The mesh's number for each vertex that is written, and where each part's run starts. */
  private final int[] sources;

  private final int[] starts;

  /** Counted from the start of each part's run. */
  private final int[] indices;

  /** Of each vertex that is written. A part that needs none has only zeros. */
  private float[] tangents = {};

  /** Of each vertex that is written for a globe. */
  private final float[] globeUvs;

  private final List<Map<String, Object>> attributes = new ArrayList<>();

  /** The parts whose indices pass {@code isGlobe} get {@link GlobeUvs} in place of their own. */
  PrimitiveWriter(
      GltfBuilder file, ExportSubject subject, IntPredicate isGlobe, DoubleConsumer progress) {
    this.file = file;
    this.subject = subject;
    this.progress = progress;
    this.isGlobe = isGlobe;
    mesh = subject.model().mesh();
    parts = subject.model().parts();
    starts = new int[parts.size() + 1];
    indices = new int[mesh.indices().length];
    globeUvs =
        new float[IntStream.range(0, parts.size()).anyMatch(isGlobe) ? 2 * indices.length : 0];
    sources = renumber();
  }

  /** One for each part, without its material; an empty one for a part that has no triangles. */
  List<Map<String, Object>> write(boolean hasColors) {
    parts.forEach(part -> attributes.add(object()));
    addPositions();
    addFloats("NORMAL", 3, into -> putFloats(mesh.normals(), 3, into));
    addTangents();
    VertexLayout layout = new VertexLayout(subject.look(), subject.model());
    addFloats("TEXCOORD_0", 2, into -> putUvs(layout.uvSet(0), into));
    for (int i = 1; i < VertexLayout.UV_SETS; i++) {
      int set = i;
      addFloats("TEXCOORD_" + set, 2, into -> putFloats(layout.uvSet(set), 2, into));
    }
    if (hasColors) {
      int view =
          file.view(8 * sources.length, this::putColors, "byteStride", 8, "target", VERTICES);
      addAccessors("COLOR_0", view, 4, UNSIGNED_SHORT, part -> true)
          .forEach(each -> each.put("normalized", true));
    }
    int view = file.view(4 * indices.length, this::putIndices, "target", INDICES);
    List<Map<String, Object>> primitives = new ArrayList<>();
    for (Part part : parts) {
      Map<String, Object> primitive = object();
      if (part.indexCount() > 0) {
        primitive.put("attributes", attributes.get(primitives.size()));
        Object accessor =
            accessor(view, 4 * part.firstIndex(), UNSIGNED_INT, part.indexCount(), "SCALAR");
        primitive.put("indices", file.add("accessors", accessor));
      }
      primitives.add(primitive);
    }
    return primitives;
  }

  private int[] renumber() {
    int[] used = new int[indices.length];
    MikkTSpace found = findTangents();
    int[] corners = found == null ? mesh.indices() : found.indices;
    int[] latest = new int[found == null ? mesh.vertexCount() : found.sources.length];
    Arrays.fill(latest, -1);
    int count = 0;
    for (int index = 0; index < parts.size(); index++) {
      Part part = parts.get(index);
      boolean isMapped = isGlobe.test(index);
      float[] uvs = new float[6];
      for (int i = part.firstIndex(); i < part.firstIndex() + part.indexCount(); i++) {
        int vertex = corners[i];
        int u = 2 * (i % 3);
        if (isMapped && u == 0) {
          uvs = GlobeUvs.ofTriangle(mesh.positions(), mesh.indices(), i);
        }
        // A globe's vertex is split where its triangles differ in u: at the date line and the
        // poles.
        if (latest[vertex] < starts[index]
            || (isMapped && globeUvs[2 * latest[vertex]] != uvs[u])) {
          if (isMapped) {
            System.arraycopy(uvs, u, globeUvs, 2 * count, 2);
          }
          latest[vertex] = count;
          used[count++] = vertex;
        }
        indices[i] = latest[vertex] - starts[index];
      }
      starts[index + 1] = count;
    }
    float[] given = found == null ? mesh.tangents() : found.tangents;
    tangents = new float[given.length > 0 ? 4 * count : 0];
    for (int i = 0; i < count && given.length > 0; i++) {
      System.arraycopy(given, 4 * used[i], tangents, 4 * i, 4);
      used[i] = found == null ? used[i] : found.sources[used[i]];
    }
    return Arrays.copyOf(used, count);
  }

  /** Some models are shown without tangents, but other programs need them for a normal map. */
  private @Nullable MikkTSpace findTangents() {
    if (mesh.tangents().length > 0 || parts.stream().noneMatch(this::hasNormalMap)) {
      return null;
    }
    float[] uvs = mesh.uvs().clone();
    for (Part part : parts) {
      int set = PartMaterials.normalMapUvSet(subject.look(), part);
      for (int i = 0; set > 0 && i < part.indexCount(); i++) {
        int vertex = mesh.indices()[part.firstIndex() + i];
        System.arraycopy(mesh.moreUvs(), 4 * vertex + 2 * set - 2, uvs, 2 * vertex, 2);
      }
    }
    return new MikkTSpace(mesh.positions(), mesh.normals(), uvs, mesh.indices());
  }

  private boolean hasNormalMap(Part part) {
    return mesh.uvs().length > 0 && PartMaterials.normalMapUvSet(subject.look(), part) >= 0;
  }

  /** glTF takes only those of unit length, so one that is missing is any square to the normal. */
  private void addTangents() {
    if (tangents.length == 0) {
      return;
    }
    Vector3f normal = new Vector3f();
    Vector3f other = new Vector3f();
    for (int i = 0; i < sources.length; i++) {
      if (Vectors.normalize(tangents, 4 * i) == 0) {
        int at = 3 * sources[i];
        normal.set(mesh.normals()[at], mesh.normals()[at + 1], mesh.normals()[at + 2]);
        boolean isUpright = Math.abs(normal.y) > 0.9;
        other.set(0, isUpright ? 0 : 1, isUpright ? -1 : 0).cross(normal).normalize();
        System.arraycopy(new float[] {other.x, other.y, other.z}, 0, tangents, 4 * i, 3);
      }
      tangents[4 * i + 3] = tangents[4 * i + 3] < 0 ? -1 : 1;
    }
    addFloats(
        "TANGENT",
        4,
        into -> {
          for (float value : tangents) {
            into.putFloat(value);
          }
        },
        part ->
            !isGlobe.test(part)
                && (PartMaterials.hasTangents(mesh, parts.get(part))
                    || hasNormalMap(parts.get(part))));
  }

  private void addPositions() {
    float[] metres = new float[mesh.positions().length];
    double scale = subject.metresPerUnit();
    for (int i = 0; i < metres.length; i++) {
      metres[i] = (float) (mesh.positions()[i] * scale);
    }
    List<Map<String, Object>> accessors =
        addFloats("POSITION", 3, into -> putFloats(metres, 3, into));
    for (int part = 0; part < parts.size(); part++) {
      List<Double> least = new ArrayList<>();
      List<Double> most = new ArrayList<>();
      for (int axis = 0; axis < 3; axis++) {
        double low = Double.MAX_VALUE;
        double high = -low;
        for (int i = starts[part]; i < starts[part + 1]; i++) {
          low = Math.min(low, metres[3 * sources[i] + axis]);
          high = Math.max(high, metres[3 * sources[i] + axis]);
        }
        least.add(low);
        most.add(high);
      }
      accessors.get(part).putAll(object("min", least, "max", most));
    }
  }

  private List<Map<String, Object>> addFloats(String name, int width, Consumer<ByteBuffer> data) {
    return addFloats(name, width, data, part -> true);
  }

  private List<Map<String, Object>> addFloats(
      String name, int width, Consumer<ByteBuffer> data, IntPredicate hasIt) {
    int stride = 4 * width;
    int view = file.view(stride * sources.length, data, "byteStride", stride, "target", VERTICES);
    return addAccessors(name, view, width, FLOAT, hasIt);
  }

  private List<Map<String, Object>> addAccessors(
      String name, int view, int width, int type, IntPredicate hasIt) {
    List<Map<String, Object>> accessors = new ArrayList<>();
    for (int part = 0; part < parts.size(); part++) {
      int offset = starts[part] * width * (type == FLOAT ? 4 : 2);
      int count = starts[part + 1] - starts[part];
      accessors.add(accessor(view, offset, type, count, "VEC" + width));
      if (count > 0 && hasIt.test(part)) {
        attributes.get(part).put(name, file.add("accessors", accessors.get(part)));
      }
    }
    return accessors;
  }

  private static Map<String, Object> accessor(
      int view, int offset, int componentType, int count, String type) {
    Map<String, Object> accessor = object("bufferView", view, "byteOffset", offset, "count", count);
    accessor.putAll(object("componentType", componentType, "type", type));
    return accessor;
  }

  private void putFloats(float[] values, int width, ByteBuffer into) {
    for (int vertex : sources) {
      for (int i = width * vertex; i < width * (vertex + 1); i++) {
        into.putFloat(Float.isFinite(values[i]) ? values[i] : 0);
      }
    }
    progress.accept((double) into.position() / into.capacity());
  }

  private void putUvs(float[] own, ByteBuffer into) {
    int start = into.position();
    putFloats(own, 2, into);
    for (int part = 0; part < parts.size(); part++) {
      for (int i = 2 * starts[part]; i < 2 * starts[part + 1] && isGlobe.test(part); i++) {
        into.putFloat(start + 4 * i, globeUvs[i]);
      }
    }
  }

  private void putColors(ByteBuffer into) {
    int[] linear = new int[256];
    for (int level = 0; level < linear.length; level++) {
      linear[level] = (int) (65535 * Srgb.decode(level / 255.0) + 0.5);
    }
    byte[] colors = mesh.colors();
    for (int vertex : sources) {
      for (int channel = 0; channel < 4; channel++) {
        int level = colors.length == 0 ? 255 : colors[4 * vertex + channel] & 255;
        into.putShort((short) (channel < 3 ? linear[level] : 257 * level));
      }
    }
  }

  private void putIndices(ByteBuffer into) {
    for (int index : indices) {
      into.putInt(index);
    }
  }
}

package halflight.e2e.export;

import halflight.color.Srgb;
import halflight.e2e.support.Image;
import halflight.e2e.support.Tab;
import halflight.export.EngineDraw;
import halflight.export.ExportSubject;
import halflight.export.ExportedPart;
import halflight.export.Subjects;
import halflight.export.engine.unity.UnityProject;
import halflight.export.engine.unreal.UnrealProject;
import halflight.export.mesh.PartMesh;
import halflight.export.mesh.Piece;
import halflight.export.shader.HlslCompiler;
import halflight.export.shader.HlslScene;
import halflight.scene.Primitive;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.IntToDoubleFunction;

/**
 * Draws an export in the browser: its HLSL turned into GLSL, on its mesh as the engine imports it.
 */
enum HlslEngine {
  UNITY,
  UNREAL;

  /** {@code keywords} are Unity's. The tab must have a page open. */
  Image draw(Tab tab, HlslScene scene, String... keywords) {
    ExportSubject subject = scene.subject();
    List<EngineDraw> draws =
        this == UNITY
            ? new UnityProject(scene).draws("UniversalForwardOnly", keywords)
            : new UnrealProject(scene).draws();
    Subjects.images(subject).forEach(file -> tab.serve(file.name(), file.bytes()));
    int[] indices = indices(subject);
    ByteBuffer indexBytes = ByteBuffer.allocate(4 * indices.length);
    indexBytes.order(ByteOrder.nativeOrder()).asIntBuffer().put(indices);
    tab.serve("indices.bin", indexBytes.array());
    Map<String, Object> job =
        Map.of(
            "side", scene.side(),
            "attributes", serveAttributes(tab, scene),
            "indices", "indices.bin",
            "flipsImages", this == UNITY,
            "draws",
                draws.stream()
                    .sorted(Comparator.comparing(EngineDraw::queue))
                    .map(HlslEngine::json)
                    .toList());
    String answer = (String) tab.page().evaluate(Subjects.source("e2e-tests/draw-parts.js"), job);
    ByteBuffer rgba = ByteBuffer.wrap(Base64.getDecoder().decode(answer));
    int side = scene.side();
    return Image.paint(
        side, side, (x, y) -> 0xff000000 | rgba.getInt(4 * (side * (side - 1 - y) + x)) >>> 8);
  }

  /**
   * Over the exported vertices of one part after another. A part's start where its merged ones do.
   */
  private static int[] indices(ExportSubject subject) {
    int[] indices = new int[subject.model().mesh().indices().length];
    int first = 0;
    for (ExportedPart part : subject.parts()) {
      int at = part.part().firstIndex();
      for (Piece piece : part.mesh().pieces) {
        for (int index : piece.indices()) {
          indices[at++] = first + index;
        }
        first += piece.count();
      }
    }
    return indices;
  }

  /** Unity mirrors X and turns UVs over. Unreal swaps Y and Z, and keeps colours as sRGB. */
  private List<Object> serveAttributes(Tab tab, HlslScene scene) {
    ExportSubject subject = scene.subject();
    List<Object> attributes = new ArrayList<>();
    float[] positions =
        scene.skinned(joined(subject, 3, (part, piece) -> piece.floats(Primitive.POSITION, 3)), 3);
    float[] normals = scene.skinned(joined(subject, 3, (part, piece) -> piece.normals()), 3);
    float[] colors = joined(subject, 4, (part, piece) -> piece.floats(Primitive.COLOR + 0, 4));
    float[] tangents = scene.skinned(joined(subject, 4, (part, piece) -> piece.tangents()), 4);
    int count = positions.length / 3;
    serve(tab, attributes, 3, count, i -> (this == UNITY ? 1 : 100) * imported(positions, i));
    serve(tab, attributes, 3, count, i -> imported(normals, i));
    serve(
        tab,
        attributes,
        4,
        count,
        i -> this == UNITY || i % 4 == 3 ? colors[i] : Srgb.encode(colors[i]));
    for (int set = 0; set < 8; set++) {
      int chosen = set;
      float[] uvs =
          joined(
              subject,
              2,
              (part, piece) ->
                  part.uvSets(piece).stream().skip(chosen).findFirst().orElse(new float[0]));
      serve(tab, attributes, 2, count, i -> this == UNITY && i % 2 == 1 ? 1 - uvs[i] : uvs[i]);
    }
    serve(tab, attributes, 4, count, i -> tangent(tangents, i));
    return attributes;
  }

  /** With zeros for a piece that lacks the attribute. */
  private static float[] joined(
      ExportSubject subject, int width, BiFunction<PartMesh, Piece, float[]> attribute) {
    float[] all = {};
    for (ExportedPart part : subject.parts()) {
      for (Piece piece : part.mesh().pieces) {
        float[] own = attribute.apply(part.mesh(), piece);
        int at = all.length;
        all = Arrays.copyOf(all, at + width * piece.count());
        System.arraycopy(own, 0, all, at, own.length);
      }
    }
    return all;
  }

  /** Both engines mirror the mesh, and Unreal's bitangent also runs down the image. */
  private double tangent(float[] tangents, int i) {
    return i % 4 == 3
        ? (this == UNITY ? -1 : 1) * tangents[i]
        : imported(Arrays.copyOfRange(tangents, i - i % 4, i - i % 4 + 3), i % 4);
  }

  private double imported(float[] vectors, int i) {
    int axis = i % 3;
    return this == UNITY ? (axis == 0 ? -1 : 1) * vectors[i] : vectors[i - axis + (3 - axis) % 3];
  }

  private static void serve(
      Tab tab, List<Object> attributes, int size, int count, IntToDoubleFunction value) {
    ByteBuffer bytes = ByteBuffer.allocate(4 * size * count);
    bytes.order(ByteOrder.nativeOrder());
    for (int i = 0; i < size * count; i++) {
      bytes.putFloat((float) value.applyAsDouble(i));
    }
    String url = "attribute" + attributes.size() + ".bin";
    tab.serve(url, bytes.array());
    attributes.add(Map.of("url", url, "size", size));
  }

  private static Object json(EngineDraw draw) {
    return Map.of(
        "vertex", HlslCompiler.glsl(draw.hlsl(), HlslCompiler.VERTEX, draw.vertex()),
        "fragment", HlslCompiler.glsl(draw.hlsl(), HlslCompiler.FRAGMENT, draw.fragment()),
        "first", draw.part().firstIndex(),
        "count", draw.part().indexCount(),
        "cull", draw.cull(),
        "alpha", draw.alpha().name(),
        "writesDepth", draw.writesDepth(),
        "samplers", draw.samplers().stream().map(HlslEngine::json).toList());
  }

  private static Object json(EngineDraw.Sampler sampler) {
    return Map.of(
        "name", sampler.name(),
        "url", sampler.path(),
        "isSrgb", sampler.isSrgb(),
        "wrapU", sampler.wrapU(),
        "wrapV", sampler.wrapV());
  }
}

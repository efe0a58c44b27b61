package halflight.e2e.export;

import halflight.e2e.support.Image;
import halflight.e2e.support.Tab;
import halflight.export.EngineDraw;
import halflight.export.ExportSubject;
import halflight.export.Subjects;
import halflight.export.engine.unity.UnityProject;
import halflight.export.engine.unreal.UnrealProject;
import halflight.export.model.VertexLayout;
import halflight.export.shader.HlslCompiler;
import halflight.export.shader.HlslScene;
import halflight.mesh.Mesh;
import halflight.shading.reference.SrgbGlsl;
import halflight.shading.reference.Vec3;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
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
            ? new UnityProject(scene).draws("UniversalForward", keywords)
            : new UnrealProject(scene).draws();
    Subjects.images(subject).forEach(file -> tab.serve(file.name(), file.bytes()));
    int[] indices = subject.model().mesh().indices();
    ByteBuffer indexBytes = ByteBuffer.allocate(4 * indices.length);
    indexBytes.order(ByteOrder.nativeOrder()).asIntBuffer().put(indices);
    tab.serve("indices.bin", indexBytes.array());
    Map<String, Object> job =
        Map.of(
            "side", scene.side(),
            "attributes", serveAttributes(tab, subject),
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

  /** Unity mirrors X and turns UVs over. Unreal swaps Y and Z, and keeps colours as sRGB. */
  private List<Object> serveAttributes(Tab tab, ExportSubject subject) {
    Mesh mesh = subject.model().mesh();
    int count = mesh.vertexCount();
    double scale = subject.metresPerUnit() * (this == UNITY ? 1 : 100);
    List<Object> attributes = new ArrayList<>();
    serve(tab, attributes, 3, count, i -> scale * imported(mesh.positions(), i));
    serve(tab, attributes, 3, count, i -> imported(mesh.normals(), i));
    serve(tab, attributes, 4, count, i -> color(mesh.colors(), i));
    VertexLayout layout = new VertexLayout(subject.look(), subject.model());
    for (int set = 0; set < VertexLayout.UV_SETS; set++) {
      float[] uvs = layout.uvSet(set);
      serve(tab, attributes, 2, count, i -> this == UNITY && i % 2 == 1 ? 1 - uvs[i] : uvs[i]);
    }
    serve(tab, attributes, 4, count, i -> tangent(mesh.tangents(), i));
    return attributes;
  }

  /** Both engines mirror the mesh, and Unreal's bitangent also runs down the image. */
  private double tangent(float[] tangents, int i) {
    if (tangents.length == 0) {
      return 1;
    }
    return i % 4 == 3
        ? (this == UNITY ? -1 : 1) * tangents[i]
        : imported(Arrays.copyOfRange(tangents, i - i % 4, i - i % 4 + 3), i % 4);
  }

  private double imported(float[] vectors, int i) {
    int axis = i % 3;
    return this == UNITY ? (axis == 0 ? -1 : 1) * vectors[i] : vectors[i - axis + (3 - axis) % 3];
  }

  private double color(byte[] colors, int i) {
    double stored = colors.length == 0 ? 1 : (colors[i] & 0xff) / 255.0;
    return this == UNREAL || i % 4 == 3 ? stored : SrgbGlsl.decodeSrgb(Vec3.ONE.times(stored)).x();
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

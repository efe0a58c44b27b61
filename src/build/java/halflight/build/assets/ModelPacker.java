package halflight.build.assets;

import halflight.build.generate.rig.GeneratedRig;
import halflight.mesh.Bake;
import halflight.mesh.Mesh;
import halflight.mesh.Model;
import halflight.mesh.PackedModel;
import halflight.mesh.Part;
import halflight.rig.RigFormat;
import halflight.scene.Material;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.TreeMap;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.zip.Deflater;
import org.apache.commons.compress.compressors.gzip.GzipCompressorOutputStream;
import org.apache.commons.compress.compressors.gzip.GzipParameters;

/** Writes what {@link PackedModel} reads. Triangles and vertices come back in another order. */
final class ModelPacker {
  static final double POSITION_STEP = 1.0 / 16384;
  static final double NORMAL_STEP = 1.0 / 2048;
  static final double UV_STEP = 1.0 / 8192;

  /** Bake.ONE is 7 × 31 × 151, so with these steps 0 and 1 come back exact. */
  static final int BAKE_STEP = 151;

  /** A finer step, since an ear is only a hundredth of the model thick. */
  static final int THICKNESS_STEP = 31;

  /**
   * A multiple of 2^14 and of 10^4, so the quantisation steps above and four-place decimals are
   * exact.
   */
  private static final int DENOMINATOR = 16384 * 625;

  private final ByteArrayOutputStream out = new ByteArrayOutputStream();
  private final int[] indices;
  private final int[] sourceVertex;
  private final int[] guides;

  private ModelPacker(Model model) {
    int[] source = model.mesh().indices();
    int[] ordered = source.clone();
    for (Part part : model.parts()) {
      int first = part.firstIndex();
      int[] run = TriangleOrder.of(Arrays.copyOfRange(source, first, first + part.indexCount()));
      System.arraycopy(run, 0, ordered, first, run.length);
    }
    sourceVertex = Arrays.stream(ordered).distinct().toArray();
    int[] renumbered = new int[model.mesh().vertexCount()];
    for (int v = 0; v < sourceVertex.length; v++) {
      renumbered[sourceVertex[v]] = v;
    }
    indices = Arrays.stream(ordered).map(v -> renumbered[v]).toArray();
    guides = PackedModel.guides(indices, sourceVertex.length);
  }

  static byte[] pack(Model model) {
    ModelPacker packer = new ModelPacker(model);
    packer.model(model);
    return packer.out.toByteArray();
  }

  /** With a rig for its vertices in the order that they will be read back in. */
  static Model withRig(Model model, GeneratedRig rig) {
    ModelPacker packer = new ModelPacker(model);
    packer.model(model);
    Mesh readBack = new PackedModel(packer.out.toByteArray()).model().mesh();
    return model.withRig(
        RigFormat.write(rig.bind(readBack, packer.sourceVertex), /* isMeshBound= */ true));
  }

  /** Writes {@code NAME.mesh}. */
  static void save(Model model, Path folder, String name) throws IOException {
    GzipParameters smallest = new GzipParameters();
    smallest.setCompressionLevel(Deflater.BEST_COMPRESSION);
    smallest.setDeflateStrategy(Deflater.FILTERED);
    try (OutputStream file = Files.newOutputStream(folder.resolve(name + ".mesh"));
        OutputStream gzip = new GzipCompressorOutputStream(file, smallest)) {
      gzip.write(pack(model));
    }
  }

  private void model(Model model) {
    Mesh mesh = model.mesh();
    integer(sourceVertex.length);
    indices();
    floats(mesh.positions(), 3, POSITION_STEP);
    floats(mesh.normals(), 3, NORMAL_STEP);
    floats(mesh.uvs(), 2, UV_STEP);
    bytes(mesh.colors());
    bytes(mesh.sway());
    short[] bake = model.bake().values();
    attribute(
        bake.length == 0 ? 0 : Bake.STRIDE,
        i -> bake[i],
        component -> component == Bake.THICKNESS ? THICKNESS_STEP : BAKE_STEP);
    integer(model.parts().size());
    model.parts().forEach(this::part);
    Arrays.stream(model.size()).forEach(this::real);
    out.writeBytes(model.rig());
  }

  private void indices() {
    integer(indices.length);
    int fresh = 0;
    int old = 0;
    for (int i = 0; i < indices.length; i++) {
      int repeat = repeatCode(i);
      if (indices[i] == fresh) {
        integer(PackedModel.NEW_VERTEX);
        fresh++;
      } else if (repeat != 0) {
        integer(repeat);
      } else {
        int jump = indices[i] - old;
        integer(jump < 0 ? jump - 3 : jump + 1);
        old = indices[i];
      }
    }
  }

  private int repeatCode(int i) {
    int triangle = i - i % 3;
    return IntStream.of(-1, -2, -3)
        .filter(code -> triangle > 0 && indices[triangle + code] == indices[i])
        .findFirst()
        .orElse(0);
  }

  private void floats(float[] values, int stride, double step) {
    attribute(values.length == 0 ? 0 : stride, i -> values[i], component -> step);
  }

  private void bytes(byte[] values) {
    attribute(values.length == 0 ? 0 : 4, i -> values[i] & 255, component -> 1);
  }

  private void attribute(int stride, IntToDoubleFunction values, IntToDoubleFunction stepOf) {
    integer(stride);
    for (int component = 0; component < stride; component++) {
      double step = stepOf.applyAsDouble(component);
      real(step);
      int[] steps = new int[sourceVertex.length];
      for (int v = 0; v < steps.length; v++) {
        int guess = PackedModel.guess(steps, guides, v);
        double value = values.applyAsDouble(sourceVertex[v] * stride + component);
        steps[v] = (int) Math.round(value / step);
        integer(steps[v] - guess);
      }
    }
  }

  private void part(Part part) {
    text(part.name());
    integer(part.firstIndex());
    integer(part.indexCount());
    Material material = part.material();
    for (float channel : material.baseColor()) {
      real(channel);
    }
    integer(material.maps().size());
    new TreeMap<>(material.maps())
        .forEach(
            (slot, map) -> {
              text(slot);
              text(map.name());
            });
    real(material.metallic());
    real(material.roughness());
    real(material.normalScale());
    real(material.alphaCutoff());
    integer(material.doubleSided() ? 1 : 0);
  }

  private void text(String text) {
    integer(text.length());
    text.chars().forEach(this::integer);
  }

  /**
   * Writes a number as a fraction, since decoding a float's bits would add to the viewer's script.
   */
  private void real(double value) {
    int denominator = Math.abs(value) < 1 ? DENOMINATOR : 16384;
    integer(Math.toIntExact(Math.round(value * denominator)));
    integer(denominator);
  }

  private void integer(int value) {
    int zigzag = (value << 1) ^ (value >> 31);
    for (; zigzag >>> 7 != 0; zigzag >>>= 7) {
      out.write((zigzag & 127) | 128);
    }
    out.write(zigzag);
  }
}

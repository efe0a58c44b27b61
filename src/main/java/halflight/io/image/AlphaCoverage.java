package halflight.io.image;

import halflight.io.file.Bytes;
import halflight.scene.Attribute;
import halflight.scene.Node;
import halflight.scene.Primitive;
import halflight.scene.Scene;
import halflight.scene.Texture;
import java.util.ArrayList;
import java.util.List;

/**
 * Whether a colour map's alpha is a mask, going by the texels that a material's triangles show. It
 * is none if only the space between the UV islands is clear, or if it holds gloss, as in many
 * games.
 */
final class AlphaCoverage {
  private static final int SAMPLES = 20_000;

  private final Pixels image;
  private final Texture map;
  private int count;
  private int clear;
  private int solid;

  private AlphaCoverage(Pixels image, Texture map) {
    this.image = image;
    this.map = map;
  }

  /** False for the usual opaque files, which then need not be decoded. */
  static boolean mayHaveAlpha(byte[] file) {
    if (!Bytes.matches(file, 1, "PNG") || file.length < 26) {
      return !Bytes.matches(file, 0, "\u00ff\u00d8");
    }
    // The colour type has a bit for alpha. Without it, a tRNS chunk before the pixels may give
    // some.
    boolean hasAlpha = (file[25] & 4) != 0;
    for (int at = 26; !hasAlpha && at < file.length && !Bytes.matches(file, at, "IDAT"); at++) {
      hasAlpha = Bytes.matches(file, at, "tRNS");
    }
    return hasAlpha;
  }

  static boolean isMask(Pixels image, Texture map, Scene scene, int material) {
    List<Primitive> primitives = new ArrayList<>();
    double corners = 0;
    for (Node node : scene.nodes()) {
      for (Primitive primitive : node.geometry().primitives()) {
        if (primitive.material() == material) {
          primitives.add(primitive);
          corners += primitive.indices().length;
        }
      }
    }
    AlphaCoverage seen = new AlphaCoverage(image, map);
    for (Primitive primitive : primitives) {
      seen.sample(primitive, (int) Math.ceil(primitive.indices().length / corners * SAMPLES));
    }
    // A little is clear wherever an island has no padding.
    return seen.clear > 0.005 * seen.count
        && seen.solid > 0.005 * seen.count
        && seen.clear + seen.solid > 0.5 * seen.count;
  }

  /** Spreads the samples over the triangles, and over each by the R2 sequence. */
  private void sample(Primitive primitive, int samples) {
    Attribute uvs = primitive.attributes().get(Primitive.TEXCOORD + map.uvSet());
    int[] indices = primitive.indices();
    int triangles = indices.length / 3;
    for (int i = 0; uvs != null && i < samples; i++) {
      int at = 3 * (int) ((i + 0.5) / samples * triangles);
      double root = Math.sqrt(count * 0.7548776662466927 % 1);
      double along = count * 0.5698402909980532 % 1;
      double[] weights = {1 - root, root * along, root * (1 - along)};
      double u = 0;
      double v = 0;
      for (int corner = 0; corner < 3; corner++) {
        u += weights[corner] * uvs.get(indices[at + corner], 0);
        v += weights[corner] * uvs.get(indices[at + corner], 1);
      }
      add(u, v);
    }
  }

  private void add(double u, double v) {
    double[] m = map.uvTransform();
    int x = texel(m[0] * u + m[1] * v + m[2], map.wrapU(), image.width());
    int y = texel(m[3] * u + m[4] * v + m[5], map.wrapV(), image.height());
    int alpha = image.rgba()[4 * (y * image.width() + x) + 3] & 255;
    count++;
    clear += alpha < 16 ? 1 : 0;
    solid += alpha > 200 ? 1 : 0;
  }

  private static int texel(double coordinate, int wrap, int size) {
    double at = size * (wrap == Texture.CLAMP ? coordinate : coordinate - Math.floor(coordinate));
    return at >= size ? size - 1 : at > 0 ? (int) at : 0;
  }
}

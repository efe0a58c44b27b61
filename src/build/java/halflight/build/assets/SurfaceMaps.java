package halflight.build.assets;

import halflight.build.generate.map.FloatImage;
import halflight.build.generate.map.FloatImage.Kind;
import halflight.build.generate.map.ImageChannel;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** The maps of the head, of bark and of leaves. */
final class SurfaceMaps implements Recipe {
  private static final int SMALLEST = 512;

  /** In a small view, a trunk is some thirty pixels wide. */
  private static final int SMALLEST_BARK = 256;

  @Override
  public void make(Path downloads, Path folder) throws IOException {
    head(downloads, "COL", 3).save(folder, "head-color", Kind.COLOR, SMALLEST);
    head(downloads, "NOR", 3).save(folder, "head-normal", Kind.NORMALS, SMALLEST);
    head(downloads, "SPEC", 1).save(folder, "head-specular", Kind.GREY, SMALLEST);
    bark(downloads, "color").save(folder, "bark-color", Kind.COLOR, SMALLEST_BARK);
    bark(downloads, "normal").save(folder, "bark-normal", Kind.NORMALS, SMALLEST_BARK);
    for (String species : List.of("oak", "ash", "aspen")) {
      dilated(sprig(downloads, species)).save(folder, "leaves-" + species, Kind.CUTOUT, SMALLEST);
    }
  }

  static FloatImage sprig(Path downloads, String species) throws IOException {
    String path = "src/lib/assets/leaves/" + species + "_color.png";
    return FloatImage.decode(Sources.TREE.read(downloads, path), 4);
  }

  /**
   * Dilates the leaves' colour into the transparent texels, since filtering mixes those into the
   * edges.
   */
  static FloatImage dilated(FloatImage cutout) {
    ImageChannel alpha = cutout.channel(FloatImage.ALPHA);
    ImageChannel solid = alpha.map(a -> a > 0.9 ? 1 : 0);
    return FloatImage.of(
        4, c -> c == FloatImage.ALPHA ? alpha : cutout.channel(c).spreadFrom(solid));
  }

  private static FloatImage head(Path downloads, String map, int channels) throws IOException {
    return FloatImage.decode(
        Sources.HEAD.read(downloads, "demo/assets/Map-" + map + ".jpg"), channels);
  }

  private static FloatImage bark(Path downloads, String map) throws IOException {
    return FloatImage.decode(
        Sources.TREE.read(downloads, "src/lib/assets/bark/oak_" + map + "_1k.jpg"), 3);
  }
}

package halflight.build.assets;

import halflight.build.generate.map.FloatImage;
import halflight.build.generate.map.FloatImage.Kind;
import halflight.build.generate.map.Furrows;
import halflight.build.generate.map.ImageChannel;
import halflight.build.generate.map.Retouch;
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
    Retouch.withoutStrayNormals(head(downloads, "NOR", 3))
        .save(folder, "head-normal", Kind.NORMALS, SMALLEST);
    head(downloads, "SPEC", 1).save(folder, "head-specular", Kind.GREY, SMALLEST);
    FloatImage color = bark(downloads, "color");
    FloatImage normals = bark(downloads, "normal");
    color.save(folder, "bark-color", Kind.COLOR, SMALLEST_BARK);
    normals.save(folder, "bark-normal", Kind.NORMALS, SMALLEST_BARK);
    Furrows furrows = new Furrows(color.channel(0).width());
    furrows.color(color).save(folder, "old-bark-color", Kind.COLOR, SMALLEST_BARK);
    furrows.normals(normals).save(folder, "old-bark-normal", Kind.NORMALS, SMALLEST_BARK);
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

  /** Without the scar on the back of the skull, which looks like a fault of the mesh. */
  private static FloatImage head(Path downloads, String map, int channels) throws IOException {
    byte[] file = Sources.HEAD.read(downloads, "demo/assets/Map-" + map + ".jpg");
    return Retouch.cloned(FloatImage.decode(file, channels), 0.912, 0.332, 0.04);
  }

  private static FloatImage bark(Path downloads, String map) throws IOException {
    return FloatImage.decode(
        Sources.TREE.read(downloads, "src/lib/assets/bark/oak_" + map + "_1k.jpg"), 3);
  }
}

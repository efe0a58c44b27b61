package halflight.e2e.support;

import java.awt.image.Raster;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;

/** The rows of a folder's {@code poses.tsv}: a file, a clip, seconds, and the right silhouette. */
public final class Silhouettes {
  public static final Path FOLDER = Path.of(System.getProperty("rigs", "../shared/rigs"));
  public static final int SIDE = 128;

  /** The lesser coverage over the greater, summed, as the table's makers ask. */
  public static final double LEAST_OVERLAP = 0.9;

  private Silhouettes() {}

  public static List<String[]> rows() throws IOException {
    return Files.readAllLines(FOLDER.resolve("poses.tsv")).stream()
        .skip(1)
        .map(line -> line.split("\t", -1))
        .toList();
  }

  /** Of a picture's alpha with a row's silhouette. */
  public static double overlap(Image picture, String[] row) throws IOException {
    // The raster's own samples, since reading a grey PNG as colour would change its gamma.
    Raster right = ImageIO.read(FOLDER.resolve(row[3]).toFile()).getRaster();
    double lesser = 0;
    double greater = 0;
    for (int pixel = 0; pixel < SIDE * SIDE; pixel++) {
      int own = picture.at(pixel % SIDE, pixel / SIDE, Image.ALPHA);
      lesser += Math.min(own, right.getSample(pixel % SIDE, pixel / SIDE, 0));
      greater += Math.max(own, right.getSample(pixel % SIDE, pixel / SIDE, 0));
    }
    return lesser / greater;
  }
}

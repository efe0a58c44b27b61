package halflight.e2e.element;

import static org.junit.jupiter.api.Assertions.assertEquals;

import halflight.e2e.support.Chromium;
import halflight.e2e.support.HalfLight;
import halflight.e2e.support.Image;
import halflight.e2e.support.Looks;
import halflight.e2e.support.Tab;
import java.awt.image.Raster;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/**
 * Plays each row of a folder's {@code poses.tsv} (file, clip, seconds, silhouette), and compares
 * its coverage with the silhouette. It is no part of {@code mvn verify}.
 */
final class SamplePoses {
  @RegisterExtension static final Tab tab = new Tab();

  private static final Path FOLDER = Path.of(System.getProperty("rigs", "../shared/rigs"));
  private static final int SIDE = 128;

  /** The lesser coverage over the greater, summed, as the table's makers ask. */
  private static final double LEAST_OVERLAP = 0.9;

  private static final String LOOK =
      """
      {'technique': 'plain', 'backdrop': {'type': 'transparent', 'floor': 0}, 'lights': [],
       'camera': {'azimuth': 35, 'elevation': 15, 'distance': 4.5, 'fov': 30}}""";

  @Test
  void everyPoseHasItsSilhouette() throws IOException {
    Chromium.keepStills(tab.page());
    HalfLight view = tab.openHidden(Looks.of(LOOK));
    List<String> lines = Files.readAllLines(FOLDER.resolve("poses.tsv"));
    List<String> wrong = new ArrayList<>();
    String loaded = "";
    for (String line : lines.subList(1, lines.size())) {
      String[] row = line.split("\t", -1);
      if (!row[0].equals(loaded)) {
        loaded = row[0];
        String url = Path.of(loaded).getFileName().toString();
        byte[] bytes = Files.readAllBytes(FOLDER.resolve(loaded));
        // As a file, so that no side file is asked of the server.
        tab.serve(url, bytes);
        view.eval(
            "fetch('%s').then(reply => reply.blob()).then(blob => el.loadModel(new File([blob], '%1$s')))"
                    .formatted(url)
                + ".then(info => { window.clips = info.clips })");
      }
      view.set("animation.clip", row[1].isEmpty() ? "''" : "clips[" + row[1] + "].name");
      view.eval("el.time = " + (row[1].isEmpty() ? 0 : row[2]));
      double overlap = overlap(view.picture(SIDE), FOLDER.resolve(row[3]));
      System.out.printf("%.3f %s%n", overlap, line);
      if (!(overlap >= LEAST_OVERLAP)) {
        wrong.add(line);
      }
    }
    assertEquals(List.of(), wrong);
  }

  private static double overlap(Image picture, Path silhouette) throws IOException {
    // The raster's own samples, since reading a grey PNG as colour would change its gamma.
    Raster right = ImageIO.read(silhouette.toFile()).getRaster();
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

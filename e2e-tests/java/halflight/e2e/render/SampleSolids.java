package halflight.e2e.render;

import static org.junit.jupiter.api.Assertions.assertTrue;

import halflight.e2e.support.HalfLight;
import halflight.e2e.support.Image;
import halflight.e2e.support.Looks;
import halflight.e2e.support.Tab;
import halflight.io.Loads;
import halflight.io.file.ModelFiles;
import halflight.io.file.NamedBytes;
import halflight.look.Look;
import halflight.look.Placement;
import halflight.mesh.Model;
import halflight.mesh.SceneMerger;
import halflight.shading.reference.PathTracer.Lighting;
import halflight.shading.reference.PlacedLight;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/**
 * Holds the viewer and the reference to Cycles's pictures of solids. Each row of a folder's {@code
 * truth/solids/scenes.tsv} has a picture, a file in its {@code models}, a height, a medium, the
 * camera's azimuth and the light's direction. It is no part of {@code mvn verify}.
 */
final class SampleSolids {
  @RegisterExtension static final Tab tab = new Tab();

  private static final Path FOLDER = Path.of(System.getProperty("samples", "../shared"));
  private static final int SIDE = 192;
  private static final double LAMBERT = 38.9;

  private static final String LOOK =
      """
      {'technique': 'translucent', 'model': '%1$s', 'placement': {'heightMm': %2$s},
       'translucent': {'color': '%3$s', 'volume': 1, 'freePathMm': [%4$s], 'scale': 0, 'specular': 0},
       'camera': {'azimuth': %5$s, 'elevation': 10, 'distance': 3.2, 'fov': 30},
       'lights': [{'azimuth': %6$s, 'elevation': %7$s}], 'display': {'toneMap': 'none'},
       'backdrop': {'type': 'transparent', 'floor': 0}}""";

  @Test
  void theViewerHasASixthOfLambertsError() throws IOException {
    HalfLight view = tab.openElement("hidden");
    assertMeanError(
        LAMBERT / 6,
        (look, file) -> {
          tab.serve(file.name(), file.bytes());
          return view.look(look).picture(SIDE);
        });
  }

  /** It traces the middle pixel of every nine. Noise is most of the difference. */
  @Test
  void theReferenceHasATenthOfIt() throws IOException {
    assertMeanError(
        LAMBERT / 10,
        (look, file) -> {
          Model model = SceneMerger.merge(Loads.scene(file), ModelFiles.NONE);
          double mmPerUnit = new Placement(look.get(Look.PLACEMENT)).mmPerUnit(model.size());
          Lighting sun = new Lighting(List.of(PlacedLight.of(look.lights().get(0), 0)), 0);
          return new TracedSolid(model.mesh(), look, SIDE / 3)
              .pictures(List.of(sun), mmPerUnit, 150)
              .get(0);
        });
  }

  private static void assertMeanError(double most, BiFunction<Look, NamedBytes, Image> draw)
      throws IOException {
    List<String> lines = Files.readAllLines(FOLDER.resolve("truth/solids/scenes.tsv"));
    double mean = 0;
    for (String line : lines.subList(1, lines.size())) {
      String[] row = line.split("\t", -1);
      Path model = FOLDER.resolve("models").resolve(row[1]);
      String name = model.getFileName().toString();
      Look look = Looks.of(LOOK.formatted(name, row[2], row[3], row[4], row[5], row[6], row[7]));
      Image truth =
          Image.decode(Files.readAllBytes(FOLDER.resolve("truth/solids").resolve(row[0])));
      Image ours = draw.apply(look, new NamedBytes(name, Files.readAllBytes(model)));
      int step = SIDE / ours.width();
      Image middles =
          Image.paint(
              ours.width(),
              ours.height(),
              (x, y) -> truth.at(step * x + step / 2, step * y + step / 2));
      double error = BlurredError.of(middles, ours, 0.005);
      System.out.printf("%.2f %s%n", error, row[0]);
      mean += error / (lines.size() - 1);
    }
    System.out.printf("%.2f is the mean%n", mean);
    assertTrue(mean <= most, "error " + mean);
  }
}

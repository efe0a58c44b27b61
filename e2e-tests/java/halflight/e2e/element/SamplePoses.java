package halflight.e2e.element;

import static org.junit.jupiter.api.Assertions.assertEquals;

import halflight.e2e.support.Chromium;
import halflight.e2e.support.HalfLight;
import halflight.e2e.support.Looks;
import halflight.e2e.support.Silhouettes;
import halflight.e2e.support.Tab;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/**
 * Plays each row of {@link Silhouettes}, and compares its coverage. It is no part of {@code mvn
 * verify}.
 */
final class SamplePoses {
  @RegisterExtension static final Tab tab = new Tab();

  private static final String LOOK =
      """
      {'technique': 'plain', 'backdrop': {'type': 'transparent', 'floor': 0}, 'lights': [],
       'camera': {'azimuth': 35, 'elevation': 15, 'distance': 4.5, 'fov': 30}}""";

  @Test
  void everyPoseHasItsSilhouette() throws IOException {
    Chromium.keepStills(tab.page());
    HalfLight view = tab.openHidden(Looks.of(LOOK));
    List<String> wrong = new ArrayList<>();
    String loaded = "";
    for (String[] row : Silhouettes.rows()) {
      String line = String.join("\t", row);
      if (!row[0].equals(loaded)) {
        loaded = row[0];
        String url = Path.of(loaded).getFileName().toString();
        byte[] bytes = Files.readAllBytes(Silhouettes.FOLDER.resolve(loaded));
        // As a file, so that no side file is asked of the server.
        tab.serve(url, bytes);
        view.eval(
            "fetch('%s').then(reply => reply.blob()).then(blob => el.loadModel(new File([blob], '%1$s')))"
                    .formatted(url)
                + ".then(info => { window.clips = info.clips })");
      }
      view.set("animation.clip", row[1].isEmpty() ? "''" : "clips[" + row[1] + "].name");
      view.eval("el.time = " + (row[1].isEmpty() ? 0 : row[2]));
      double overlap = Silhouettes.overlap(view.picture(Silhouettes.SIDE), row);
      System.out.printf("%.3f %s%n", overlap, line);
      if (!(overlap >= Silhouettes.LEAST_OVERLAP)) {
        wrong.add(line);
      }
    }
    assertEquals(List.of(), wrong);
  }
}

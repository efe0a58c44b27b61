package halflight.e2e.export;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.microsoft.playwright.options.FilePayload;
import halflight.e2e.support.Exported;
import halflight.e2e.support.GltfValidator;
import halflight.e2e.support.Image;
import halflight.e2e.support.Silhouettes;
import halflight.e2e.support.StudioPage;
import halflight.e2e.support.Tab;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/**
 * Opens each file of {@link Silhouettes} in the studio, exports the Model, has Khronos's validator
 * read it, and plays its rows in three.js. It is no part of {@code mvn verify}.
 */
final class ExportedPoses {
  @RegisterExtension static final Tab ours = new Tab(StudioPage.small());
  @RegisterExtension static final Tab three = new Tab();

  @Test
  void everyPoseHasItsSilhouetteInThreeJs(@TempDir Path scratch) throws IOException {
    StudioPage studio = StudioPage.open(ours);
    GltfLoaderPage loader = new GltfLoaderPage(three);
    Map<String, List<String[]>> byFile = new LinkedHashMap<>();
    Silhouettes.rows()
        .forEach(row -> byFile.computeIfAbsent(row[0], unused -> new ArrayList<>()).add(row));
    List<String> wrong = new ArrayList<>();
    for (Map.Entry<String, List<String[]>> file : byFile.entrySet()) {
      byte[] glb = exported(studio, Silhouettes.FOLDER.resolve(file.getKey()));
      GltfValidator.errors(glb, scratch).forEach(code -> wrong.add(file.getKey() + " " + code));
      List<Object> poses = file.getValue().stream().map(ExportedPoses::pose).toList();
      Map<String, Object> job =
          Map.of("url", "model.glb", "side", Silhouettes.SIDE, "poses", poses);
      List<?> pictures = (List<?>) loader.run("gltf-silhouettes.js", glb, job);
      for (int i = 0; i < poses.size(); i++) {
        String[] row = file.getValue().get(i);
        Image picture = Image.decode(Base64.getDecoder().decode((String) pictures.get(i)));
        double overlap = Silhouettes.overlap(picture, row);
        System.out.printf("%.3f %s%n", overlap, String.join("\t", row));
        if (!(overlap >= Silhouettes.LEAST_OVERLAP)) {
          wrong.add(String.join(" ", row));
        }
      }
    }
    assertEquals(List.of(), wrong);
  }

  private static byte[] exported(StudioPage studio, Path file) throws IOException {
    String name = file.getFileName().toString();
    studio.choose("Open", new FilePayload(name, "", Files.readAllBytes(file)));
    studio.await("el.look.model === '" + name + "'");
    studio.view().eval("void (el.paused = true)");
    return Exported.by(studio, "Model").bytes();
  }

  private static Object pose(String[] row) {
    int clip = row[1].isEmpty() ? -1 : Integer.parseInt(row[1]);
    return Map.of("clip", clip, "seconds", Double.parseDouble(row[2]));
  }
}

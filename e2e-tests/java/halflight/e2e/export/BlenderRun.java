package halflight.e2e.export;

import static org.junit.jupiter.api.Assertions.assertAll;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import halflight.e2e.support.Comparison;
import halflight.e2e.support.HalfLight;
import halflight.e2e.support.Image;
import halflight.e2e.support.Looks;
import halflight.e2e.support.Tab;
import halflight.export.ExportSubject;
import halflight.export.Subjects;
import halflight.export.engine.FileEncoder;
import halflight.export.engine.blender.BlenderExporter;
import halflight.io.file.NamedBytes;
import halflight.look.Look;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.function.Executable;

/**
 * The Blender export in Blender itself: {@code mvn verify -Dit.test=BlenderRun}, with {@code
 * -Dblender=PROGRAM} for a Blender of your own. The exports and pictures stay in {@code
 * target/blender}.
 */
final class BlenderRun {
  @RegisterExtension static final Tab tab = new Tab();

  private static final Path FOLDER = Path.of("target", "blender");
  private static final int SIDE = 160;

  /** A Look, with the mean difference that is allowed in each renderer. */
  private record Shot(String name, Look look, int eevee, int cycles) {
    Shot(String preset, int eevee, int cycles) {
      this(preset, exported(Subjects.preset(preset)), eevee, cycles);
    }
  }

  /**
   * A normal map on back faces, where a Bump node tilts the other way. The viewer has a finer map.
   */
  private static final Look INSIDE =
      Looks.of(
          """
          {'model': 'sphere', 'technique': 'plain', 'plain': {'color': '#303030', 'specular': 0, 'bump': 3},
           'maps': {'normal': 'bark-normal'}, 'surface': {'twoSided': true},
           'camera': {'distance': 0.01, 'fov': 70},
           'lights': [{'azimuth': 0, 'elevation': 60, 'intensity': 20, 'shadow': false}]}""");

  private static final List<Shot> SHOTS =
      List.of(
          new Shot("skin", 7, 7),
          new Shot("alien", 14, 17),
          new Shot("foliage", 23, 23),
          new Shot("lantern", 11, 11),
          new Shot("earth", 6, 6),
          new Shot("inside", exported(INSIDE), 22, 22));

  @Test
  void theDemosShowOurPictures() throws IOException, InterruptedException {
    FileUtils.deleteDirectory(FOLDER.toFile());
    String program = System.getProperty("blender");
    List<String> command =
        new ArrayList<>(
            program == null ? List.of("e2e-tests/engines/run", "blender") : List.of(program));
    command.addAll(List.of("--background", "--factory-startup", "--python-exit-code", "1"));
    command.addAll(List.of("--python", "e2e-tests/blender-pictures.py", "--", "" + SIDE));
    for (Shot shot : SHOTS) {
      command.add(write(shot).toString());
    }
    Path output = FOLDER.resolve("log.txt");
    int status =
        new ProcessBuilder(command)
            .redirectErrorStream(true)
            .redirectOutput(output.toFile())
            .start()
            .waitFor();
    String log = Files.readString(output);
    assertEquals(0, status, log);
    // Blender only logs a shader that is too large for it, and goes on.
    assertFalse(log.contains("ERROR") || log.contains("SVM stack"), log);

    HalfLight view = tab.openElement("hidden");
    List<Executable> checks = new ArrayList<>();
    for (Shot shot : SHOTS) {
      Image ours =
          view.look(shot.look).picture("{width: %1$d, height: %1$d, samples: 8}".formatted(SIDE));
      ours.save(FOLDER.resolve(shot.name).resolve("viewer.png"));
      checks.add(() -> compare(ours, shot.name, "EEVEE").assertMeanWithin(shot.eevee));
      checks.add(() -> compare(ours, shot.name, "Cycles").assertMeanWithin(shot.cycles));
    }
    assertAll(checks);
  }

  /** With its own shadows and environment, on black, and without what is not exported. */
  private static Look exported(Look look) {
    return Looks.over(
        look,
        """
        {'scenery': [], 'wind': {'strength': 0}, 'environment': {'haze': 0},
         'backdrop': {'type': 'color', 'color': '#000000', 'stars': 0},
         'display': {'bloom': 0, 'toneMap': 'none'}}""");
  }

  private static Path write(Shot shot) throws IOException {
    ExportSubject subject = Subjects.builtIn(shot.name, shot.look);
    Path folder = FOLDER.resolve(shot.name);
    for (NamedBytes file :
        FileEncoder.encode(new BlenderExporter().files(subject), subject, done -> {})) {
      FileUtils.writeByteArrayToFile(folder.resolve(file.name()).toFile(), file.bytes());
    }
    return folder;
  }

  private static Comparison compare(Image ours, String name, String renderer) throws IOException {
    Image theirs =
        Image.decode(Files.readAllBytes(FOLDER.resolve(name).resolve(renderer + ".png")));
    return new Comparison(renderer + " " + name, ours, theirs);
  }
}

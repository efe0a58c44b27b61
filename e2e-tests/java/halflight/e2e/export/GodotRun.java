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
import halflight.export.engine.godot.GodotExporter;
import halflight.io.file.NamedBytes;
import halflight.look.Look;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.function.Executable;

/**
 * The Godot export in Godot itself, which needs a display: {@code mvn verify -Dit.test=GodotRun
 * -Dgodot=PROGRAM}. The project and its pictures stay in {@code target/godot}.
 */
final class GodotRun {
  @RegisterExtension static final Tab tab = new Tab();

  private static final Path PROJECT = Path.of("target", "godot");
  private static final int SIDE = 256;

  /**
   * Godot fades lamps its own way, cuts leaves at an edge, and has one layer fewer of the alien.
   */
  private static final Map<String, Integer> LEVELS =
      new TreeMap<>(Map.of("skin", 2, "alien", 4, "foliage", 30, "lantern", 8, "earth", 3));

  @Test
  void theDemosShowOurPictures() throws IOException, InterruptedException {
    FileUtils.deleteDirectory(PROJECT.toFile());
    for (String preset : LEVELS.keySet()) {
      write(preset, Subjects.builtIn(preset, look(preset)));
    }
    Files.writeString(PROJECT.resolve("project.godot"), "config_version=5\n");
    Files.copy(Path.of("e2e-tests/engines/godot-pictures.gd"), PROJECT.resolve("pictures.gd"));

    run("--headless --import");
    run(
        "--audio-driver Dummy --time-scale 1e-6 -s pictures.gd -- "
            + SIDE
            + " "
            + String.join(" ", LEVELS.keySet()));

    HalfLight view = tab.openElement("hidden");
    List<Executable> checks = new ArrayList<>();
    for (String preset : LEVELS.keySet()) {
      Image theirs = Image.decode(Files.readAllBytes(PROJECT.resolve(preset + ".png")));
      Comparison both =
          new Comparison("Godot " + preset, view.look(look(preset)).picture(SIDE), theirs);
      checks.add(() -> both.assertMeanWithin(LEVELS.get(preset)));
    }
    assertAll(checks);
  }

  private static Look look(String preset) {
    return Looks.bare(Subjects.preset(preset)).with("display.toneMap", "none");
  }

  private static void write(String folder, ExportSubject subject) throws IOException {
    for (NamedBytes file :
        FileEncoder.encode(new GodotExporter().files(subject), subject, done -> {})) {
      FileUtils.writeByteArrayToFile(
          PROJECT.resolve(folder).resolve(file.name()).toFile(), file.bytes());
    }
  }

  private static void run(String arguments) throws IOException, InterruptedException {
    List<String> command =
        new ArrayList<>(
            List.of(System.getProperty("godot", "godot"), "--path", PROJECT.toString()));
    command.addAll(List.of(arguments.split(" ", -1)));
    Process godot = new ProcessBuilder(command).redirectErrorStream(true).start();
    String log = new String(godot.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    assertEquals(0, godot.waitFor(), log);
    assertFalse(log.contains("ERROR"), log);
  }
}

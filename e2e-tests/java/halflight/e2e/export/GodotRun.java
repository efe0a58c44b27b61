package halflight.e2e.export;

import static org.junit.jupiter.api.Assertions.assertAll;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import halflight.e2e.support.Comparison;
import halflight.e2e.support.Exported;
import halflight.e2e.support.HalfLight;
import halflight.e2e.support.Image;
import halflight.e2e.support.Looks;
import halflight.e2e.support.StudioPage;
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
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.function.Executable;

/**
 * The Godot export in Godot itself: {@code mvn verify -Dit.test=GodotRun}. Each demo plays for a
 * while, and must then show the viewer's picture. The project and both pictures stay in {@code
 * target/godot}.
 */
final class GodotRun {
  @RegisterExtension static final Tab tab = new Tab(StudioPage.small());

  private static final int SIDE = Integer.getInteger("side", 256);
  private static final double SECONDS = 1.5;
  private static final int LEVELS = 4;

  /**
   * Each driver filters anisotropically in its own way, and the two sides have different drivers.
   */
  private static final String NO_ANISOTROPY =
      """
      const get = WebGL2RenderingContext.prototype.getExtension;
      WebGL2RenderingContext.prototype.getExtension = function (name) {
        return name.includes('anisotropic') ? null : get.call(this, name);
      };""";

  /** By the name of each demo's folder. */
  private final Map<String, Image> ours = new LinkedHashMap<>();

  private Path project = Path.of("target", "godot");

  @BeforeEach
  void hideAnisotropy() {
    tab.page().addInitScript(NO_ANISOTROPY);
  }

  /** {@code -Dpresets} names others. */
  @Test
  void theDefaultPresets() throws IOException, InterruptedException {
    startProject("presets");
    HalfLight view = tab.openElement("hidden");
    String names = System.getProperty("presets", "skin,alien,foliage,lantern,earth");
    for (String name : names.split(",", -1)) {
      add(name, Subjects.preset(name), view);
    }
    compare();
  }

  @Test
  void aMaskUnderASpotLight() throws IOException, InterruptedException {
    startProject("mask");
    HalfLight view = tab.openElement("hidden");
    String spot =
        "{'lights': [{'type': 'spot', 'intensity': 4, 'azimuth': 20, 'cone': 70, 'range': 4}]}";
    String mask = "{'maps': {'mask': 'earth-water'}, 'plain': {'color': '#4080ff'}}";
    add("mask", Looks.over(Subjects.preset("skin"), mask, spot), view);
    compare();
  }

  /** Only the studio's worker can generate a world's maps. */
  @Test
  void generatedWorlds() throws IOException, InterruptedException {
    startProject("worlds");
    StudioPage studio = StudioPage.open(tab);
    Exported.force(studio, "Map size", 1024);
    for (String name : List.of("ocean-world", "gas-giant")) {
      addFromStudio(name, Subjects.preset(name), studio);
    }
    compare();
  }

  /** With {@code -Dmodel=FILE}: that file, as the studio sets it up when it is dropped. */
  @Test
  @EnabledIfSystemProperty(named = "model", matches = ".+")
  void aUsersModel() throws IOException, InterruptedException {
    startProject("model");
    Path file = Path.of(System.getProperty("model"));
    StudioPage studio = StudioPage.open(tab);
    studio.view().look(Subjects.preset("skin")).ready();
    studio.page().setInputFiles("#picker", file);
    studio.await("el.look.model !== 'head'");
    addFromStudio("model", Look.of(studio.view().ready().look()), studio);
    compare();
  }

  private void startProject(String name) throws IOException {
    project = project.resolve(name);
    FileUtils.deleteDirectory(project.toFile());
    Files.createDirectories(project);
    Files.writeString(project.resolve("project.godot"), "config_version=5\n");
    Files.copy(Path.of("e2e-tests/engines/godot-pictures.gd"), project.resolve("pictures.gd"));
  }

  private void add(String name, Look full, HalfLight view) throws IOException {
    Look look = comparable(full);
    ExportSubject subject = Subjects.builtIn(name, look);
    for (NamedBytes file :
        FileEncoder.encode(new GodotExporter().files(subject), subject, done -> {})) {
      FileUtils.writeByteArrayToFile(
          project.resolve(name).resolve(file.name()).toFile(), file.bytes());
    }
    draw(name, view.look(look));
  }

  private void addFromStudio(String name, Look full, StudioPage studio) throws IOException {
    draw(name, studio.view().look(comparable(full)).ready());
    Exported.by(studio, "Godot").unpack(project.resolve(name));
  }

  private void draw(String name, HalfLight view) {
    view.ready().eval("void (el.time = " + SECONDS + ")");
    Image picture = view.picture(SIDE);
    picture.save(project.resolve(name + "-viewer.png"));
    ours.put(name, picture);
  }

  /** With its clip and wind, but none of what is Godot's own or what a demo holds still. */
  private static Look comparable(Look full) {
    Look look =
        Looks.bare(full)
            .with("animation", full.values().json(Look.ANIMATION))
            .with("placement.spin", 0.0)
            .with("display.toneMap", "none");
    for (int i = 0; i < look.lights().size(); i++) {
      look = look.with("lights." + i + ".orbit", 0.0);
    }
    return look;
  }

  private void compare() throws IOException, InterruptedException {
    run("--headless --import");
    // A script that fails never quits by itself.
    run(
        "--audio-driver Dummy --fixed-fps 10 --quit-after 200 -s pictures.gd -- %d %s %s"
            .formatted(SIDE, SECONDS, String.join(" ", ours.keySet())));
    List<Executable> checks = new ArrayList<>();
    for (Map.Entry<String, Image> our : ours.entrySet()) {
      Image theirs = Image.decode(Files.readAllBytes(project.resolve(our.getKey() + ".png")));
      Comparison both = new Comparison("Godot " + our.getKey(), our.getValue(), theirs);
      checks.add(() -> both.assertMeanWithin(LEVELS));
    }
    assertAll(checks);
  }

  private void run(String arguments) throws IOException, InterruptedException {
    String own = System.getProperty("godot", "");
    List<String> command =
        new ArrayList<>(own.isEmpty() ? List.of("e2e-tests/engines/run", "godot") : List.of(own));
    command.addAll(List.of("--path", project.toString()));
    command.addAll(List.of(arguments.split(" ", -1)));
    Process godot = new ProcessBuilder(command).redirectErrorStream(true).start();
    String log = new String(godot.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    Files.writeString(project.resolve("godot.log"), log);
    assertEquals(0, godot.waitFor(), log);
    assertFalse(log.contains("ERROR"), log);
  }
}

package halflight.export.engine;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import halflight.export.ExportFile;
import halflight.export.ExportSubject;
import halflight.export.Exporter;
import halflight.export.Subjects;
import halflight.io.file.NamedBytes;
import halflight.look.Look;
import halflight.look.technique.Techniques;
import halflight.mesh.Model;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** What holds for every engine. */
final class ExportersTest {
  static Stream<Named<Exporter>> exporters() {
    return Exporters.ALL.stream().map(exporter -> Named.of(exporter.name(), exporter));
  }

  /** The edit adds a function and calls it, in each technique, with a number to know it by. */
  @ParameterizedTest
  @MethodSource("exporters")
  void anEditToATechniqueArrivesWithNoOtherEdit(Exporter exporter) {
    ExportSubject edited = Subjects.everyPass(false, ExportersTest::editedSource);

    String all = String.join("", Subjects.texts(exporter.files(edited)).values());

    for (String technique : Techniques.names()) {
      assertTrue(all.contains(mark(technique)), technique);
    }
  }

  @ParameterizedTest
  @MethodSource("exporters")
  void aHostileNameStaysText(Exporter exporter) {
    List<ExportFile> files = exporter.files(Subjects.named(Subjects.HOSTILE + "\nZZ {{mesh}} \\"));

    List<String> paths = files.stream().map(file -> file.path().toLowerCase(Locale.ROOT)).toList();
    assertEquals(paths.stream().distinct().toList(), paths);
    paths.forEach(path -> assertTrue(path.matches("[\\w-]+(/[\\w-]+)*(\\.\\w+)+"), path));
    for (Map.Entry<String, String> file : Subjects.texts(files).entrySet()) {
      for (String escaped : List.of("*/ \"", "\"x\" <", "</script> ..", "\nZZ", "ZZ model.glb")) {
        assertFalse(file.getValue().contains(escaped), file.getKey() + " holds " + escaped);
      }
    }
  }

  @ParameterizedTest
  @MethodSource("exporters")
  void theReadmeListsEachPart(Exporter exporter) {
    ExportSubject subject = Subjects.everyPass(false);
    String readme = Subjects.texts(exporter.files(subject)).get("README.md");

    subject.partIds().forEach(part -> assertTrue(readme.contains("`" + part + "`"), part));
  }

  @ParameterizedTest
  @CsvSource({
    "three.js, isNearest: true",
    "GLSL, \"magFilter\": \"nearest\"",
    "Godot, filter_nearest_mipmap",
    "Unity, filterMode: 0",
    "Unreal, \"nearest\": true",
    "Blender, \"isNearest\": true",
    "OSL, \"closest\""
  })
  void aNearestFilterIsKeptThoughAnEarlierPartsIsSmooth(String engine, String setting) {
    Exporter exporter =
        Exporters.ALL.stream().filter(each -> each.name().equals(engine)).findAny().orElseThrow();
    // A part's map of bakes has it too.
    List<Integer> counts = new ArrayList<>();
    for (boolean isNearest : List.of(false, true)) {
      ExportSubject subject = Subjects.painted(false, isNearest);
      String all = String.join("", Subjects.texts(exporter.files(subject)).values());
      counts.add(all.split(Pattern.quote(setting), -1).length);
    }
    assertTrue(counts.get(1) > counts.get(0), counts.toString());
  }

  @Test
  void partsShareARampOnlyWhereItIsAlike() {
    Look look = Look.DEFAULT.with("parts.C.skin.ramp.stops", List.of(Map.of("position", 0.0)));
    Model ball =
        Subjects.ball(
            List.of("A", "B", "C"), Subjects.alphaBlended().model().parts().get(0).material());
    ExportSubject subject =
        new ExportSubject("", look, ball, image -> image.texture().file(), Subjects::source);

    assertEquals(
        List.of("ramps/A_ramp.png", "ramps/A_ramp.png", "ramps/C_ramp.png"),
        subject.surfaces().stream().map(surface -> surface.ramps().get(0).path()).toList());
    assertEquals(
        List.of("ramps/A_ramp.png", "ramps/C_ramp.png"),
        Subjects.images(subject).stream()
            .map(NamedBytes::name)
            .filter(name -> name.startsWith("ramps"))
            .toList());
  }

  private static String editedSource(String path) {
    String source = Subjects.source(path);
    String name = path.replaceAll("shaders/|\\.glsl", "");
    if (!Techniques.names().contains(name)) {
      return source;
    }
    String head = "Surface " + name + "Surface(";
    String added = "vec3 " + name + "Edit(vec3 c) {\n  return c.bgr * " + mark(name) + ";\n}\n\n";
    return source
        .replace(head, added + head)
        .replace("Surface s = raw;", "Surface s = raw;\n  s.albedo = " + name + "Edit(s.albedo);");
  }

  private static String mark(String technique) {
    return "0.97531" + (1 + Techniques.names().indexOf(technique));
  }
}

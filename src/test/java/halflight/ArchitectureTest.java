package halflight;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.library.dependencies.SliceAssignment;
import com.tngtech.archunit.library.dependencies.SliceIdentifier;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Which packages may depend on which, and how the tree is laid out. */
final class ArchitectureTest {
  private static final JavaClasses CLASSES = new ClassFileImporter().importPath("target/classes");

  private static final List<String> SOURCE_ROOTS = List.of("src/main/java", "src/build/java");
  private static final List<String> ALL_ROOTS =
      List.of("src/main/java", "src/build/java", "src/test/java", "e2e-tests/java");
  private static final String PACKAGE_INFO = "package-info.java";
  private static final int MAX_FILES_IN_A_PACKAGE = 22;

  private static final List<String> PLAIN =
      Stream.of(
              "json",
              "io",
              "scene",
              "bake",
              "color",
              "look",
              "mesh",
              "rig",
              "shading",
              "world",
              "render.plan",
              "export",
              "studio.state",
              "studio.storage",
              "studio.learn",
              "studio.text")
          .map(name -> "halflight." + name + "..")
          .toList();

  @Test
  void plainPackagesKnowNothingOfTeaVmOrTheBrowser() {
    String[] allowed =
        Stream.concat(PLAIN.stream(), Stream.of("java..", "org.joml..", "org.jspecify.."))
            .toArray(String[]::new);
    classes()
        .that()
        .resideInAnyPackage(PLAIN.toArray(String[]::new))
        .and()
        .resideOutsideOfPackages(
            "halflight.world.paint",
            "halflight.export.media",
            "halflight.export.worker",
            "halflight.studio.storage.web")
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage(allowed)
        .check(CLASSES);
  }

  @Test
  void theStudioKnowsTheViewerOnlyAsAnElement() {
    noClasses()
        .that()
        .resideInAPackage("halflight.studio..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("halflight.render..", "halflight.viewer..")
        .check(CLASSES);
  }

  /** Data flows from a file to a scene, a plan, the passes and GL, and nothing calls back up. */
  @ParameterizedTest
  @CsvSource({
    "scene, io render viewer studio",
    "io, render viewer studio",
    "look, world render viewer studio",
    "world, viewer studio export",
    "render.plan, render.pass render.draw render.gl",
    "render.gl, render.pass render.draw",
    "render.draw, render.pass",
    "render, viewer studio",
    "viewer, studio"
  })
  void dependenciesPointOneWay(String lower, String higher) {
    noClasses()
        .that()
        .resideInAPackage("halflight." + lower + "..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(
            Stream.of(higher.split(" ", -1))
                .map(name -> "halflight." + name + "..")
                .toArray(String[]::new))
        .check(CLASSES);
  }

  @Test
  void noTwoClassesShareAName() throws IOException {
    Map<Path, List<Path>> byName =
        javaFiles(ALL_ROOTS).stream().collect(groupingBy(Path::getFileName));
    byName.remove(Path.of(PACKAGE_INFO));
    assertEquals(List.of(), byName.values().stream().filter(files -> files.size() > 1).toList());
  }

  /** The reference is exempt, since it has a class for each shader file. */
  @Test
  void noPackageHasManyMoreThanTwentyFiles() throws IOException {
    Map<Path, Long> counts =
        javaFiles(ALL_ROOTS).stream().collect(groupingBy(Path::getParent, counting()));
    counts.remove(Path.of("src/main/java/halflight/shading/reference"));
    counts.values().removeIf(count -> count <= MAX_FILES_IN_A_PACKAGE);
    assertEquals(Map.of(), counts);
  }

  @Test
  void everySourcePackageSaysWhatItIsFor() throws IOException {
    assertEquals(
        List.of(),
        javaFiles(SOURCE_ROOTS).stream()
            .map(file -> file.resolveSibling(PACKAGE_INFO))
            .distinct()
            .filter(Files::notExists)
            .toList());
  }

  /** Nested classes count as the class that holds them, and a sealed class's subclasses as it. */
  @Test
  void noClassesFormACycle() {
    SliceAssignment byFile =
        new SliceAssignment() {
          @Override
          public SliceIdentifier getIdentifierOf(JavaClass type) {
            if (!type.getName().startsWith("halflight.") || type.isArray()) {
              return SliceIdentifier.ignore();
            }
            Class<?> parent = type.reflect().getSuperclass();
            String name = parent != null && parent.isSealed() ? parent.getName() : type.getName();
            return SliceIdentifier.of(name.split("\\$", -1)[0]);
          }

          @Override
          public String getDescription() {
            return "top-level classes";
          }
        };
    slices().assignedFrom(byFile).should().beFreeOfCycles().check(CLASSES);
  }

  @ParameterizedTest
  @ValueSource(strings = {"halflight.(*)..", "halflight.(**)"})
  void noPackagesFormACycle(String packages) {
    slices().matching(packages).should().beFreeOfCycles().check(CLASSES);
  }

  private static List<Path> javaFiles(List<String> roots) throws IOException {
    List<Path> found = new ArrayList<>();
    for (String root : roots) {
      try (Stream<Path> files = Files.walk(Path.of(root))) {
        files.filter(file -> file.toString().endsWith(".java")).forEach(found::add);
      }
    }
    return found;
  }
}

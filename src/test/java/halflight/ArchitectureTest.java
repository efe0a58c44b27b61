package halflight;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.library.dependencies.SliceAssignment;
import com.tngtech.archunit.library.dependencies.SliceIdentifier;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Which packages may know of which. */
final class ArchitectureTest {
  private static final JavaClasses CLASSES = new ClassFileImporter().importPath("target/classes");

  private static final List<String> PLAIN =
      Stream.of(
              "json",
              "io",
              "scene",
              "bake",
              "color",
              "look",
              "mesh",
              "shading",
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
            "halflight.export.media", "halflight.export.worker", "halflight.studio.storage.web")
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

  /** Any package may join. Nested classes count as the class that holds them. */
  @ParameterizedTest
  @ValueSource(
      strings = {"halflight.render", "halflight.viewer", "halflight.platform", "halflight.studio"})
  void noClassesFormACycle(String root) {
    SliceAssignment byFile =
        new SliceAssignment() {
          @Override
          public SliceIdentifier getIdentifierOf(JavaClass type) {
            return type.getName().startsWith(root + ".")
                ? SliceIdentifier.of(type.getName().split("\\$", -1)[0])
                : SliceIdentifier.ignore();
          }

          @Override
          public String getDescription() {
            return "the classes of " + root;
          }
        };
    slices().assignedFrom(byFile).should().beFreeOfCycles().check(CLASSES);
  }

  @ParameterizedTest
  @ValueSource(strings = {"halflight.(*)..", "halflight.(**)"})
  void noPackagesFormACycle(String packages) {
    slices().matching(packages).should().beFreeOfCycles().check(CLASSES);
  }
}

package halflight.build.packages;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

final class TarballTest {
  @Test
  void itHoldsTheElementsScriptsAndNoneOfTheStudios() throws IOException {
    List<String> packed =
        Pattern.compile("<targetFileName>(.+?)<")
            .matcher(Files.readString(Path.of("pom.xml")))
            .results()
            .map(script -> script.group(1))
            .filter(script -> !Tarball.isOnlyForStudio(script))
            .sorted()
            .toList();
    assertEquals(
        List.of(
            "bake.js",
            "baked-mesh.js",
            "built-in.js",
            "fbx.js",
            "formats.js",
            "gather.js",
            "guess.js",
            "hdr.js",
            "maps.js",
            "rig.js",
            "tiles.js",
            "viewer.js",
            "world.js"),
        packed);
  }
}

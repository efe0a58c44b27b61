package halflight.e2e.export;

import static org.junit.jupiter.api.Assertions.assertEquals;

import halflight.e2e.support.GltfValidator;
import halflight.export.Subjects;
import halflight.export.model.GlbWriter;
import halflight.io.Samples;
import halflight.io.file.NamedBytes;
import halflight.look.Look;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Khronos's validator on what each format gives, though the samples break many of glTF's rules. */
final class ExportedFilesIT {
  @Test
  void noFormatGivesAnError(@TempDir Path scratch) throws IOException {
    Look look = Look.DEFAULT.withModel("model.glb");
    for (List<NamedBytes> files : Samples.everyFormat().toList()) {
      byte[] glb =
          GlbWriter.standalone(
              Subjects.ofFiles("", look, files.toArray(NamedBytes[]::new)), done -> {});
      assertEquals(List.of(), GltfValidator.errors(glb, scratch), files.get(0).name());
    }
  }
}

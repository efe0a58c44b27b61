package halflight.build;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The tarball is already cached, so npm is never run. */
final class NpmPackageTest {
  private static final byte[] CONTENT = {1, 2, 3};
  @TempDir Path downloads;
  private NpmPackage pinned;

  @BeforeEach
  void keepATarball() throws IOException {
    Path tarball = downloads.resolve("scope-name-1.0.0.tgz");
    try (var tar =
        new TarArchiveOutputStream(new GZIPOutputStream(Files.newOutputStream(tarball)))) {
      TarArchiveEntry entry = new TarArchiveEntry("package/maps/a.png");
      entry.setSize(CONTENT.length);
      tar.putArchiveEntry(entry);
      tar.write(CONTENT);
      tar.closeArchiveEntry();
    }
    pinned =
        new NpmPackage("@scope/name", "1.0.0", DigestUtils.sha256Hex(Files.readAllBytes(tarball)));
  }

  @Test
  void readsAFile() throws IOException {
    assertArrayEquals(CONTENT, pinned.read(downloads, "maps/a.png"));
  }

  @Test
  void namesAMissingFile() {
    IOException refusal = assertThrows(IOException.class, () -> pinned.read(downloads, "b.png"));
    assertTrue(refusal.getMessage().contains("@scope/name@1.0.0 has no b.png"));
  }

  @Test
  void refusesATarballWithAnotherHash() {
    NpmPackage other = new NpmPackage("@scope/name", "1.0.0", "0".repeat(64));
    IOException refusal =
        assertThrows(IOException.class, () -> other.read(downloads, "maps/a.png"));
    assertTrue(refusal.getMessage().contains(pinned.sha256()));
  }
}

package halflight.e2e.support;

import com.microsoft.playwright.Download;
import com.microsoft.playwright.options.AriaRole;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;

/** What an item of the Export menu downloaded. */
public record Exported(String name, byte[] bytes) {
  public static Exported by(StudioPage studio, String item) throws IOException {
    Download download = studio.page().waitForDownload(() -> choose(studio, item));
    return new Exported(download.suggestedFilename(), Files.readAllBytes(download.path()));
  }

  public static void choose(StudioPage studio, String item) {
    studio.button("Export").click();
    studio.role(AriaRole.MENUITEM, item).click();
  }

  /** Sets one of the menu's lists to a value that it need not offer, for a smaller test. */
  public static void force(StudioPage studio, String label, int value) {
    studio
        .page()
        .getByLabel(label)
        .evaluate("(list, value) => list.add(new Option(value, value, true, true))", value);
  }

  /** By the JDK's reader, which checks every checksum. */
  public Map<String, byte[]> entries() throws IOException {
    Map<String, byte[]> entries = new TreeMap<>();
    try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(bytes))) {
      for (ZipEntry entry; (entry = zip.getNextEntry()) != null; ) {
        entries.put(entry.getName(), zip.readAllBytes());
      }
    }
    return entries;
  }

  public void unpack(Path folder) throws IOException {
    for (Map.Entry<String, byte[]> entry : entries().entrySet()) {
      Path file = folder.resolve(entry.getKey());
      Files.createDirectories(file.getParent());
      Files.write(file, entry.getValue());
    }
  }
}

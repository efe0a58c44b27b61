package halflight.build.packages;

import halflight.build.Folders;
import halflight.io.file.NamedBytes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;

/** The element as an npm package. */
public final class Tarball {
  private static final Pattern STUDIO =
      Pattern.compile(
          "(studio|export|files)\\.js|exports\\.json|(css|vendor)/.*|[^/]*\\.(html|svg)|stamp\\.txt"
              + "|presets/(index\\.json|.*\\.jpg)|assets/maps\\.json");

  private Tarball() {}

  public static void write(Path project, List<NamedBytes> site, String version, Path tarball)
      throws IOException {
    List<NamedBytes> files = new ArrayList<>(site);
    files.removeIf(file -> isOnlyForStudio(file.name()));
    List<String> paths = files.stream().map(NamedBytes::name).toList();
    files.add(NamedBytes.ofText("files.js", fileUrlsModule(paths)));
    files.add(NamedBytes.ofText("look.d.ts", LookTypes.of(paths)));
    Path sources = project.resolve("src/build/npm");
    for (Path file : Folders.filesUnder(sources)) {
      files.add(
          NamedBytes.ofText(
              Folders.pathIn(sources, file), Files.readString(file).replace("VERSION", version)));
    }
    for (String page : List.of("element.md", "look.md")) {
      files.add(NamedBytes.ofText(page, Files.readString(project.resolve("docs").resolve(page))));
    }
    try (var tar =
        new TarArchiveOutputStream(new GZIPOutputStream(Files.newOutputStream(tarball)))) {
      for (NamedBytes file : files) {
        TarArchiveEntry entry = new TarArchiveEntry("package/" + file.name());
        entry.setSize(file.bytes().length);
        entry.setModTime(FileTime.fromMillis(0));
        tar.putArchiveEntry(entry);
        tar.write(file.bytes());
        tar.closeArchiveEntry();
      }
    }
  }

  static boolean isOnlyForStudio(String path) {
    return STUDIO.matcher(path).matches();
  }

  /**
   * Each file gets a literal {@code new URL(path, import.meta.url)}, the only form that bundlers
   * follow.
   */
  private static String fileUrlsModule(List<String> paths) {
    StringBuilder module = new StringBuilder("globalThis.halflightFiles = {\n");
    for (String path : paths) {
      module.append("  \"%s\": new URL(\"./%s\", import.meta.url).href,\n".formatted(path, path));
    }
    return module + "};\n";
  }
}

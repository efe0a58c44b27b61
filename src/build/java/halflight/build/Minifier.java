package halflight.build;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.file.PathUtils;

/** Shrinks modules with {@code src/build/minify}, whose lock file pins its packages by hash. */
final class Minifier {
  private Minifier() {}

  /** Rewrites the site's files of these names. */
  static void shrink(Path project, Path downloads, Path site, Collection<String> names)
      throws IOException {
    Path script = installed(project.resolve("src/build/minify"), downloads).resolve("minify.js");
    List<String> command = new ArrayList<>(List.of("node", script.toAbsolutePath().toString()));
    command.addAll(names);
    Commands.run(site, command);
  }

  /** A copy of the folder with its packages, kept with the downloads under a hash of its files. */
  private static Path installed(Path folder, Path downloads) throws IOException {
    StringBuilder contents = new StringBuilder();
    for (Path file : Folders.filesUnder(folder)) {
      contents.append(Files.readString(file));
    }
    Path kept = downloads.resolve("minify-" + DigestUtils.sha256Hex(contents.toString()));
    if (!Files.exists(kept)) {
      Path scratch = Files.createTempDirectory(Files.createDirectories(downloads), "minify");
      PathUtils.copyDirectory(folder, scratch);
      Commands.run(scratch, List.of(Commands.NPM, "ci", "--ignore-scripts", "--no-audit"));
      Files.move(scratch, kept, ATOMIC_MOVE);
    }
    return kept;
  }
}

package halflight.build;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.file.PathUtils;

/** Joins {@code src/main/js/exr.js} and the modules that it imports into one, with esbuild. */
final class ExrBundle {
  private static final List<NpmPackage> PACKAGES =
      List.of(
          new NpmPackage(
              "hdrify",
              "1.2.1",
              "2b87e2aafbf7cc68397e4b35de3bf15cd6de7e2876415c78efe23c31d161bd16"),
          new NpmPackage(
              "fflate",
              "0.8.4",
              "fb742a2bbbd6a68afe814a60ae109e18433e2fee4a6a4980f3dec0141306c952"),
          new NpmPackage(
              "esbuild-wasm",
              "0.28.2",
              "61594de12ce998652be2aa0ab72dda54bfa49407fb37ee3464468a2aac306baa"));

  private static final List<String> COMMAND =
      List.of(
          "node",
          "node_modules/esbuild-wasm/bin/esbuild",
          "exr.js",
          "--bundle",
          "--minify",
          "--format=esm",
          "--banner:js=// From hdrify, by Ben Houston, and fflate, by Arjun Barrett. MIT licence.",
          "--outfile=bundle.js");

  private ExrBundle() {}

  /**
   * Bundling takes seconds, so the result is kept with the downloads, under a hash of its inputs.
   */
  static String text(Path project, Path downloads) throws IOException {
    String entry = Files.readString(project.resolve("src/main/js/exr.js"));
    Path kept =
        downloads.resolve("exr-" + DigestUtils.sha256Hex(entry + PACKAGES + COMMAND) + ".js");
    if (!Files.exists(kept)) {
      Path scratch = Files.createTempDirectory(Files.createDirectories(downloads), "exr");
      try {
        for (NpmPackage each : PACKAGES) {
          each.install(downloads, scratch);
        }
        Files.writeString(scratch.resolve("exr.js"), entry);
        Commands.run(scratch, COMMAND);
        Files.move(scratch.resolve("bundle.js"), kept, StandardCopyOption.ATOMIC_MOVE);
      } finally {
        PathUtils.deleteDirectory(scratch);
      }
    }
    return Files.readString(kept);
  }
}

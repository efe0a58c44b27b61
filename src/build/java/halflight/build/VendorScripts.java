package halflight.build;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Libraries that ship as their makers bundled them, and are fetched when they are needed. */
final class VendorScripts {
  /** Puts the browser's encoded frames in a video file. */
  private static final NpmPackage MEDIABUNNY =
      new NpmPackage(
          "mediabunny",
          "1.66.7",
          "4183287ab2c9b12bea6a90bc73f5aadf1602b09a19c558ae42df03c93cab14e2");

  /** Hashes the user's files. */
  private static final NpmPackage SHA_256 =
      new NpmPackage(
          "js-sha256", "1.1.0", "480ee0c0b1c25b938979cba35ca613dfbef1f94b3c6feb3f543bf4464bd2f8e3");

  private VendorScripts() {}

  static void write(Path downloads, Path site) throws IOException {
    Path folder = Files.createDirectories(site.resolve("vendor"));
    Files.write(
        folder.resolve("mediabunny.js"),
        MEDIABUNNY.read(downloads, "dist/bundles/mediabunny.min.mjs"));
    Files.write(folder.resolve("sha256.js"), SHA_256.read(downloads, "build/sha256.min.mjs"));
  }
}

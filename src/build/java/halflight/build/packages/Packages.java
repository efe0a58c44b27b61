package halflight.build.packages;

import halflight.build.Folders;
import halflight.build.SiteAssembler;
import halflight.io.file.NamedBytes;
import halflight.io.zip.ZipWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Writes the one-file studio into the site, and the zip and the tarball beside it. */
public final class Packages {
  private Packages() {}

  /** Arguments: the folders of the project and of the site, the version, and whether to pack. */
  public static void main(String[] args) throws IOException {
    Path project = Path.of(args[0]);
    Path site = Path.of(args[1]);
    String stem = "halflight-" + args[2];
    Files.deleteIfExists(site.resolve(SiteAssembler.ONE_FILE));
    if (Boolean.parseBoolean(args[3])) {
      List<NamedBytes> files = filesOf(site);
      Files.writeString(site.resolve(SiteAssembler.ONE_FILE), OneFile.page(project, files));
      Files.write(site.resolveSibling(stem + "-site.zip"), ZipWriter.write(files));
      Tarball.write(project, files, args[2], site.resolveSibling(stem + ".tgz"));
    }
  }

  /** All but the one-file studio. */
  public static List<NamedBytes> filesOf(Path folder) throws IOException {
    List<NamedBytes> files = new ArrayList<>();
    for (Path file : Folders.filesUnder(folder)) {
      String path = Folders.pathIn(folder, file);
      if (!path.equals(SiteAssembler.ONE_FILE)) {
        files.add(new NamedBytes(path, Files.readAllBytes(file)));
      }
    }
    return files;
  }
}

package halflight.build;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.zip.GZIPInputStream;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.io.file.PathUtils;

/** A package pinned by its tarball's SHA-256. {@code npm pack} runs none of its code. */
public record NpmPackage(String name, String version, String sha256) {

  /** One file, by its path under {@code package/}. Downloads the tarball unless it is cached. */
  public byte[] read(Path downloads, String path) throws IOException {
    try (InputStream file = Files.newInputStream(tarball(downloads));
        var tar = new TarArchiveInputStream(new GZIPInputStream(file, 1 << 16))) {
      for (var entry = tar.getNextEntry(); entry != null; entry = tar.getNextEntry()) {
        if (entry.getName().equals("package/" + path)) {
          return tar.readAllBytes();
        }
      }
    }
    throw new IOException(spec() + " has no " + path);
  }

  /** Unpacks it under a project's {@code node_modules}, without its dependencies. */
  public void install(Path downloads, Path project) throws IOException {
    unpack(tarball(downloads), project.resolve("node_modules").resolve(name));
  }

  /** Writes what is in a tarball's one top folder, whatever its name, as npm does. */
  public static void unpack(Path tarball, Path folder) throws IOException {
    try (InputStream file = Files.newInputStream(tarball);
        var tar = new TarArchiveInputStream(new GZIPInputStream(file, 1 << 16))) {
      for (var entry = tar.getNextEntry(); entry != null; entry = tar.getNextEntry()) {
        if (!entry.isDirectory()) {
          Path inside =
              Path.of(entry.getName().substring(entry.getName().indexOf('/') + 1)).normalize();
          if (inside.isAbsolute() || inside.startsWith("..")) {
            throw new IOException(tarball + " has a file outside its folder: " + entry.getName());
          }
          Files.createDirectories(folder.resolve(inside).getParent());
          Files.copy(tar, folder.resolve(inside));
        }
      }
    }
  }

  private Path tarball(Path downloads) throws IOException {
    Path kept = downloads.resolve(name.replace("@", "").replace('/', '-') + "-" + version + ".tgz");
    if (!Files.exists(kept)) {
      fetch(kept, Files.createTempDirectory(Files.createDirectories(downloads), "npm"));
    }
    return checked(kept);
  }

  private void fetch(Path kept, Path scratch) throws IOException {
    try {
      Commands.run(scratch, List.of(Commands.NPM, "pack", spec(), "--ignore-scripts"));
      Path fetched = checked(scratch.resolve(kept.getFileName()));
      Files.move(fetched, kept, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      PathUtils.deleteDirectory(scratch);
    }
  }

  private Path checked(Path tarball) throws IOException {
    String found = DigestUtils.sha256Hex(Files.readAllBytes(tarball));
    if (!found.equals(sha256)) {
      throw new IOException(
          tarball + " has the SHA-256 " + found + ", but " + spec() + " is pinned to " + sha256);
    }
    return tarball;
  }

  private String spec() {
    return name + "@" + version;
  }
}

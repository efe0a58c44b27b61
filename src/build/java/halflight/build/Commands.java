package halflight.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Runs Node.js and npm for the build. */
final class Commands {
  static final String NPM = System.getProperty("os.name").startsWith("Windows") ? "npm.cmd" : "npm";

  private Commands() {}

  /** Its output is shown only if it fails. */
  static void run(Path folder, List<String> command) throws IOException {
    Process process =
        new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    if (process.onExit().join().exitValue() != 0) {
      throw new IOException(String.join(" ", command) + " failed:\n" + output);
    }
  }
}

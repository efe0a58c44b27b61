package halflight.e2e.support;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import halflight.build.NpmPackage;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Khronos's validator, run by Node.js. */
public final class GltfValidator {
  private static final NpmPackage PACKAGE =
      new NpmPackage(
          "gltf-validator",
          "2.0.0-dev.3.10",
          "4e03dbdc3bc0d1342afd5d2d7ae341a7e3474502ccb872b02dbbaddaee0fdec6");

  private static final String SCRIPT =
      """
      require('./index.js').validateBytes(new Uint8Array(require('fs').readFileSync(0))).then(report => {
        for (const issue of report.issues.messages) {
          if (issue.severity <= process.argv[2]) console.log(issue.code);
        }
      });""";

  private GltfValidator() {}

  /** The codes of its errors and warnings, each once. */
  public static List<String> complaints(byte[] glb, Path scratch) throws IOException {
    return codes(glb, scratch, 1);
  }

  /** Those of its errors alone. */
  public static List<String> errors(byte[] glb, Path scratch) throws IOException {
    return codes(glb, scratch, 0);
  }

  private static List<String> codes(byte[] glb, Path scratch, int severity) throws IOException {
    for (String file : List.of("index.js", "gltf_validator.dart.js")) {
      Files.write(
          scratch.resolve(file), PACKAGE.read(Path.of(System.getProperty("downloads")), file));
    }
    Files.writeString(scratch.resolve("run.js"), SCRIPT);
    Process node =
        new ProcessBuilder("node", "run.js", "" + severity)
            .directory(scratch.toFile())
            .redirectErrorStream(true)
            .start();
    try (OutputStream input = node.getOutputStream()) {
      input.write(glb);
    }
    String output = new String(node.getInputStream().readAllBytes(), UTF_8);
    assertEquals(0, node.onExit().join().exitValue(), output);
    return output.lines().distinct().toList();
  }
}

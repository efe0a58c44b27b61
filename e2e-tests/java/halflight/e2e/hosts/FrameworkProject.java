package halflight.e2e.hosts;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import halflight.build.NpmPackage;
import halflight.build.packages.Packages;
import halflight.build.packages.Tarball;
import halflight.e2e.support.Chromium;
import halflight.io.file.NamedBytes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.file.PathUtils;

/** The apps in {@code e2e-tests/frameworks} as an npm project, with the element's package. */
record FrameworkProject(Path folder) {
  /** Version 5 is JavaScript, and so one package for every machine. */
  static final NpmPackage TYPESCRIPT =
      new NpmPackage(
          "typescript",
          "5.9.3",
          "10e108c9cf7d5f2879053dff18515fb405abf2ccef63eaaf017d9c571687a1d3");

  static final List<NpmPackage> FRAMEWORKS =
      List.of(
          new NpmPackage(
              "react",
              "19.3.1",
              "56936913918dcf1f7a6fe58784e79df54b18200a88655ce809cf5e9c4ef871aa"),
          new NpmPackage(
              "react-dom",
              "19.3.1",
              "8b49975821eec6311e00d2b3f4b8337923253c876517388a33f9839c61ab262e"),
          new NpmPackage(
              "scheduler",
              "0.28.0",
              "302995d590e3c0a11eeb40d1d0f299c1df1800135d599d85cdd5faeb614f32d6"),
          new NpmPackage(
              "@types/react",
              "19.3.4",
              "861a18d5dfde39cfa5b0c8bc184b856f17f328a51845d614e3ce784a8bedbd0a"),
          new NpmPackage(
              "csstype",
              "3.2.4",
              "398d2fefbbc0ccab66ae4d66b0398cc936f8c4647c06b7e6d423f0d2570e45fc"),
          new NpmPackage(
              "vue", "3.5.49", "d8d4a82f76857a70f9809e1576af76220586d07e68da3f9245dfba3abc426f20"),
          new NpmPackage(
              "@vue/server-renderer",
              "3.5.49",
              "c74dc641b09fe71cd1cc6c35dd49865754646c2641ed1f05c362dad0cc893255"),
          new NpmPackage(
              "esbuild-wasm",
              "0.28.2",
              "61594de12ce998652be2aa0ab72dda54bfa49407fb37ee3464468a2aac306baa"));

  /** Packs the built site, without its maps and models, and installs that. */
  static FrameworkProject create(Path folder, List<NpmPackage> packages) throws IOException {
    PathUtils.copyDirectory(Path.of("e2e-tests/frameworks"), folder);
    Files.writeString(folder.resolve("package.json"), "{\"type\": \"module\"}");
    List<NamedBytes> site = Packages.filesOf(Chromium.SITE);
    site.removeIf(file -> file.name().startsWith("assets/"));
    Path tarball = folder.resolve("halflight.tgz");
    Tarball.write(Path.of(""), site, "0.0.0", tarball);
    NpmPackage.unpack(tarball, folder.resolve("node_modules/halflight"));
    for (NpmPackage one : packages) {
      one.install(Path.of(System.getProperty("downloads")), folder);
    }
    return new FrameworkProject(folder);
  }

  /** Runs Node.js in the project, which must succeed, and returns what it printed. */
  String node(String... arguments) throws IOException {
    List<String> command = new ArrayList<>(List.of("node"));
    command.addAll(List.of(arguments));
    Process node =
        new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true).start();
    String output = new String(node.getInputStream().readAllBytes(), UTF_8);
    assertEquals(0, node.onExit().join().exitValue(), output);
    return output.strip();
  }
}

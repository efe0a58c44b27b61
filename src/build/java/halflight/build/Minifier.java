package halflight.build;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;

/** Shrinks a module with Terser, run by the Node.js that came with npm. It saves a tenth. */
final class Minifier {
  private static final NpmPackage TERSER =
      new NpmPackage(
          "terser", "5.51.4", "b897695d2a82b656e0800761da835806e841a66b3c6a4d2aabc37cba2f2fc0dc");

  /** Run as a plain script, Terser's bundle needs none of its dependencies. */
  private static final String RUNNER =
      """
      const fs = require('fs'), [terser, file] = process.argv.slice(2);
      require('vm').runInThisContext(fs.readFileSync(terser, 'utf8'));
      const compress = {passes: 3, pure_getters: true, keep_fargs: false, hoist_funs: true};
      // These two save a few bytes of text, but cost more once it is gzipped.
      Object.assign(compress, {loops: false, lhs_constants: false});
      const options = {module: true, ecma: 2022, compress, format: {comments: /@vite-ignore/}};
      Terser.minify(fs.readFileSync(file, 'utf8'), options).then(r => fs.writeFileSync(file, r.code));
      """;

  private final Path terser;
  private final Path runner;

  Minifier(Path downloads, Path scratch) throws IOException {
    terser =
        Files.write(scratch.resolve("terser.cjs"), TERSER.read(downloads, "dist/bundle.min.js"));
    runner = Files.writeString(scratch.resolve("minify.cjs"), RUNNER);
  }

  /** Rewrites the files in place, side by side. */
  void shrink(Path site, Scripts modules) throws IOException {
    Map<Path, Process> running = new LinkedHashMap<>();
    for (String name : modules.bodies().keySet()) {
      Path module = site.resolve(name);
      running.put(module, start(module));
    }
    for (Map.Entry<Path, Process> terser : running.entrySet()) {
      if (terser.getValue().onExit().join().exitValue() != 0) {
        throw new IOException("Terser could not minify " + terser.getKey());
      }
    }
  }

  private Process start(Path module) throws IOException {
    return new ProcessBuilder("node", runner.toString(), terser.toString(), module.toString())
        .inheritIO()
        .start();
  }
}

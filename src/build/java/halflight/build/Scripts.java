package halflight.build;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;

/**
 * Turns what TeaVM compiled into the site's modules. Beside the viewer and the studio, every script
 * is one that is fetched when it is needed, and exports its main class's {@code work}.
 */
final class Scripts {
  static final String VIEWER = "halflight.js";

  private final Path shells;

  /** By their names in the site. */
  private final Map<String, String> bodies = new TreeMap<>();

  /** {@code bundled} is the JSON that the element's shell reads. */
  Scripts(Path project, Path compiled, String bundled) throws IOException {
    shells = project.resolve("src/main/js");
    for (Path file : Folders.filesUnder(compiled)) {
      String name = file.getFileName().toString();
      if (name.equals("viewer.js")) {
        add(
            VIEWER,
            Files.readString(file),
            "const bundled=" + bundled + ";\n" + shell("element.js"));
      } else if (name.equals("studio.js")) {
        add(name, Files.readString(file), shell("update.js") + "java.main();\n");
      } else if (name.endsWith(".js")) {
        add(name, Files.readString(file), "export const work=java.work;\n");
      }
    }
  }

  Map<String, String> bodies() {
    return bodies;
  }

  void write(Path site, String stamp) throws IOException {
    for (Map.Entry<String, String> body : bodies.entrySet()) {
      String constants = "const STAMP=\"" + stamp + "\",NAME=\"" + body.getKey() + "\";\n";
      Files.writeString(site.resolve(body.getKey()), constants + body.getValue());
    }
  }

  /** What TeaVM's CommonJS module exports becomes the constant {@code java}. */
  private void add(String name, String compiled, String ending) throws IOException {
    String java = "const java={};(exports=>{" + compiled + "\n})(java);\n";
    bodies.put(name, shell("resolver.js").replace("export const", "const") + java + ending);
  }

  private String shell(String name) throws IOException {
    return Files.readString(shells.resolve(name));
  }
}

package halflight.build;

import halflight.export.Catalogue;
import halflight.export.model.Attribution;
import halflight.mesh.Model;
import halflight.mesh.PackedModel;
import halflight.mesh.Part;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.GZIPInputStream;

/** Writes what {@link Catalogue} reads. */
final class ExportCatalogue {
  private static final String MESH = ".mesh";

  private ExportCatalogue() {}

  static void write(Path project, Path site, Object maps) throws IOException {
    Map<String, Object> sections = new TreeMap<>();
    sections.put("sources", sources(project));
    sections.put("maps", maps);
    Map<String, Object> models = new TreeMap<>();
    Map<String, Object> hasRig = new TreeMap<>();
    models(site.resolve("assets"))
        .forEach(
            (name, model) -> {
              models.put(name, mapsByPart(model));
              hasRig.put(name, model.rig().length > 0);
            });
    sections.put("models", models);
    sections.put("hasRig", hasRig);
    Files.writeString(site.resolve(Catalogue.FILE), JvmJson.write(sections));
  }

  private static Map<String, String> sources(Path project) throws IOException {
    Map<String, String> sources = new TreeMap<>();
    for (String path : List.of("shaders", "exports", Attribution.SOURCE)) {
      for (Path file : Folders.filesUnder(project.resolve(path))) {
        sources.put(Folders.pathIn(project, file), Files.readString(file).replace("\r", ""));
      }
    }
    return sources;
  }

  private static Map<String, Model> models(Path assets) throws IOException {
    Map<String, Model> models = new TreeMap<>();
    for (Path file : Folders.filesUnder(assets)) {
      String name = file.getFileName().toString();
      if (name.endsWith(MESH)) {
        try (InputStream packed = new GZIPInputStream(Files.newInputStream(file))) {
          models.put(
              name.substring(0, name.length() - MESH.length()),
              new PackedModel(packed.readAllBytes()).model());
        }
      }
    }
    return models;
  }

  private static Map<String, Object> mapsByPart(Model model) {
    Map<String, Object> parts = new TreeMap<>();
    for (Part part : model.parts()) {
      Map<String, String> slots = new TreeMap<>();
      part.material().maps().forEach((slot, map) -> slots.put(slot, map.name()));
      parts.put(part.name(), slots);
    }
    return parts;
  }
}

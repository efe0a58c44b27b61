package halflight.export;

import halflight.json.Json;
import java.util.List;
import java.util.Map;

/** The build's {@code exports.json}: shader sources and templates, and which files the site has. */
public final class Catalogue {
  public static final String FILE = "exports.json";

  private final Map<String, Object> sections;

  public Catalogue(Object json) {
    sections = Json.object(json, FILE);
  }

  /** The text at a path such as {@code shaders/skin.glsl}. */
  public String source(String path) {
    return Json.text(entry("sources", path), path);
  }

  /** The paths in the site of a built-in map's sizes, smallest first. */
  public List<String> mapFiles(String name) {
    return texts(entry("maps", name), "assets/");
  }

  /** The built-in maps that a built-in model, or a piece of scenery, brings: by part, by slot. */
  public Map<String, Object> mapsOf(String model) {
    return Json.object(entry("models", model), model);
  }

  public boolean hasRig(String model) {
    return entry("hasRig", model).equals(true);
  }

  private Object entry(String section, String key) {
    Object entries = sections.getOrDefault(section, Json.NULL);
    return Json.object(entries, section).getOrDefault(key, Json.NULL);
  }

  private static List<String> texts(Object list, String prefix) {
    return Json.list(list, FILE).stream().map(item -> prefix + item).toList();
  }
}

package halflight.mesh.read;

import halflight.io.file.Limits;
import halflight.json.BadInputException;
import halflight.mesh.Bake;
import halflight.mesh.Mesh;
import halflight.mesh.Model;
import halflight.mesh.Part;
import halflight.scene.Material;
import halflight.scene.Texture;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Collects what a reader finds, and joins it into one model with a part for each material. */
final class ModelBuilder {
  /** A geometry at its places in the scene. */
  record Copies(Geometry geometry, List<Transform> places) {}

  /** A part so far. */
  static final class Draft {
    private final Material material;
    private final List<Copies> copies = new ArrayList<>();
    private String labels;
    private int indexCount;
    private boolean isMapped;

    private Draft(String name, Material material) {
      this.material = material;
      labels = name;
    }

    /** Notes the name of an object that wears it. The first few tell enough. */
    void label(String name) {
      labels += labels.length() < 200 ? "\n" + name : "";
    }
  }

  private final Map<String, Draft> drafts = new LinkedHashMap<>();
  private final List<String> warnings = new ArrayList<>();
  private int triangles;

  void warn(String warning) {
    if (warnings.size() < 100 && !warnings.contains(warning)) {
      warnings.add(warning);
    }
  }

  /** Puts a texture in its slot. An empty file stands for one that was not found. */
  void put(Map<String, Texture> maps, String slot, @Nullable Texture texture) {
    if (texture != null && texture.file().length == 0) {
      warnOfMissing(texture.name());
    } else if (texture != null) {
      maps.put(slot, texture);
    }
  }

  void warnOfMissing(String name) {
    warn("The texture " + name + " is missing");
  }

  Draft addPart(String name, Material material) {
    String base = name.isEmpty() ? "Material" : name;
    String unique = base;
    for (int n = drafts.size() + 1; drafts.containsKey(unique); n++) {
      unique = base + " " + n;
    }
    Draft draft = new Draft(name, material);
    drafts.put(unique, draft);
    return draft;
  }

  void add(Draft part, Geometry geometry, List<Transform> places) {
    int each = geometry.indices().length / 3;
    Limits.checkTriangles(triangles + (double) each * places.size());
    triangles += each * places.size();
    part.indexCount += 3 * each * places.size();
    part.isMapped |= geometry.uvSets() > 0;
    part.copies.add(new Copies(geometry, places));
  }

  Model build() {
    if (triangles == 0) {
      throw new BadInputException("it has no triangles");
    }
    List<Copies> all = new ArrayList<>();
    List<Part> parts = new ArrayList<>();
    int first = 0;
    for (Map.Entry<String, Draft> named : drafts.entrySet()) {
      Draft draft = named.getValue();
      if (!draft.isMapped && !draft.material.maps().isEmpty()) {
        warn(named.getKey() + " has no UVs, so it is drawn without its maps");
        for (String slot : draft.material.maps().keySet()) {
          draft.material.lose(slot);
        }
        draft.material.maps().clear();
      }
      all.addAll(draft.copies);
      parts.add(new Part(named.getKey(), first, draft.indexCount, draft.material, draft.labels));
      first += draft.indexCount;
    }
    MeshJoiner joiner = new MeshJoiner(all, first);
    Mesh mesh = joiner.join();
    return new Model(mesh, parts, Bake.NONE, joiner.size, triangles, warnings);
  }
}

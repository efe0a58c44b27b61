package halflight.export.shader;

import halflight.export.EngineMaterial;
import halflight.export.ExportSubject;
import halflight.export.text.SafeText;
import halflight.export.text.TemplateFields;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The name of a mesh's own material, and the Look's material that an engine puts in its place. */
public record MaterialBinding(String name, EngineMaterial surface) {
  /** By the names in the exported mesh, and by those in the user's own copy where they differ. */
  public static List<MaterialBinding> of(ExportSubject subject) {
    Map<String, MaterialBinding> bindings = new LinkedHashMap<>();
    for (EngineMaterial surface : subject.surfaces()) {
      String name = surface.mesh().materialName();
      bindings.put(name, new MaterialBinding(name, surface));
    }
    for (EngineMaterial surface : subject.surfaces()) {
      String name = surface.mesh().sourceMaterialName();
      if (!name.isEmpty()) {
        bindings.putIfAbsent(name, new MaterialBinding(name, surface));
      }
    }
    return List.copyOf(bindings.values());
  }

  /** For a template: {@code key}, the name as a JSON string; and {@code partId}. */
  public TemplateFields fields() {
    return new TemplateFields().put("key", SafeText.quoted(name)).put("partId", surface.partId());
  }
}

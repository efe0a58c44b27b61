package halflight.export.shader;

import halflight.export.EngineMaterial;
import halflight.export.ExportFile;
import halflight.export.MapUniform;
import halflight.export.RampUniform;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;

/** The shaders of an export. Materials that differ only in their values share one. */
public final class SharedShaders {
  /** Named after the first material that uses it. */
  public record Shader(int index, String path, String text) {}

  private final Map<String, Shader> byKey = new LinkedHashMap<>();
  private final Map<String, Shader> byMaterial = new LinkedHashMap<>();

  public SharedShaders(
      List<EngineMaterial> materials, String extension, Function<EngineMaterial, String> text) {
    for (EngineMaterial material : materials) {
      String path = "shaders/" + material.id() + extension;
      Shader shader =
          byKey.computeIfAbsent(
              key(material), unused -> new Shader(byKey.size(), path, text.apply(material)));
      byMaterial.put(material.id(), shader);
    }
  }

  /** All that a shader's code may depend on. */
  private static String key(EngineMaterial material) {
    StringBuilder key = new StringBuilder(material.shading().technique().params().name());
    key.append(material.passName() + material.pass().mode() + material.flags());
    for (MapUniform map : material.maps()) {
      key.append(" " + map.wrapU() + " " + map.wrapV() + map.isNearest() + map.uvSet());
    }
    for (RampUniform ramp : material.ramps()) {
      key.append(ramp.isStepped());
    }
    return key + material.mesh().shaderKey() + PassShader.scatterMm(material.shading());
  }

  public Shader of(EngineMaterial material) {
    return Objects.requireNonNull(byMaterial.get(material.id()));
  }

  public List<ExportFile> files() {
    return byKey.values().stream()
        .<ExportFile>map(shader -> new ExportFile.Text(shader.path, shader.text))
        .toList();
  }
}

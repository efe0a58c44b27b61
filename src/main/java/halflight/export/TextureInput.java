package halflight.export;

import halflight.export.text.TemplateFields;
import java.util.ArrayList;
import java.util.List;

/**
 * A map or a ramp's strip, for an engine that imports both alike.
 *
 * @param wrapU "repeat", "clamp" or "mirror"
 */
public record TextureInput(
    String name,
    String path,
    boolean isSrgb,
    boolean isRamp,
    boolean isData,
    boolean isNearest,
    String wrapU,
    String wrapV) {

  public static List<TextureInput> of(EngineMaterial material) {
    List<TextureInput> inputs = new ArrayList<>();
    for (MapUniform map : material.maps()) {
      inputs.add(
          new TextureInput(
              map.name(),
              map.image().path(),
              MapUniform.isSrgb(map.slot()),
              false,
              map.isData(),
              map.isNearest(),
              MapUniform.wrapName(map.wrapU()),
              MapUniform.wrapName(map.wrapV())));
    }
    for (RampUniform ramp : material.ramps()) {
      inputs.add(
          new TextureInput(ramp.name(), ramp.path(), true, true, false, false, "clamp", "clamp"));
    }
    return inputs;
  }

  public TemplateFields fields() {
    return new TemplateFields()
        .put("name", name)
        .put("path", path)
        .put("isSrgb", isSrgb)
        .put("isRamp", isRamp)
        .put("isData", isData)
        .put("hasMipmaps", !isRamp && !isData)
        .put("isNearest", isNearest)
        .put("wrapU", wrapU)
        .put("wrapV", wrapV);
  }
}

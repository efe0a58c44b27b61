package halflight.export;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A map or a ramp's strip, for an engine that imports both alike.
 *
 * @param wrapU "repeat", "clamp" or "mirror"
 * @param contentHash differs, as a rule, where the images do
 */
record TextureInput(
    String name,
    String path,
    boolean isSrgb,
    boolean isRamp,
    String wrapU,
    String wrapV,
    int contentHash) {

  static List<TextureInput> of(EngineMaterial material) {
    List<TextureInput> inputs = new ArrayList<>();
    for (MapUniform map : material.maps()) {
      inputs.add(
          new TextureInput(
              map.name(),
              map.image().path(),
              Images.isSrgb(map.slot()),
              false,
              MapUniform.wrapName(map.wrapU()),
              MapUniform.wrapName(map.wrapV()),
              Arrays.hashCode(map.image().bytes())));
    }
    for (RampUniform ramp : material.ramps()) {
      int hash = Arrays.hashCode(ramp.strip().light());
      inputs.add(new TextureInput(ramp.name(), ramp.path(), true, true, "clamp", "clamp", hash));
    }
    return inputs;
  }

  Fields fields() {
    return new Fields()
        .put("name", name)
        .put("path", path)
        .put("isSrgb", isSrgb)
        .put("isRamp", isRamp)
        .put("wrapU", wrapU)
        .put("wrapV", wrapV);
  }
}

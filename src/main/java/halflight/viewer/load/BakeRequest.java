package halflight.viewer.load;

import halflight.look.Maps;
import halflight.look.PartShading;
import halflight.look.param.MapSource;
import halflight.mesh.Model;
import halflight.mesh.Part;
import halflight.viewer.worker.ModelData;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.file.Blob;

/**
 * A model as a Look has rays meet it: without its hidden parts, and cut out by the Look's alpha.
 */
final class BakeRequest {
  /** A finer change of a cutoff does not show in a bake. */
  private static final int CUTOFF_STEPS = 20;

  final ModelLoad load;
  final Model model;

  private final List<Part> parts = new ArrayList<>();
  private final JSArray<JSObject> alphas = new JSArray<>();
  private final StringBuilder settings = new StringBuilder();
  private final List<ImageLoad> images = new ArrayList<>();
  private boolean cutsDifferently;

  BakeRequest(ModelLoad load, Model model) {
    this.load = load;
    this.model = model;
  }

  /** Adds a visible part. {@code files} has the images in its slots. */
  void add(Part own, Part shown, PartShading shading, Map<String, ImageLoad> files) {
    float cutoff = shown.material().alphaCutoff();
    boolean hasOpacity = files.containsKey(Maps.OPACITY.name());
    MapSource source = shading.maps().get(hasOpacity ? Maps.OPACITY : Maps.COLOR);
    ImageLoad image =
        cutoff == 0 ? null : files.get(hasOpacity ? Maps.OPACITY.name() : Maps.COLOR.name());
    String channel = !hasOpacity ? "a" : source.channel().isEmpty() ? "g" : source.channel();
    boolean invert = hasOpacity && source.invert();
    parts.add(shown);
    alphas.push(alpha(image == null ? null : image.encoded, channel, invert));
    settings.append(own.firstIndex()).append(' ');
    // A built-in's bake is finer than one made here, and suits any leaves.
    boolean hasOtherImage =
        hasOpacity || (load.source != null && !source.file().equals(Maps.FROM_MODEL));
    if (cutoff != own.material().alphaCutoff() || (cutoff > 0 && hasOtherImage)) {
      cutsDifferently = true;
      settings.append(
          channel + invert + (int) Math.ceil(CUTOFF_STEPS * cutoff) + (image == null ? ";" : ","));
      if (image != null) {
        images.add(image);
      }
    }
  }

  /** Whether the model's own bake would be wrong. */
  boolean isNeeded() {
    return !parts.isEmpty() && (cutsDifferently || parts.size() < model.parts().size());
  }

  @SuppressWarnings("ReferenceEquality") // A load is known by its identity.
  boolean bakesAs(BakeRequest other) {
    boolean isSame = load == other.load && settings.toString().equals(other.settings.toString());
    for (int i = 0; isSame && i < images.size(); i++) {
      isSame = images.get(i) == other.images.get(i);
    }
    return isSame;
  }

  /** For {@code BakeMain}. */
  JSObject message() {
    return message(ModelData.of(model.withParts(parts)), alphas);
  }

  @JSBody(
      params = {"model", "alphas"},
      script = "return {model: model, alphas: alphas};")
  private static native JSObject message(JSObject model, JSObject alphas);

  @JSBody(
      params = {"file", "channel", "invert"},
      script = "return {file: file, channel: channel, invert: invert};")
  private static native JSObject alpha(@Nullable Blob file, String channel, boolean invert);
}

package halflight.shading;

import halflight.look.technique.Layer;
import halflight.look.technique.Plain;
import halflight.look.technique.Technique;
import halflight.scene.Material;

/**
 * What shades a part besides its technique: {@code plain} under a mask, and the glTF extensions
 * that {@code plain} has. A part with none of these compiles none of them.
 */
public record MaterialModel(
    boolean isMasked, boolean hasExtensions, boolean hasSheen, boolean hasClearcoat) {
  public static final MaterialModel TECHNIQUE_ONLY = new MaterialModel(false, false, false, false);

  /** Its file under {@code shaders/}, for a part that {@link #hasPlainLayers}. */
  public static final String WITH_PLAIN = "pass/with-plain.glsl";

  public static MaterialModel of(Technique technique, Material material, boolean hasMask) {
    boolean isPlain = technique instanceof Plain;
    boolean isMasked = hasMask && takesMask(technique);
    Material.Extras extras = material.extras();
    return extras.extensions().length > 0 && (isMasked || (isPlain && !extras.isUnlit()))
        ? new MaterialModel(isMasked, true, extras.hasSheen(), extras.hasClearcoat())
        : new MaterialModel(isMasked, false, false, false);
  }

  public static boolean takesMask(Technique technique) {
    return !(technique instanceof Plain) && !technique.isEquirectangular();
  }

  public boolean hasPlainLayers() {
    return isMasked || hasExtensions;
  }

  /** The text of the include {@code "material-model"}. */
  public String glsl(String shownLayer) {
    if (!hasPlainLayers()) {
      return "#include \"pass/technique-only.glsl\"\n";
    }
    StringBuilder text = new StringBuilder(Declarations.flag("has_sheen", hasSheen));
    for (Layer layer : new Plain().layers()) {
      text.append(Declarations.flag("plain_shows_" + layer.name(), layer.isShownIn(shownLayer)));
    }
    return text
        + ("Plain plainOf(Tuning t) { return t." + (isMasked ? "masked" : "params") + "; }\n")
        + ("Extensions extensionsOf(Tuning t) { return "
            + (hasExtensions ? "t.extensions" : "noExtensions()")
            + "; }\n")
        + ("#include \"" + WITH_PLAIN + "\"\n");
  }

  /**
   * The text of the include {@code "more-tuning"}: further members of the struct {@code Tuning}.
   */
  public static String tuning(boolean hasMasked, boolean hasExtensions) {
    return (hasMasked ? "  Plain masked;\n" : "")
        + (hasExtensions ? "  Extensions extensions;\n" : "");
  }
}

package halflight.io.image;

import halflight.io.file.FilePaths;
import halflight.scene.Texture;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Puts the maps of a format that has an image to each input into glTF's channels. */
public final class SeparateMaps {
  /** A grey that has been through JPEG stays within this of neutral. */
  private static final int GREY_SPREAD = 24;

  /**
   * An opacity map has an alpha of its own, or else is grey. A coloured image with no alpha is
   * opaque: Maya connects an image's alpha there, whether it has one or not.
   */
  private static final class AlphaOrGrey implements Pixels.Mixer {
    @Override
    public int mix(int texel, int mask) {
      return withAlpha(texel, mask);
    }

    @Override
    public Pixels.Mixer suitedTo(Pixels mask) {
      byte[] rgba = mask.rgba();
      int colored = 0;
      for (int at = 0; at < rgba.length; at += 4) {
        if (rgba[at + 3] != -1) {
          return this;
        }
        colored += isGrey(rgba, at) ? 0 : 1;
      }
      return colored > rgba.length / 8 ? this : (texel, grey) -> withAlpha(texel, grey << 16);
    }
  }

  private SeparateMaps() {}

  /** Unless the opacity map {@code mayBeGrey}, only its alpha counts. */
  public static @Nullable Texture colorAndOpacity(
      TextureConverter converter,
      @Nullable Texture color,
      @Nullable Texture opacity,
      boolean mayBeGrey) {
    if (opacity == null || (color != null && color.name().equals(opacity.name()))) {
      return color;
    }
    return converter.mix(
        "colour and opacity",
        color,
        opacity,
        mayBeGrey ? new AlphaOrGrey() : SeparateMaps::withAlpha);
  }

  /**
   * A grey roughness map will do as it is, unless its blue would be taken for metalness.
   *
   * @param isGloss whether white is smooth
   * @param isMetallic whether the material has a metallic factor
   */
  public static @Nullable Texture roughnessAndMetal(
      TextureConverter converter,
      @Nullable Texture roughness,
      boolean isGloss,
      @Nullable Texture metal,
      boolean isMetallic) {
    int inversion = isGloss && roughness != null ? 0xff00 : 0;
    if (inversion == 0 && metal == null && !isMetallic) {
      return roughness;
    }
    return converter.mix(
        inversion == 0 ? "roughness and metal" : "gloss and metal",
        roughness,
        metal,
        (first, second) -> 0xff0000ff | ((first & 0xff00) ^ inversion) | (second & 0xff0000));
  }

  private static int withAlpha(int texel, int mask) {
    return (texel & 0xffffff) | (mask & 0xff000000);
  }

  static boolean isGrey(byte[] rgba, int at) {
    int green = rgba[at + 1] & 255;
    return Math.abs((rgba[at] & 255) - green) + Math.abs((rgba[at + 2] & 255) - green)
        <= GREY_SPREAD;
  }

  /** Whether a file's own name has one of these in it, in any letter case. */
  public static boolean isNamed(String path, String... marks) {
    String name = FilePaths.lastName(path).toLowerCase(Locale.ROOT);
    for (String mark : marks) {
      if (name.contains(mark)) {
        return true;
      }
    }
    return false;
  }
}

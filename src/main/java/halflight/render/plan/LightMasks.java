package halflight.render.plan;

import halflight.look.Light;
import halflight.look.Look;
import halflight.shading.Declarations;
import java.util.List;

/**
 * The properties of a Look's lights that programs are specialised by.
 *
 * @param local a bit for each light that is a point or a spot
 * @param shadow a bit for each light that casts shadows
 * @param sun the light that is the panorama's sun; −1 for none
 */
public record LightMasks(int count, int local, int shadow, int sun) {
  public static final LightMasks NONE = new LightMasks(0, 0, 0, -1);

  static LightMasks of(List<Light> lights) {
    int local = 0;
    int shadow = 0;
    int sun = -1;
    for (int i = 0; i < lights.size(); i++) {
      local |= lights.get(i).isLocal ? 1 << i : 0;
      shadow |= lights.get(i).castsShadow ? 1 << i : 0;
      sun = sun < 0 && lights.get(i).isFromPanorama ? i : sun;
    }
    return new LightMasks(lights.size(), local, shadow, sun);
  }

  /** The layer of the shadow maps that a light has, if it casts. */
  public int shadowLayer(int light) {
    int layer = 0;
    for (int i = 0; i < light; i++) {
      layer += (shadow >> i) & 1;
    }
    return layer;
  }

  /** The constants of {@code host/lights.glsl}. */
  String glsl() {
    int shadowEnd = 0;
    while (shadow >> shadowEnd != 0) {
      shadowEnd++;
    }
    return (local == 0 ? "" : "#include \"" + Look.LAMP_SHADER + "\"\n")
        + Declarations.constant("light_count", count)
        + Declarations.constant("local_mask", local)
        + Declarations.constant("shadow_mask", shadow)
        + Declarations.constant("panorama_sun", sun)
        + Declarations.constant("shadow_end", shadowEnd);
  }
}

package halflight.e2e.support;

import halflight.look.Look;
import halflight.look.Quoted;
import halflight.shading.reference.SphereRenderer;
import java.util.List;
import java.util.Map;

/** Small Looks for tests, written as JSON in single quotes. */
public final class Looks {
  /**
   * For {@link Glb#card}, served as {@code card.glb}. Lit from the front, it shows its own colour.
   */
  public static final Look CARD =
      of(
          """
          {'model': 'card.glb', 'technique': 'plain', 'camera': {'distance': 5},
           'lights': [{'azimuth': 0, 'elevation': 0, 'shadow': false}],
           'display': {'layer': 'diffuse', 'toneMap': 'none'}}""");

  private Looks() {}

  /** Each is laid over those before it. The first is laid over the defaults. */
  public static Look of(String... layers) {
    return over(Look.DEFAULT, layers);
  }

  public static Look over(Look first, String... layers) {
    Look look = first;
    for (String layer : layers) {
      look = look.overlaidWith(Quoted.json(layer));
    }
    return look;
  }

  public static Image drawnByReference(Look look, double seconds, int side) {
    SphereRenderer reference = new SphereRenderer(look, seconds);
    return Image.paint(side, side, (x, y) -> reference.argb(x, y, side));
  }

  /** In its own pose, without shadows, environment, scenery or bloom, on black. */
  public static Look bare(Look preset) {
    Look look =
        preset
            .with("scenery", List.of())
            .with("animation", Map.of())
            .with("environment", Map.of())
            .with("display.ambient", 0.0)
            .with("display.bloom", 0.0)
            .with("backdrop", Map.of("type", "color", "color", "#000000"));
    for (int i = 0; i < look.lights().size(); i++) {
      look = look.with("lights." + i + ".shadow", false);
    }
    return look;
  }
}

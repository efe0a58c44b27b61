package halflight.studio.state.edit;

import halflight.look.Look;
import halflight.look.Placement;
import halflight.look.param.NumberParam;
import halflight.look.param.Values;
import halflight.look.technique.Translucent;
import halflight.shading.reference.GlslBuiltins;
import halflight.shading.reference.MathGlsl;
import halflight.shading.reference.MediumGlsl;
import halflight.shading.reference.Vec3;
import java.util.List;

/** A medium that the panel offers. {@code docs/scattering.md} says where each comes from. */
public record NamedMedium(String name, String color, List<Double> freePathMm, double roughness) {
  public static final List<NamedMedium> ALL =
      List.of(
          new NamedMedium("marble", "#ebe6e0", List.of(0.46, 0.38, 0.33), 0.3),
          new NamedMedium("alabaster", "#f2e8d8", List.of(2.4, 2.0, 1.5), 0.28),
          new NamedMedium("wax", "#f3dcae", List.of(3.0, 2.0, 1.2), 0.36),
          new NamedMedium("jade", "#6cc08c", List.of(3.0, 6.0, 4.0), 0.16),
          new NamedMedium("soap", "#f0ccd0", List.of(1.6, 1.2, 1.1), 0.42),
          new NamedMedium("milk", "#f5f1e2", List.of(0.39, 0.31, 0.26), 0.08));

  /** In place of a name: no light scatters, or it does in a medium that has none. */
  public static final String NONE = "none";

  public static final String CUSTOM = "custom";

  /**
   * A model's height, as a multiple of how far light spreads: where that is lost, and where it
   * shows.
   */
  private static final double TOO_LARGE = 200;

  private static final double SUITABLE = 50;

  /** The name for a part's values. */
  public static String nameOf(Values values) {
    if (values.get(Translucent.VOLUME) == 0) {
      return NONE;
    }
    for (NamedMedium medium : ALL) {
      if (medium.color.equals(values.json(Translucent.COLOR))
          && medium.freePathMm.equals(values.json(Translucent.FREE_PATH_MM))) {
        return medium.name;
      }
    }
    return CUSTOM;
  }

  /** The Look with the medium of that name in one part, or in the whole. */
  public static Look choose(Look look, String part, String name) {
    Address section = Address.material(part).child(Translucent.PARAMS);
    Look chosen = section.child(Translucent.VOLUME).set(look, name.equals(NONE) ? 0.0 : 1.0);
    for (NamedMedium medium : ALL) {
      chosen = medium.name.equals(name) ? medium.applyTo(chosen, section) : chosen;
    }
    return chosen;
  }

  /** A height in mm at which a part's medium shows; 0 if it shows already, or never could. */
  public static double suitableHeight(Look look, String part) {
    Values values = Address.shading(look, part).values();
    Vec3 decay =
        MediumGlsl.mediumDecay(MediumGlsl.mediumColor(GlslBuiltins.rgb(values, Translucent.COLOR)));
    // Light spreads further than a free path, and little of it as far as it takes to fade. This is
    // the geometric mean of the two.
    double spread =
        MathGlsl.largest(Vec3.of(values.get(Translucent.FREE_PATH_MM)).over(decay.map(Math::sqrt)));
    double height = SUITABLE * spread;
    boolean isLost = look.get(Look.PLACEMENT).get(Placement.HEIGHT_MM) > TOO_LARGE * spread;
    if (values.get(Translucent.VOLUME) == 0 || !isLost || height < Placement.HEIGHT_MM.min()) {
      return 0;
    }
    double step = height < 20 ? 1 : height < 200 ? 10 : 50;
    return step * Math.floor(height / step);
  }

  /** The article's glow is turned off, since it would count the same light again. */
  private Look applyTo(Look look, Address section) {
    Look next = section.child(Translucent.COLOR).set(look, color);
    next = section.child(Translucent.FREE_PATH_MM).set(next, List.copyOf(freePathMm));
    next = section.child(Translucent.ROUGHNESS).set(next, roughness);
    for (NumberParam glow :
        List.of(
            Translucent.SCALE,
            Translucent.POINT_GLOW,
            Translucent.AMBIENT_GLOW,
            Translucent.THIN_BODY)) {
      next = section.child(glow).set(next, 0.0);
    }
    return next;
  }
}

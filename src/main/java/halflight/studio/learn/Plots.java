package halflight.studio.learn;

import halflight.look.param.NumberParam;
import halflight.look.param.Values;
import halflight.look.technique.Planet;
import halflight.look.technique.Skin;
import halflight.look.technique.Translucent;
import halflight.shading.reference.AlienGlsl;
import halflight.shading.reference.GlowGlsl;
import halflight.shading.reference.IncidentLight;
import halflight.shading.reference.PlanetGlsl;
import halflight.shading.reference.SkinGlsl;
import halflight.shading.reference.Surface;
import halflight.shading.reference.TranslucentGlsl;
import halflight.shading.reference.Vec3;
import halflight.studio.learn.Plot.Axis;
import halflight.studio.learn.Plot.Curve;
import halflight.studio.state.edit.Trees;
import java.util.List;
import java.util.Map;

/** Each technique's plots. Every curve calls the shader's Java twin, on a white surface. */
public final class Plots {
  static final Map<String, List<Plot>> ALL =
      Map.of(
          "skin", List.of(ramp(), crossFade(), glancing()),
          "alien", List.of(coat()),
          "translucent", List.of(glowMask(), thinness()),
          "planet", List.of(rim()));

  private Plots() {}

  /** A technique need not have any. */
  public static List<Plot> of(String technique) {
    return ALL.getOrDefault(technique, List.of());
  }

  private static Plot ramp() {
    return new Plot(
        "The ramp, blended over Lambert",
        Axis.COSINE,
        List.of("rampBlend"),
        List.of(
            new Curve("Lambert", "dashed", (cosine, values) -> Math.max(cosine, 0)),
            new Curve("Red", "red", (cosine, values) -> diffuse(cosine, values).x()),
            new Curve("Green", "green", (cosine, values) -> diffuse(cosine, values).y()),
            new Curve("Blue", "blue", (cosine, values) -> diffuse(cosine, values).z())));
  }

  private static Plot crossFade() {
    return new Plot(
        "The highlights' cross-fade",
        Axis.PHASE,
        List.of("fadeStart", "fadeEnd"),
        List.of(
            new Curve("Flat", "amber", (phase, values) -> 1 - glancingShare(phase, values)),
            new Curve("Glancing", "blue", Plots::glancingShare)));
  }

  private static Plot glancing() {
    return new Plot(
        "Fresnel curves of the glancing highlight",
        Axis.PHASE,
        List.of("brightnessPower", "tintPower", "widthPower"),
        List.of(
            fresnel("Brightness", "amber", Skin.BRIGHTNESS_POWER),
            fresnel("Tint", "blue", Skin.TINT_POWER),
            fresnel("Width", "dashed", Skin.WIDTH_POWER)));
  }

  private static Plot coat() {
    return new Plot(
        "Fresnel curve of the coat",
        Axis.VIEW,
        List.of("ior", "fresnelPower", "clearCoat"),
        List.of(
            new Curve(
                "Coat",
                "blue",
                (view, values) -> AlienGlsl.alienCoatWeight(surfaceSeenAt(view), values)),
            new Curve(
                "Skin beneath",
                "green",
                (view, values) -> AlienGlsl.alienBodyWeight(surfaceSeenAt(view), values))));
  }

  private static Plot glowMask() {
    Plot.Formula mask =
        (phase, values) ->
            GlowGlsl.glowMask(directionAt(0), directionAt(phase), values.get(Translucent.POWER));
    return new Plot(
        "The glow's mask", Axis.PHASE, List.of("power"), List.of(new Curve("Mask", "amber", mask)));
  }

  private static Plot thinness() {
    Plot.Formula fresnel =
        (view, values) ->
            TranslucentGlsl.translucentThinness(surfaceSeenAt(view), asFresnel(values));
    return new Plot(
        "Fresnel curve, when it is the thinness",
        Axis.VIEW,
        List.of("thinness", "fresnelPower"),
        List.of(new Curve("Glow that gets through", "green", fresnel)));
  }

  private static Plot rim() {
    return new Plot(
        "Fresnel curve of the air",
        Axis.VIEW,
        List.of("rimPower"),
        List.of(new Curve("Opacity", "blue", Plots::shellOpacity)));
  }

  private static Vec3 diffuse(double cosine, Values values) {
    IncidentLight light = lightAt(Math.toDegrees(Math.acos(cosine)));
    return SkinGlsl.skinBase(surfaceSeenAt(0), light, values)
        .plus(SkinGlsl.skinRamped(surfaceSeenAt(0), light, values));
  }

  private static double shellOpacity(double view, Values values) {
    return PlanetGlsl.planetRim(surfaceSeenAt(view), values.get(Planet.SHELL_SCALE), values);
  }

  private static double glancingShare(double phase, Values values) {
    return SkinGlsl.skinCrossFade(directionAt(phase).z(), values);
  }

  private static Curve fresnel(String name, String cssClass, NumberParam power) {
    return new Curve(
        name,
        cssClass,
        (phase, values) ->
            SkinGlsl.skinFresnel(surfaceSeenAt(0), lightAt(phase), values.get(power)));
  }

  private static Values asFresnel(Values values) {
    return new Values(Trees.put(values.json(), List.of(Translucent.THINNESS.name()), "fresnel"));
  }

  private static Surface surfaceSeenAt(double degreesFromNormal) {
    Surface surface = new Surface();
    surface.V = directionAt(degreesFromNormal);
    return surface;
  }

  private static IncidentLight lightAt(double degreesFromNormal) {
    IncidentLight light = new IncidentLight();
    light.L = directionAt(degreesFromNormal);
    return light;
  }

  /** From the normal of a new {@link Surface}, which is +Z. */
  private static Vec3 directionAt(double degrees) {
    return new Vec3(Math.sin(Math.toRadians(degrees)), 0, Math.cos(Math.toRadians(degrees)));
  }
}

package halflight.studio.state;

import halflight.json.Json;
import halflight.look.Backdrop;
import halflight.look.Camera;
import halflight.look.Display;
import halflight.look.Environment;
import halflight.look.Light;
import halflight.look.Look;
import halflight.look.SurfaceSettings;
import halflight.look.param.Param;
import halflight.look.technique.Skin;
import halflight.look.technique.Translucent;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Gives a figure or a plant the settings that suit it, but for what the user has changed. */
final class SubjectSetup {
  private static final List<String> LIGHTING =
      List.of("lights", "environment", "display", "backdrop", "surface");

  /**
   * The presets set these for the scanned head's map, which is too red, and for its dim rim light.
   */
  private static final List<Param> FOR_THE_SCAN = List.of(Skin.SATURATION, Skin.RIM_STRENGTH);

  /** From further round, the key light would leave the near cheek dark. */
  private static final double CAMERA_AZIMUTH = -20;

  private SubjectSetup() {}

  /**
   * @param baseline tells which values are the user's own
   * @param setup the partial Look that the element suggests; empty for any other model
   */
  static Look apply(Look look, Look baseline, Map<String, Object> setup) {
    if (setup.isEmpty()) {
      return look;
    }
    Look suited = look;
    if ((isFlesh(look) || isLeaves(look)) && isLitAsPreset(look, baseline)) {
      Map<String, Object> lighting = new LinkedHashMap<>(setup);
      lighting.keySet().retainAll(LIGHTING);
      for (Param section : List.of(Look.BACKDROP, SurfaceSettings.PARAMS)) {
        if (!look.values().json(section).equals(baseline.values().json(section))) {
          lighting.remove(section.name());
        }
      }
      double azimuth = Math.max(look.get(Look.CAMERA).get(Camera.AZIMUTH), CAMERA_AZIMUTH);
      suited = look.overlaidWith(lighting).with("camera.azimuth", azimuth);
    }
    Object leaves = setup.get(Translucent.PARAMS.name());
    if (leaves == null) {
      return asFigure(suited, baseline, Json.object(setup.getOrDefault("skin", Map.of()), "skin"));
    }
    // A plant is not shown as flesh. Any other technique stays.
    return isFlesh(look)
        ? suited.with("technique", "translucent").with("translucent", leaves)
        : suited;
  }

  private static Look asFigure(Look look, Look baseline, Map<String, Object> skin) {
    Look figure = look;
    for (Param param : Skin.PARAMS.members()) {
      Object value = look.get(Skin.PARAMS).json(param);
      Object unchosen =
          FOR_THE_SCAN.contains(param) ? baseline.get(Skin.PARAMS).json(param) : param.fallback();
      Object suggested = skin.get(param.name());
      if (suggested != null && value.equals(unchosen)) {
        figure = figure.with("skin." + param.name(), suggested);
      }
    }
    return isLeaves(look) ? figure.with("technique", "skin").with("wind.strength", 0.0) : figure;
  }

  private static boolean isLitAsPreset(Look look, Look baseline) {
    double ambient = look.get(Look.DISPLAY).get(Display.AMBIENT);
    return ambient > 0
        && ambient == baseline.get(Look.DISPLAY).get(Display.AMBIENT)
        && !look.lights().isEmpty()
        && look.lights().get(0).is(Light.TYPE, "directional")
        && look.values().json(Look.LIGHTS).equals(baseline.values().json(Look.LIGHTS))
        && look.values().json(Look.ENVIRONMENT).equals(baseline.values().json(Look.ENVIRONMENT))
        && look.get(Look.ENVIRONMENT).is(Environment.TYPE, "studio")
        && !look.get(Look.BACKDROP).is(Backdrop.TYPE, "environment")
        && !look.hasPanorama();
  }

  private static boolean isLeaves(Look look) {
    return look.values().is(Look.TECHNIQUE, "translucent")
        && !look.get(Translucent.PARAMS).is(Translucent.NORMALS, "flip");
  }

  private static boolean isFlesh(Look look) {
    return List.of("skin", "alien").contains(look.values().get(Look.TECHNIQUE));
  }
}

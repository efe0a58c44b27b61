package halflight.studio.state;

import halflight.look.Backdrop;
import halflight.look.Camera;
import halflight.look.Display;
import halflight.look.Environment;
import halflight.look.Light;
import halflight.look.Look;
import halflight.look.technique.Skin;
import halflight.look.technique.Translucent;
import java.util.List;
import java.util.Map;

/** Suits a Look to a new model that has been recognised as a figure or as a plant. */
final class SubjectSetup {
  /** Translucency for leaves that keep their own colour, under any lights. */
  private static final Map<String, Object> LEAVES =
      Map.of(
          "normals",
          "keep",
          "specular",
          0.08,
          "wrap",
          0.6,
          "interiorColor",
          "#9cb840",
          "scale",
          0.2,
          "lightTint",
          0.3,
          "glowTexture",
          1.0,
          "shadowAmount",
          0.8,
          "ambientGlow",
          0.08);

  /** A bright room, with the softbox on the side that the presets' key light leaves dark. */
  private static final Map<String, Object> ROOM =
      Map.of(
          "rotation",
          -100.0,
          "zenith",
          "#767676",
          "horizon",
          "#6a6662",
          "ground",
          "#665c52",
          "softbox",
          2.6,
          "strips",
          1.0);

  private static final double ROOM_AMBIENT = 1.55;

  /** The key light gets under a fringe, and lights both eyes. */
  private static final double KEY_AZIMUTH = 22;

  private static final double KEY_ELEVATION = 22;

  /** Neutral under the skin's ramp. The presets' yellower key makes painted skin sallow. */
  private static final String KEY_COLOR = "#fff8f4";

  /** The presets' strong, blue rim light turns brown hair lilac, and outlines cloth in white. */
  private static final String RIM_COLOR = "#fff2ec";

  private static final double RIM_INTENSITY = 1.3;

  private static final double CAMERA_AZIMUTH = -20;

  private SubjectSetup() {}

  /** {@code baseline} tells which values are the user's own, which stay. */
  static Look apply(Look look, Look baseline, String subject) {
    if (subject.isEmpty()) {
      return look;
    }
    boolean isRelit = isFlesh(look) && isLitAsPreset(look, baseline);
    Look suited = isRelit ? inBrightRoom(look) : look;
    // The presets take colour out of the scanned head's map, which is too red. This is another map.
    double saturation = look.get(Skin.PARAMS).get(Skin.SATURATION);
    if (saturation == baseline.get(Skin.PARAMS).get(Skin.SATURATION)) {
      suited = suited.with("skin.saturation", 1.0);
    }
    return withTechnique(suited, subject);
  }

  /** A plant is not shown as flesh, nor a figure as leaves. Any other technique stays. */
  private static Look withTechnique(Look look, String subject) {
    if (subject.equals("plant") && isFlesh(look)) {
      return look.with("technique", "translucent").with("translucent", LEAVES);
    }
    boolean isLeaves =
        look.values().is(Look.TECHNIQUE, "translucent")
            && !look.get(Translucent.PARAMS).is(Translucent.NORMALS, "flip");
    return subject.equals("figure") && isLeaves
        ? look.with("technique", "skin").with("wind.strength", 0.0)
        : look;
  }

  /** The presets light a bald head. Under hair, or in a crown of leaves, they leave too little. */
  private static Look inBrightRoom(Look look) {
    double azimuth = look.get(Look.CAMERA).get(Camera.AZIMUTH);
    Look lit = look;
    if (look.lights().size() == 2 && look.lights().get(1).get(Light.INTENSITY) > RIM_INTENSITY) {
      lit = lit.with("lights.1.color", RIM_COLOR).with("lights.1.intensity", RIM_INTENSITY);
    }
    return lit.with("environment", ROOM)
        .with("lights.0.azimuth", KEY_AZIMUTH)
        .with("lights.0.elevation", KEY_ELEVATION)
        .with("lights.0.intensity", 1.0)
        .with("lights.0.color", KEY_COLOR)
        .with("display.ambient", ROOM_AMBIENT)
        .with("camera.azimuth", Math.max(azimuth, CAMERA_AZIMUTH));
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

  private static boolean isFlesh(Look look) {
    return List.of("skin", "alien").contains(look.values().get(Look.TECHNIQUE));
  }
}

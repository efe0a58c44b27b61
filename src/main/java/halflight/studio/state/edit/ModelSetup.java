package halflight.studio.state.edit;

import static halflight.shading.reference.GlslBuiltins.dot;
import static halflight.shading.reference.GlslBuiltins.length;

import halflight.look.Camera;
import halflight.look.Display;
import halflight.look.Environment;
import halflight.look.Light;
import halflight.look.Look;
import halflight.look.Placement;
import halflight.look.Wind;
import halflight.look.param.ColorParam;
import halflight.look.param.Values;
import halflight.mesh.RealHeight;
import halflight.shading.reference.PlacedLight;
import halflight.shading.reference.Vec3;
import halflight.studio.text.Paths;
import java.util.List;

/** Stands a user's model upright, at its real height, facing the camera and in the light. */
public final class ModelSetup {
  private static final List<Double> ZERO = List.of(0.0, 0.0, 0.0);
  private static final List<Double> Z_UP = List.of(-90.0, 0.0, 0.0);

  /** Less light than this on the side that is seen reads as a model that did not load. */
  private static final double DIM = 0.25;

  private ModelSetup() {}

  /** A Look that was made for some other model, fitted to this one. Its material stays. */
  public static Look forNewModel(Look look, Vec3 size) {
    Look adjusted = look.with("placement.rotation", ZERO).with("vertexColor", "tint");
    boolean isPlanet = look.values().is(Look.TECHNIQUE, "planet");
    if (!isPlanet || !isRound(size)) {
      adjusted = adjusted.with("placement.spin", 0.0).with("placement.tilt", 0.0);
    }
    adjusted = facing(adjusted, size);
    if (isPlanet && !isRound(size)) {
      adjusted = indoors(adjusted);
    }
    return lit(withRealHeight(adjusted, size));
  }

  public static boolean isZUp(Look look) {
    return look.get(Look.PLACEMENT).json(Placement.ROTATION).equals(Z_UP);
  }

  /** Turned from Y up to Z up, or back. A height that the user has set stays. */
  public static Look turned(Look look, Vec3 size) {
    double before = realHeightMm(look, size);
    boolean isUsersHeight =
        before > 0 && before != look.get(Look.PLACEMENT).get(Placement.HEIGHT_MM);
    Look turned = look.with("placement.rotation", isZUp(look) ? ZERO : Z_UP);
    return facing(isUsersHeight ? turned : withRealHeight(turned, size), size);
  }

  /**
   * The model's height as its file gives it, or 0 if that is not plausible for the technique. glTF
   * and FBX come in metres. An OBJ, PLY or STL has no unit.
   */
  public static double realHeightMm(Look look, Vec3 size) {
    double height = isZUp(look) ? size.z() : size.y();
    boolean isUnitless = List.of("obj", "ply", "stl").contains(Paths.extension(look.model()));
    boolean isFlesh = List.of("skin", "alien").contains(look.values().get(Look.TECHNIQUE));
    // Only the wind suggests that a model with no unit is a tree.
    boolean mayBeTall = !isFlesh && (!isUnitless || look.get(Look.WIND).get(Wind.STRENGTH) > 0);
    return RealHeight.mm(height, isUnitless, mayBeTall);
  }

  private static Look withRealHeight(Look look, Vec3 size) {
    double mm = realHeightMm(look, size);
    return mm == 0 ? look : look.with("placement.heightMm", mm);
  }

  /** From about the front, through an ordinary lens; from higher up if the model lies flat. */
  private static Look facing(Look look, Vec3 size) {
    Values camera = look.get(Look.CAMERA);
    boolean isFlat = (isZUp(look) ? size.z() : size.y()) < 0.25 * length(size);
    double azimuth = Rigs.wrap(camera.get(Camera.AZIMUTH));
    double elevation = camera.get(Camera.ELEVATION);
    return look.with("camera.azimuth", Math.abs(azimuth) <= 45 ? azimuth : -25)
        .with("camera.elevation", isFlat ? 35 : elevation > 20 ? 10 : Math.max(elevation, 2))
        .with("camera.fov", Math.max(20, Math.min(40, camera.get(Camera.FOV))));
  }

  /** Air and a night side suit only a ball, so any other shape is shown as skin in the studio. */
  private static Look indoors(Look look) {
    Look room = look.with("technique", "skin").with("backdrop.stars", 0.0);
    if (!look.hasPanorama()) {
      room =
          room.with("environment", Environment.PARAMS.fallback())
              .with("backdrop", Look.BACKDROP.fallback())
              .with("backdrop.type", "gradient")
              .with("display.ambient", 0.4);
    }
    return Rigs.TWO_LIGHTS.placedFor(room).applyTo(room);
  }

  /** Spots are opened to cover the model, and a fill is added if its front is still dark. */
  private static Look lit(Look look) {
    Look lit = look;
    for (int i = 0; i < look.lights().size(); i++) {
      Values light = look.lights().get(i);
      if (light.is(Light.TYPE, "spot") && light.get(Light.DISTANCE) > 1) {
        double cone = 2.4 * Math.toDegrees(Math.asin(1 / light.get(Light.DISTANCE)));
        cone = Light.CONE.clamp(Math.max(Math.rint(cone), light.get(Light.CONE)));
        lit = Rigs.address(i).child(Light.CENTER).set(lit, ZERO);
        lit = Rigs.address(i).child(Light.CONE).set(lit, cone);
      }
    }
    boolean hasRoom = look.lights().size() < Look.MAX_LIGHTS;
    return hasRoom && frontLight(lit) < DIM ? Rigs.addFill(lit).applyTo(lit) : lit;
  }

  /** What white Lambert shows where it faces the camera. */
  static double frontLight(Look look) {
    Vec3 front = Vec3.of(new Camera(look.get(Look.CAMERA)).back);
    String horizon = (String) look.get(Look.ENVIRONMENT).json(Environment.HORIZON);
    Values display = look.get(Look.DISPLAY);
    double sum =
        display.get(Display.AMBIENT) * (look.hasPanorama() ? 0.5 : ColorParam.linear(horizon)[1]);
    for (Values lamp : look.lights()) {
      halflight.shading.reference.IncidentLight light =
          PlacedLight.of(lamp, 0).seenFrom(front.times(0.5));
      sum += light.color.y() * light.falloff * Math.max(dot(light.L, front), 0);
    }
    return sum * Math.pow(2, display.get(Display.EXPOSURE));
  }

  private static boolean isRound(Vec3 size) {
    return Math.min(size.x(), Math.min(size.y(), size.z())) > 0.55 * length(size);
  }
}

package halflight.studio.state.edit;

import static halflight.shading.reference.GlslBuiltins.clamp;
import static halflight.shading.reference.GlslBuiltins.dot;

import halflight.look.Camera;
import halflight.look.Look;
import halflight.look.param.Values;
import halflight.shading.reference.IncidentLight;
import halflight.shading.reference.PlacedLight;
import halflight.shading.reference.Vec3;
import halflight.studio.text.Numbers;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where on the ramp a point of the surface lies.
 *
 * @param light the index of the light that matters most there
 * @param position N·L for that light
 */
public record Incidence(int light, double position) {
  /** Null if no light reaches the point. */
  public static @Nullable Incidence at(Look look, double seconds, Vec3 point, Vec3 normal) {
    Incidence strongest = null;
    double most = 0;
    List<Values> lights = look.lights();
    for (int i = 0; i < lights.size(); i++) {
      IncidentLight light = PlacedLight.of(lights.get(i), seconds).seenFrom(point);
      double cosine = clamp(dot(normal, light.L), -1, 1);
      // Not the clamped cosine, which is zero on the night side: that side can be painted too.
      double facing = 1e-3 + Math.pow(1 + cosine, 3);
      double weight = facing * light.falloff * dot(light.color, Vec3.ONE);
      if (weight > most) {
        most = weight;
        strongest = new Incidence(i, Numbers.round(cosine, 3));
      }
    }
    return strongest;
  }

  /** In degrees, between the camera and a light as the middle of the picture sees them. */
  public static double phase(Look look, int light, double seconds) {
    Values view = look.get(Look.CAMERA);
    Vec3 target = Vec3.of(view.get(Camera.TARGET));
    Vec3 toLight = PlacedLight.of(look.lights().get(light), seconds).seenFrom(target).L;
    double cosine = dot(toLight, Vec3.of(new Camera(view).back));
    return Math.toDegrees(Math.acos(clamp(cosine, -1, 1)));
  }
}

package halflight.shading.reference;

import static halflight.shading.reference.FalloffGlsl.coneFalloff;
import static halflight.shading.reference.FalloffGlsl.distanceFalloff;
import static halflight.shading.reference.GlslBuiltins.dot;
import static halflight.shading.reference.GlslBuiltins.length;
import static halflight.shading.reference.GlslBuiltins.vec3;
import static halflight.shading.reference.MathGlsl.unit;

import halflight.look.Light;
import halflight.look.Look;
import halflight.look.param.Values;
import org.joml.Vector3f;

/**
 * A light of the Look at its position for the current time: the twin of {@code host/lights.glsl}.
 */
public record PlacedLight(Light light, Vec3 direction, Vec3 position, Vec3 color) {
  /** Used as the sun when there is no directional light. */
  static final PlacedLight NO_SUN =
      new PlacedLight(new Light(Look.DEFAULT.lights().get(0)), vec3(0, 1, 0), Vec3.ZERO, Vec3.ZERO);

  public static PlacedLight of(Values values, double seconds) {
    Light light = new Light(values);
    return new PlacedLight(
        light,
        Vec3.of(light.directionAt(seconds, new Vector3f())),
        Vec3.of(light.positionAt(seconds, new Vector3f())),
        Vec3.of(light.color));
  }

  public IncidentLight seenFrom(Vec3 point) {
    IncidentLight seen = new IncidentLight();
    seen.L = direction;
    seen.color = color;
    seen.radius = light.radius;
    if (light.isLocal) {
      Vec3 toLight = position.minus(point);
      seen.L = unit(toLight);
      seen.falloff =
          distanceFalloff(length(toLight), light.range)
              * coneFalloff(dot(seen.L, direction), light.coneOuter, light.coneInner);
      seen.isLocal = 1;
    }
    return seen;
  }
}

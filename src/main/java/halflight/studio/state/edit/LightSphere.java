package halflight.studio.state.edit;

import static halflight.shading.reference.GlslBuiltins.clamp;
import static halflight.shading.reference.GlslBuiltins.dot;
import static halflight.shading.reference.GlslBuiltins.length;
import static halflight.shading.reference.MathGlsl.unit;

import halflight.look.Camera;
import halflight.look.Environment;
import halflight.look.Light;
import halflight.look.Look;
import halflight.look.param.Values;
import halflight.shading.reference.PlacedLight;
import halflight.shading.reference.Vec3;
import halflight.studio.text.Numbers;
import java.util.List;

/**
 * The sphere that a light's handle slides on. For a lamp whose orbit is in view it is that orbit;
 * for a sun or a distant lamp it is the largest that fits the picture. Places in the picture are
 * from its middle, rightward and upward, in halves of its shorter side.
 */
public final class LightSphere {
  /** A place in the picture; {@code isBehind} on the half of the sphere that faces away. */
  public record Place(double x, double y, boolean isBehind) {}

  private static final double FIT = 0.8;

  private final int index;
  private final Look look;
  private final Values values;
  private final double azimuthNow;
  private final Vec3 direction;
  private final Camera camera;
  private final Vec3 eye;
  private final Vec3 center;
  private final double radius;

  public LightSphere(Look look, int index, double seconds) {
    this.look = look;
    this.index = index;
    values = look.lights().get(index);
    Light light = new Light(values);
    azimuthNow = light.azimuthAt(seconds);
    direction = PlacedLight.of(values, seconds).direction();
    Values view = look.get(Look.CAMERA);
    camera = new Camera(view);
    eye = Vec3.of(camera.eye);
    Vec3 target = Vec3.of(view.get(Camera.TARGET));
    Vec3 orbited = Vec3.of(values.get(Light.CENTER));
    double fitted = view.get(Camera.DISTANCE) * Math.sin(Math.atan(FIT * camera.halfSide));
    double distance = values.get(Light.DISTANCE);
    boolean isInView =
        light.isLocal
            && distance > 0.1 * fitted
            && distance + length(orbited.minus(target)) <= fitted;
    center = isInView ? orbited : target;
    radius = isInView ? distance : fitted;
  }

  public Place handle() {

    Vec3 point = center.plus(direction.times(radius));
    return project(point, dot(direction, eye.minus(point)) < 0);
  }

  public Place middle() {
    return project(center, false);
  }

  /** The radius of the sphere's outline in the picture. */
  public double outline() {
    return Math.tan(Math.asin(radius / length(eye.minus(center)))) / camera.halfSide;
  }

  /** Moves the light so that its handle is at a place, or as near to it as the outline allows. */
  public Change moveTo(Place place) {
    Vec3 across = Vec3.of(camera.right).times(place.x).plus(Vec3.of(camera.up).times(place.y));
    Vec3 ray = unit(across.times(camera.halfSide).minus(Vec3.of(camera.back)));
    Vec3 nearest = eye.plus(ray.times(dot(center.minus(eye), ray))).minus(center);
    double halfChord = Math.sqrt(Math.max(0, radius * radius - dot(nearest, nearest)));
    Vec3 outward = unit(nearest.plus(ray.times(place.isBehind ? halfChord : -halfChord)));
    double azimuth = Math.toDegrees(Math.atan2(outward.x(), outward.z()));
    double elevation = Math.toDegrees(Math.asin(clamp(outward.y(), -1, 1)));
    return turn(azimuth - azimuthNow, elevation - values.get(Light.ELEVATION));
  }

  /**
   * Turns the light by so many degrees, wherever its orbit has taken it. A panorama turns with its
   * sun.
   */
  public Change turn(double across, double up) {
    if (values.get(Light.FROM_PANORAMA)) {
      double rotation = look.get(Look.ENVIRONMENT).get(Environment.ROTATION);
      return Address.of(Look.ENVIRONMENT.name())
          .child(Environment.ROTATION)
          .write(look, Rigs.wrap(rotation + across));
    }
    double azimuth = Rigs.wrap(values.get(Light.AZIMUTH) + across);
    double elevation = Numbers.round(Light.ELEVATION.clamp(values.get(Light.ELEVATION) + up), 1);
    Object light = Trees.put(values.json(), List.of(Light.AZIMUTH.name()), azimuth);
    light = Trees.put(light, List.of(Light.ELEVATION.name()), elevation);
    return Rigs.address(index).write(look, light);
  }

  private Place project(Vec3 point, boolean isBehind) {
    Vec3 ray = point.minus(eye);
    double half = -dot(ray, Vec3.of(camera.back)) * camera.halfSide;
    return new Place(
        dot(ray, Vec3.of(camera.right)) / half, dot(ray, Vec3.of(camera.up)) / half, isBehind);
  }
}

package halflight.look;

import halflight.look.param.Values;
import halflight.look.technique.Planet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.joml.Vector3f;

/**
 * One step of a gesture. Distances are in shorter sides of the picture, with y downward.
 *
 * @param zoom the factor by which the model comes to look larger
 */
public record CameraMove(double turnX, double turnY, double panX, double panY, double zoom) {
  private static final double DEGREES_PER_SIDE = 180;
  private static final double FARTHEST = 30;

  /** Of the built-in globe, whose box has a half-diagonal of 1. */
  private static final double GLOBE_RADIUS = 0.57735;

  /** Keeps the near plane clear of the clouds. */
  private static final double HEADROOM = 0.005;

  public Look applyTo(Look look) {
    Values values = look.get(Look.CAMERA);
    Camera camera = new Camera(values);
    double distance = values.get(Camera.DISTANCE);
    double[] target = values.get(Camera.TARGET);
    // Near a planet, gestures scale with the height above its ground, or they would move the camera
    // too far.
    double ground =
        look.model().equals("globe")
            ? groundAlong(target, camera.back, look.get(Planet.PARAMS))
            : 0;
    double clearance = Math.max(distance - ground, 0.001);
    double turn = DEGREES_PER_SIDE * Math.min(1, 2 * clearance / distance);
    double pan = 2 * clearance * camera.halfSide;
    double azimuth = values.get(Camera.AZIMUTH) - turn * turnX;
    double zoomed = Math.min(ground + clearance / zoom, Math.max(FARTHEST, distance));

    Map<String, Object> moved = new LinkedHashMap<>(values.json());
    moved.put(Camera.AZIMUTH.name(), azimuth - 360 * Math.floor((azimuth + 180) / 360));
    moved.put(
        Camera.ELEVATION.name(),
        Camera.ELEVATION.clamp(values.get(Camera.ELEVATION) + turn * turnY));
    moved.put(Camera.DISTANCE.name(), zoom == 1 ? distance : Camera.DISTANCE.clamp(zoomed));
    moved.put(
        Camera.TARGET.name(),
        List.of(
            Camera.TARGET.clamp(target[0] + pan * (panY * camera.up.x - panX * camera.right.x)),
            Camera.TARGET.clamp(target[1] + pan * (panY * camera.up.y - panX * camera.right.y)),
            Camera.TARGET.clamp(target[2] + pan * (panY * camera.up.z - panX * camera.right.z))));
    return look.with(Camera.PARAMS.name(), moved);
  }

  /**
   * The distance from the target, toward the eye, to the globe's surface; 0 if the ray misses it.
   */
  private static double groundAlong(double[] target, Vector3f back, Values planet) {
    double radius =
        GLOBE_RADIUS * (1 + planet.get(Planet.DISPLACEMENT) + planet.get(Planet.CLOUD_HEIGHT))
            + HEADROOM;
    double along = target[0] * back.x + target[1] * back.y + target[2] * back.z;
    double squared = target[0] * target[0] + target[1] * target[1] + target[2] * target[2];
    double inside = radius * radius - squared + along * along;
    return inside > 0 ? Math.max(Math.sqrt(inside) - along, 0) : 0;
  }
}

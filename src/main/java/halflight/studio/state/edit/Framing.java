package halflight.studio.state.edit;

import halflight.look.Camera;
import halflight.look.Look;
import halflight.look.Placement;
import halflight.shading.reference.GlslBuiltins;
import halflight.shading.reference.Vec3;
import halflight.studio.text.Numbers;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/**
 * Fits a box in the picture, from where the camera now looks.
 *
 * @param roomBelow the share of the picture's lower half that the tools leave clear
 */
public record Framing(double roomBelow) {
  public static final Framing WHOLE_PICTURE = new Framing(1);

  private static final double MARGIN = 1.03;

  public Look fit(Look look, Extent extent) {
    Camera camera = new Camera(look.get(Look.CAMERA));
    Matrix4f turn = new Placement(look.get(Look.PLACEMENT)).at(0, new Matrix4f());
    double above = camera.halfSide / MARGIN;
    double below = above * roomBelow;
    // The least distances at which the sides, the top and the bottom are in view.
    double sides = 0;
    double top = 0;
    double bottom = 0;
    for (int i = 0; i < 8; i++) {
      Vector3f corner = turned(turn, extent.toCorner(i));
      double depth = corner.dot(camera.back);
      sides = Math.max(sides, depth + Math.abs(corner.dot(camera.right)) / above);
      top = Math.max(top, depth + corner.dot(camera.up) / above);
      bottom = Math.max(bottom, depth - corner.dot(camera.up) / below);
    }
    // Aiming lower lifts the model clear of the tools, with less loss of size than backing away.
    double even = (bottom - top) * above * below / (above + below);
    double lift = roomBelow < 1 ? Math.max(0, Math.min(even, (bottom - sides) * below)) : 0;
    double distance = Math.max(sides, Math.max(top + lift / above, bottom - lift / below));
    Vec3 target = Vec3.of(turned(turn, extent.center())).minus(Vec3.of(camera.up).times(lift));
    List<Object> xyz = new ArrayList<>();
    for (double coordinate : new double[] {target.x(), target.y(), target.z()}) {
      xyz.add(Camera.TARGET.clamp(Numbers.round(coordinate, 3)));
    }
    return look.with("camera.target", xyz)
        .with("camera.distance", Camera.DISTANCE.clamp(Numbers.round(distance, 2)));
  }

  /** Whether the camera is still about where {@link #fit} puts it, however it has been turned. */
  public boolean isFitted(Look look, Extent extent) {
    Look fitted = fit(look, extent);
    double distance = fitted.get(Look.CAMERA).get(Camera.DISTANCE);
    double aside = GlslBuiltins.length(target(look).minus(target(fitted)));
    return aside < 0.15 * GlslBuiltins.length(extent.size())
        && Math.abs(Math.log(look.get(Look.CAMERA).get(Camera.DISTANCE) / distance)) < 0.25;
  }

  private static Vec3 target(Look look) {
    return Trees.vector(look.get(Look.CAMERA).json(), Camera.TARGET.name());
  }

  private static Vector3f turned(Matrix4f turn, Vec3 v) {
    return turn.transformDirection(new Vector3f((float) v.x(), (float) v.y(), (float) v.z()));
  }
}

package halflight.studio.state.edit;

import static halflight.shading.reference.GlslBuiltins.length;

import halflight.look.Camera;
import halflight.look.Look;
import halflight.look.param.Values;
import halflight.shading.reference.Vec3;
import halflight.studio.text.Numbers;
import java.util.ArrayList;
import java.util.List;

/** Puts a point in the middle of the picture, so that the view turns and zooms about it. */
public final class Focus {
  /** The share of its distance from the point that the camera keeps. */
  private static final double APPROACH = 0.75;

  private Focus() {}

  public static Change on(Look look, Vec3 point) {
    Values view = look.get(Look.CAMERA);
    double away = length(Vec3.of(new Camera(view).eye).minus(point));
    double distance = Camera.DISTANCE.clamp(Numbers.round(APPROACH * away, 4));
    List<Object> target = new ArrayList<>();
    for (double coordinate : new double[] {point.x(), point.y(), point.z()}) {
      target.add(Camera.TARGET.clamp(Numbers.round(coordinate, 4)));
    }
    Object camera = Trees.put(view.json(), List.of(Camera.TARGET.name()), target);
    camera = Trees.put(camera, List.of(Camera.DISTANCE.name()), distance);
    camera = Trees.put(camera, List.of(Camera.FOCUS.name()), Camera.FOCUS.fallback());
    return new Change(Look.CAMERA.name(), camera);
  }

  /** Makes a point the sharp one of the depth of field, and leaves the camera where it is. */
  public static Change sharpAt(Look look, Vec3 point) {
    Vec3 offset = point.minus(Vec3.of(look.get(Look.CAMERA).get(Camera.TARGET)));
    List<Object> focus = new ArrayList<>();
    for (double coordinate : new double[] {offset.x(), offset.y(), offset.z()}) {
      focus.add(Camera.FOCUS.clamp(Numbers.round(coordinate, 4)));
    }
    return new Change(Look.CAMERA.name() + "." + Camera.FOCUS.name(), focus);
  }
}

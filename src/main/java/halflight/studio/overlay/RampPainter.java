package halflight.studio.overlay;

import halflight.look.Look;
import halflight.look.param.ColorParam;
import halflight.look.param.Group;
import halflight.look.param.RampParam;
import halflight.studio.page.Viewer;
import halflight.studio.page.Viewer.Hit;
import halflight.studio.page.Workspace;
import halflight.studio.page.Workspace.Tab;
import halflight.studio.state.edit.Address;
import halflight.studio.state.edit.Change;
import halflight.studio.state.edit.Incidence;
import halflight.studio.state.edit.RampResponse;
import halflight.studio.state.edit.Stops;
import halflight.studio.text.Colors;
import halflight.studio.text.Numbers;
import halflight.studio.ui.Cell;
import halflight.studio.ui.Tag;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Paints the ramp on the model: a point is chosen, and then takes whatever colour is picked. */
public final class RampPainter {
  private static final String CHOOSE =
      "Click a point on the model. With the keyboard, Enter takes the middle of the picture.";

  /** In levels of 255: a smaller difference is hard to see, and is within the picture's grain. */
  private static final int NEAR = 3;

  private static final int REFINEMENTS = 2;

  /** A chosen point, at {@code x} and {@code y} in the view, and the stop that colours it. */
  private record Brush(
      double x, double y, Address ramp, Stops stops, double position, RampResponse response) {
    Change withStop(Look look, double[] light) {
      return ramp.write(
          look, stops.withLight(stops.indexToPaint(position), position, light).json());
    }
  }

  private final Workspace workspace;
  private final Viewer viewer;
  private final Cell<String> color;
  private final Cell<String> status;
  private final Tag pin = Tag.of("div", "pin");
  private @Nullable Brush brush;
  private double[] stop = {};
  private int clicks;
  private boolean isWriting;

  public RampPainter(Workspace workspace) {
    this.workspace = workspace;
    viewer = workspace.viewer;
    color = new Cell<>(workspace.scope, "#000000");
    status = new Cell<>(workspace.scope, CHOOSE);
    // What was measured holds only for this picture, so any other change lets go of the point.
    workspace.clock.watch(
        () -> List.of(workspace.look(), workspace.isPainting.get(), viewer.time(), viewer.size()),
        state -> letGo());
    workspace.scope.watch(this::hasPoint, pin::show);
  }

  public boolean hasPoint() {
    return brush != null;
  }

  /** The colour that the point has, or is to have. */
  public String color() {
    return color.get();
  }

  public String status() {
    return status.get();
  }

  /** How many points have been chosen. */
  public int clicks() {
    return clicks;
  }

  /** Gives the point a colour at once, by what has been measured so far. */
  public void paint(String wanted) {
    if (brush != null) {
      Brush held = brush;
      stop = held.response.stopFor(wanted);
      isWriting = true;
      workspace.session.change(held.withStop(workspace.look(), stop));
      isWriting = false;
      color.set(wanted);
    }
  }

  /** Looks at the result, corrects it, and says if the colour is out of reach. */
  public void refine() {
    if (brush == null || stop.length == 0) {
      return;
    }
    Brush held = brush;
    String seen = viewer.colorAt(held.x, held.y);
    for (int i = 0; i < REFINEMENTS && Colors.distance(seen, color()) > 1; i++) {
      held.response.add(stop, seen);
      if (!Arrays.equals(held.response.stopFor(color()), stop)) {
        paint(color());
        seen = viewer.colorAt(held.x, held.y);
      }
    }
    status.set(
        Colors.distance(seen, color()) <= NEAR
            ? "Painted at N·L " + Numbers.format(held.position) + ". Click another point to go on."
            : "The nearest is "
                + seen
                + ". The base, highlights and ambient light shine here too, and the ramp cannot"
                + " take them away: raise the ramp blend, or lower those.");
  }

  Tag pin() {
    return pin;
  }

  void choose(double x, double y) {
    brush = null;
    stop = new double[0];
    clicks++;
    viewer.setPaused(true);
    workspace.clock.refresh();
    Hit hit = viewer.pick(x, y);
    String outcome = hit == null ? CHOOSE : take(x, y, hit);
    pin.style("left", x + "px").style("top", y + "px");
    workspace.tab.set(Tab.MATERIAL);
    status.set(outcome);
    workspace.scope.refresh();
  }

  /** Makes the brush for a point, if it can be painted, and returns what to tell the user. */
  private String take(double x, double y, Hit hit) {
    Look look = workspace.look();
    Group technique = Address.finish(look, hit.part()).technique().params();
    RampParam param = Stops.rampOf(technique);
    if (param == null) {
      return hit.part() + " has the " + technique.name() + " technique, which has no ramp.";
    }
    Incidence incidence = Incidence.at(look, viewer.time(), hit.point(), hit.normal());
    if (incidence == null) {
      return "No light reaches this point.";
    }
    workspace.selectPart(ownerOfRamp(hit.part(), technique, param));
    Address ramp = Address.material(workspace.part()).child(technique).child(param);
    Stops stops = new Stops(param, ramp.read(look));
    RampResponse response = new RampResponse(look.get(Look.DISPLAY));
    Brush made = new Brush(x, y, ramp, stops, incidence.position(), response);
    if (!calibrate(made)) {
      return "The ramp has no hold here: the point is in a cast shadow, or the ramp is not shown.";
    }
    color.set(viewer.colorAt(x, y));
    brush = made;
    return "This point is at N·L "
        + Numbers.format(made.position)
        + " to light "
        + (incidence.light() + 1)
        + ".";
  }

  /** Measures the point with the stop black and white, and tells whether that changed it. */
  private boolean calibrate(Brush made) {
    String darkest = trial(made, "#000000");
    String lightest = trial(made, "#ffffff");
    return Colors.distance(darkest, lightest) > NEAR;
  }

  private String trial(Brush made, String stopColor) {
    double[] light = ColorParam.linear(stopColor);
    Change change = made.withStop(workspace.look(), light);
    String seen = workspace.session.withTrial(change, () -> viewer.colorAt(made.x, made.y));
    made.response.add(light, seen);
    return seen;
  }

  /** The part, if it is selected or the whole model's ramp is not the one that it shows. */
  private String ownerOfRamp(String part, Group technique, RampParam param) {
    Look look = workspace.look();
    boolean isOwn =
        workspace.part().equals(part)
            || !look.values().is(Look.TECHNIQUE, technique.name())
            || Address.material(part).child(technique).child(param).isOverridden(look);
    return isOwn ? part : Address.WHOLE;
  }

  private void letGo() {
    if (!isWriting) {
      brush = null;
      status.set(CHOOSE);
    }
  }
}

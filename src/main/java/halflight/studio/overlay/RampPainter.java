package halflight.studio.overlay;

import halflight.json.Json;
import halflight.look.Look;
import halflight.look.param.Group;
import halflight.look.param.RampParam;
import halflight.studio.element.ViewerElement;
import halflight.studio.element.ViewerElement.Hit;
import halflight.studio.state.edit.Address;
import halflight.studio.state.edit.Change;
import halflight.studio.state.edit.Incidence;
import halflight.studio.state.edit.PaintAdvice;
import halflight.studio.state.edit.RampResponse;
import halflight.studio.state.edit.Stops;
import halflight.studio.text.Colors;
import halflight.studio.text.Numbers;
import halflight.studio.ui.Cell;
import halflight.studio.ui.Tag;
import halflight.studio.workspace.Workspace;
import halflight.studio.workspace.Workspace.Tab;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Paints the ramp on the model: a point is chosen, and then takes whatever colour is picked. */
public final class RampPainter {
  private static final String CHOOSE =
      "Click a point on the model. With the keyboard, Enter takes the middle of the picture.";

  /** In levels of 255: a smaller difference is hard to see, and is within the picture's dither. */
  private static final int NEAR = 3;

  private static final int REFINEMENTS = 2;
  private static final double[] BLACK = {0, 0, 0};
  private static final double[] WHITE = {1, 1, 1};

  /** A stop that painting writes, in the ramp at an address. */
  private record Stop(Address ramp, Stops stops, Stops.Target target) {
    Change withLight(Look look, double[] light) {
      return ramp.write(look, stops.withLight(target.index(), target.position(), light).json());
    }
  }

  /** The colours that the chosen point has with a stop black, and with it white. */
  private record Trial(Stop stop, String black, String white) {
    int contrast() {
      return Colors.distance(black, white);
    }
  }

  /** The chosen point, at {@code x} and {@code y} in the view, and the stop that colours it. */
  private record Brush(double x, double y, Stop stop, RampResponse response, PaintAdvice advice) {}

  private final Workspace workspace;
  private final ViewerElement viewer;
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
    // What was measured holds only for this picture, so any other change drops the point.
    workspace.clock.watch(
        () -> List.of(workspace.look(), workspace.isPainting.get(), viewer.time(), viewer.size()),
        state -> dropPoint());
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
      workspace.session.change(held.stop.withLight(workspace.look(), stop));
      isWriting = false;
      color.set(wanted);
    }
  }

  /** Measures the result, corrects it, and says if the colour is out of reach. */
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
            ? "Painted the stop at N·L "
                + Numbers.format(held.stop.target.position())
                + ". Click another point to go on."
            : "The nearest is "
                + seen
                + ". "
                + held.advice.outOfReach(held.response.limit(color())));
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
    pin.style("left", Json.numeral(x) + "px").style("top", Json.numeral(y) + "px");
    workspace.tab.set(Tab.MATERIAL);
    status.set(outcome);
    workspace.scope.refresh();
  }

  /** Makes the brush for a point, if it can be painted, and returns what to tell the user. */
  private String take(double x, double y, Hit hit) {
    Look look = workspace.look();
    Group technique = Address.shading(look, hit.part()).technique().params();
    RampParam param = Stops.rampOf(technique);
    if (param == null) {
      return hit.part() + " has the " + technique.name() + " technique, which has no ramp.";
    }
    Incidence incidence =
        Incidence.at(workspace.session.lit(), viewer.time(), hit.point(), hit.normal());
    if (incidence == null) {
      return "No light reaches this point.";
    }
    workspace.selectPart(ownerOfRamp(hit.part(), technique, param));
    Address values = Address.material(workspace.part()).child(technique);
    PaintAdvice advice = new PaintAdvice(look, values, param);
    Stops stops = new Stops(param, values.child(param).read(look));
    Trial trial = strongestStop(x, y, values.child(param), stops, incidence.position());
    if (trial.contrast() <= NEAR) {
      return advice.withoutEffect();
    }
    RampResponse response = new RampResponse(look.get(Look.DISPLAY));
    response.add(BLACK, trial.black);
    response.add(WHITE, trial.white);
    color.set(viewer.colorAt(x, y));
    brush = new Brush(x, y, trial.stop, response, advice);
    String position = Numbers.format(incidence.position());
    return "This point is at N·L " + position + " to light " + (incidence.light() + 1) + ".";
  }

  /**
   * The stop that changes the point most. N·L alone does not tell which step of a stepped ramp a
   * point shows, since bump and cast shadows move it along the ramp.
   */
  private Trial strongestStop(double x, double y, Address ramp, Stops stops, double position) {
    List<Trial> trials = new ArrayList<>();
    for (Stops.Target target : stops.paintTargets(position)) {
      Stop tried = new Stop(ramp, stops, target);
      trials.add(new Trial(tried, colorWith(tried, BLACK, x, y), colorWith(tried, WHITE, x, y)));
    }
    return Collections.max(trials, Comparator.comparingInt(Trial::contrast));
  }

  private String colorWith(Stop tried, double[] light, double x, double y) {
    Change change = tried.withLight(workspace.look(), light);
    return workspace.session.withTrial(change, () -> viewer.colorAt(x, y));
  }

  /**
   * Whose ramp to edit: the part's if it is selected or has its own, and else the whole model's.
   */
  private String ownerOfRamp(String part, Group technique, RampParam param) {
    Look look = workspace.look();
    boolean isOwn =
        workspace.part().equals(part)
            || !look.values().is(Look.TECHNIQUE, technique.name())
            || Address.material(part).child(technique).child(param).isOverridden(look);
    return isOwn ? part : Address.WHOLE;
  }

  private void dropPoint() {
    if (!isWriting) {
      brush = null;
      status.set(CHOOSE);
    }
  }
}

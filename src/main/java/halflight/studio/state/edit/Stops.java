package halflight.studio.state.edit;

import halflight.json.Json;
import halflight.look.param.Group;
import halflight.look.param.Param;
import halflight.look.param.Ramp;
import halflight.look.param.RampParam;
import halflight.look.param.Values;
import halflight.studio.text.Colors;
import halflight.studio.text.Numbers;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A ramp's value, and the edits to it. The list is never sorted, so a dragged stop keeps its index.
 */
public final class Stops {
  /** A stop to write, and where to put it. The index past the last is a new stop. */
  public record Target(int index, double position) {}

  /** Painting reuses a stop this near, since two so close would make a hard edge. */
  private static final double SAME_PLACE = 0.06;

  private final RampParam param;
  private final Object json;
  private final List<Values> stops;

  public Stops(RampParam param, Object json) {
    this.param = param;
    this.json = json;
    stops = new Values(json).items(param.stops());
  }

  /** The first ramp that a technique declares, which is the one that is painted. */
  public static @Nullable RampParam rampOf(Group technique) {
    for (Param member : technique.members()) {
      if (member instanceof RampParam ramp) {
        return ramp;
      }
    }
    return null;
  }

  public Object json() {
    return json;
  }

  public int count() {
    return stops.size();
  }

  public double position(int index) {
    return stops.get(index).get(RampParam.POSITION);
  }

  public String color(int index) {
    return (String) stops.get(index).json(RampParam.COLOR);
  }

  public double intensity(int index) {
    return stops.get(index).get(RampParam.INTENSITY);
  }

  public boolean canAdd() {
    return count() < param.stops().most();
  }

  public boolean canRemove() {
    return count() > param.stops().fewest();
  }

  /** The colours at {@code samples} even steps from −1 to 1. */
  public List<String> sample(int samples) {
    Ramp ramp = curve();
    List<String> colors = new ArrayList<>();
    for (int i = 0; i < samples; i++) {
      colors.add(Colors.ofLinear(lightAt(ramp, 2.0 * i / (samples - 1) - 1)));
    }
    return colors;
  }

  /** With a new stop at the end of the list, in the colour that the ramp has at its position. */
  public Stops add(double position) {
    return withLight(count(), position, lightAt(curve(), position));
  }

  /** With a stop of this linear light: its colour at full brightness, if it is more than white. */
  public Stops withLight(int index, double position, double[] light) {
    double most = Math.max(light[0], Math.max(light[1], light[2]));
    double intensity = Numbers.round(Math.max(most, 1), 3);
    double[] color = {light[0] / intensity, light[1] / intensity, light[2] / intensity};
    return with(index, position, Colors.ofLinear(color), intensity);
  }

  /** With a stop replaced; the index past the last adds one. */
  public Stops with(int index, double position, String color) {
    return with(index, position, color, index == count() ? 1 : intensity(index));
  }

  public Stops with(int index, double position, String color, double intensity) {
    List<Object> items = items();
    Object stop = RampParam.stop(Numbers.round(RampParam.POSITION.clamp(position), 3), color);
    stop =
        Trees.put(stop, List.of(RampParam.INTENSITY.name()), RampParam.INTENSITY.clamp(intensity));
    if (index == count()) {
      items.add(stop);
    } else {
      items.set(index, stop);
    }
    return withItems(items);
  }

  public Stops remove(int index) {
    List<Object> items = items();
    items.remove(index);
    return withItems(items);
  }

  /** The stops' indices from night to day. Stops at one position keep their order. */
  public List<Integer> leftToRight() {
    List<Integer> indices = new ArrayList<>();
    for (int i = 0; i < count(); i++) {
      indices.add(i);
    }
    indices.sort(Comparator.comparingDouble(this::position));
    return indices;
  }

  /** The index of the stop nearest to a position; {@code preferred} wins a tie. */
  public int nearest(double position, int preferred) {
    int nearest = Math.min(preferred, count() - 1);
    for (int i = 0; i < count(); i++) {
      if (Math.abs(position(i) - position) < Math.abs(position(nearest) - position)) {
        nearest = i;
      }
    }
    return nearest;
  }

  /**
   * The stops of which painting at a position may write one. On a blended ramp that is a stop at
   * the position: a near one moved there, or else a new one. On a stepped ramp such a stop would
   * make a new edge, so each step is offered where it is.
   */
  public List<Target> paintTargets(double position) {
    if (curve().isStepped()) {
      List<Target> steps = new ArrayList<>();
      leftToRight().forEach(index -> steps.add(new Target(index, position(index))));
      return steps;
    }
    int nearest = nearest(position, 0);
    boolean isNear = Math.abs(position(nearest) - position) <= SAME_PLACE;
    return List.of(new Target(isNear || !canAdd() ? nearest : count(), position));
  }

  /**
   * Which stop to select now, if {@code selected} was in {@code before}: the one that is new or has
   * changed, if there is just one; otherwise the same stop, or its nearest if it has gone.
   */
  public int selectionAfter(Stops before, int selected) {
    int shared = Math.min(count(), before.count());
    int first = 0;
    while (first < shared && isSame(first, before, first)) {
      first++;
    }
    int last = 0;
    while (first + last < shared && isSame(count() - 1 - last, before, before.count() - 1 - last)) {
      last++;
    }
    return count() - first - last == 1 ? first : nearest(before.position(selected), selected);
  }

  /** Halfway from a stop to the next on its right, or on its left if it is at the end. */
  public double beside(int index) {
    double from = position(index);
    double side = from < 1 ? 1 : -1;
    double gap = Math.abs(side - from);
    for (int i = 0; i < count(); i++) {
      double ahead = side * (position(i) - from);
      gap = ahead > 0 ? Math.min(gap, ahead) : gap;
    }
    return from + side * gap / 2;
  }

  private boolean isSame(int index, Stops other, int otherIndex) {
    return stops.get(index).json().equals(other.stops.get(otherIndex).json());
  }

  private Ramp curve() {
    return new Values(Map.of(param.name(), json)).ramp(param);
  }

  private static double[] lightAt(Ramp ramp, double position) {
    return new double[] {ramp.at(position, 0), ramp.at(position, 1), ramp.at(position, 2)};
  }

  private List<Object> items() {
    return new ArrayList<>(Json.list(new Values(json).json(param.stops()), ""));
  }

  private Stops withItems(List<Object> items) {
    return new Stops(param, Trees.put(json, List.of(param.stops().name()), items));
  }
}

package halflight.look.param;

import java.util.ArrayList;
import java.util.List;

/**
 * A ramp's colour at any position. It is interpolated in linear light, so that a straight ramp from
 * black at 0 to white at 1 is exactly Lambert's cosine.
 */
public final class Ramp {
  /** {@code color} is linear, and includes the intensity. */
  record Stop(double position, double[] color) {}

  private final List<Stop> stops = new ArrayList<>();
  private final String interpolation;

  Ramp(String interpolation, List<Stop> unsorted) {
    this.interpolation = interpolation;
    for (Stop stop : unsorted) {
      stops.add(countUpTo(stop.position), stop);
    }
  }

  /** One linear channel (index 0 to 2) at a position. Beyond the end stops it is constant. */
  public double at(double position, int channel) {
    int next = countUpTo(position);
    if (next == 0 || next == stops.size() || isStepped()) {
      return stops.get(Math.max(next - 1, 0)).color[channel];
    }
    Stop from = stops.get(next - 1);
    double along = position - from.position;
    double chord = chord(next, channel);
    double straight = from.color[channel] + along * chord;
    if (interpolation.equals("linear")) {
      return straight;
    }
    // Cubic Hermite, written as its departure from the chord.
    double t = along / (stops.get(next).position - from.position);
    double leaving = slope(next - 1, channel) - chord;
    double arriving = slope(next, channel) - chord;
    return straight + along * (1 - t) * ((1 - t) * leaving - t * arriving);
  }

  public boolean isStepped() {
    return interpolation.equals("stepped");
  }

  private int countUpTo(double position) {
    int count = 0;
    while (count < stops.size() && stops.get(count).position <= position) {
      count++;
    }
    return count;
  }

  /** The slope from the stop before {@code index} to it; 0 across a hard edge. */
  private double chord(int index, int channel) {
    Stop from = stops.get(index - 1);
    Stop to = stops.get(index);
    double span = to.position - from.position;
    return span > 0 ? (to.color[channel] - from.color[channel]) / span : 0;
  }

  /** The harmonic mean of the chords either side, which never overshoots (Fritsch and Butland). */
  private double slope(int index, int channel) {
    double before = chord(Math.max(index, 1), channel);
    double after = chord(Math.min(index + 1, stops.size() - 1), channel);
    return before * after > 0 ? 2 * before * after / (before + after) : 0;
  }
}

package halflight.world;

import static halflight.world.GradientNoise.ease;

import halflight.color.Srgb;
import halflight.color.Unorm;
import halflight.look.Rings;
import halflight.look.param.Ramp;
import halflight.look.param.Values;

/** The map of a planet's rings: one row, from the ground out to {@link Rings#REACH}. */
public final class RingProfile {
  public static final int WIDTH = 4096;

  private final GradientNoise noise;

  /** Places run from 0 at the inner edge to 1 at the outer. */
  private final double[] gapPlaces;

  private final double[] gapWidths;

  /** Where the faint inner ring gives way to the dense one. */
  private final double denseFrom;

  private RingProfile(Values rings) {
    Dice dice = new Dice(rings.get(Rings.SEED), "rings");
    noise = new GradientNoise(dice);
    denseFrom = dice.between(0.15, 0.32);
    gapPlaces = new double[(int) Math.round(rings.get(Rings.GAPS))];
    gapWidths = new double[gapPlaces.length];
    double place = dice.between(0.55, 0.75);
    for (int i = 0; i < gapPlaces.length; i++) {
      gapPlaces[i] = 0.06 + 0.88 * place;
      gapWidths[i] = dice.between(0.7, 1.3) * (i == 0 ? 0.028 : 0.003 + 0.006 / i);
      // Steps of the golden section keep any number of gaps apart.
      place = (place + 0.618 + dice.between(-0.02, 0.02)) % 1;
    }
  }

  /** RGBA bytes: the colour in sRGB, and the opacity as seen straight through. */
  public static byte[] texels(Values rings) {
    RingProfile profile = new RingProfile(rings);
    Ramp colors = rings.ramp(Rings.COLORS);
    double inner = Math.min(rings.get(Rings.INNER), rings.get(Rings.OUTER));
    double span = Math.abs(rings.get(Rings.OUTER) - rings.get(Rings.INNER));
    byte[] texels = new byte[4 * WIDTH];
    for (int i = 0; i < WIDTH; i++) {
      double radius = 1 + (Rings.REACH - 1) * (i + 0.5) / WIDTH;
      double place = span > 0 ? (radius - inner) / span : -1;
      double brightness = 0.78 + 0.2 * profile.ringlets(place + 7, 0.8);
      double hue = 2 * place - 1 + 0.2 * profile.ringlets(place + 3, 0.6);
      for (int channel = 0; channel < 3; channel++) {
        texels[4 * i + channel] = Unorm.toByte(Srgb.encode(brightness * colors.at(hue, channel)));
      }
      texels[4 * i + 3] =
          Unorm.toByte(1 - Math.exp(-rings.get(Rings.DEPTH) * profile.depth(place)));
    }
    return texels;
  }

  private double depth(double place) {
    double ringlets = ease(-1.3, 1.3, ringlets(place, 0.72));
    double dense =
        ease(denseFrom - 0.01, denseFrom + 0.03, place) * (1 - 0.55 * ease(0.6, 0.8, place));
    double depth = (0.14 + 1.5 * dense) * (0.2 + 1.6 * ringlets);
    for (int i = 0; i < gapPlaces.length; i++) {
      depth *= ease(0.75, 1.1, Math.abs(place - gapPlaces[i]) / gapWidths[i]);
    }
    return depth * ease(0, 0.08, place) * ease(1, 0.996, place);
  }

  private double ringlets(double place, double gain) {
    double sum = 0;
    double weight = 1;
    for (double frequency = 7; frequency < 800; frequency *= 2.1) {
      sum += weight * noise.at(place * frequency);
      weight *= gain;
    }
    return sum;
  }
}

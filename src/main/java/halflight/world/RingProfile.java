package halflight.world;

import static halflight.world.GradientNoise.ease;

import halflight.color.Srgb;
import halflight.color.Unorm;
import halflight.look.Rings;
import halflight.look.param.Ramp;
import halflight.look.param.Values;

/** The map of a planet's rings: one row, from the ground out to {@link Rings#REACH}. */
public final class RingProfile {
  private static final int BANDS = 7;

  /** The optical depth of the dust that fills all but the gaps. */
  private static final double DUST = 0.018;

  private final GradientNoise noise;

  /** Places run from 0 at the inner edge to 1 at the outer. */
  private final double[] gapPlaces;

  private final double[] gapWidths;

  /** The rings that the system is made of: where each begins, its optical depth and its colour. */
  private final double[] starts = new double[BANDS];

  private final double[] depths = new double[BANDS];
  private final double[] hues = new double[BANDS];
  private final double[] albedos = new double[BANDS];

  /** How far colours are drawn toward grey: clean ice has little. Below 0 they are richer. */
  private final double iciness;

  /** From 0 for broad sheets, as Saturn has, to 1 for narrow ringlets, as Uranus has. */
  private final double narrowness;

  private RingProfile(Values rings) {
    Dice dice = new Dice(rings.get(Rings.SEED), "rings");
    noise = new GradientNoise(dice);
    iciness = dice.between(-0.5, 0.75);
    narrowness = ease(0.45, 1, dice.between(0, 1));
    // One band is always dense. In some systems so are most, and in others the rest are mere dust.
    double densest = Math.floor(dice.between(1, BANDS));
    double sparseness = dice.between(0.1, 0.95);
    double lean = dice.between(-0.1, 0.3);
    for (int i = 0; i < BANDS; i++) {
      // The bands thin out toward each edge.
      double inward = 0.4 - 0.15 * Math.abs(i - BANDS / 2);
      double fullness = ease(sparseness - 0.3, sparseness + 0.5, dice.between(0, 1) + inward);
      starts[i] = (i + dice.between(-0.45, 0.45)) / BANDS;
      depths[i] = i == densest ? 2.2 : (i == 0 ? 0.4 : 1.5) * fullness * fullness + 0.04;
      hues[i] = lean + dice.between(-0.4, 0.4);
      // Dust darkens the thin ones.
      albedos[i] = i == densest ? 1 : dice.between(0.65, 0.8) + 0.25 * fullness;
    }
    gapPlaces = new double[(int) Math.round(rings.get(Rings.GAPS))];
    gapWidths = new double[gapPlaces.length];
    double place = dice.between(0.25, 0.85);
    for (int i = 0; i < gapPlaces.length; i++) {
      gapPlaces[i] = 0.06 + 0.88 * place;
      gapWidths[i] = dice.between(0.7, 1.5) * (i == 0 ? 0.03 : 0.003 + 0.008 / i);
      // Steps of the golden section keep any number of gaps apart.
      place = (place + 0.618 + dice.between(-0.02, 0.02)) % 1;
    }
  }

  /** RGBA bytes: the colour in sRGB, and the opacity as seen straight through. */
  public static byte[] texels(Values rings, int width) {
    RingProfile profile = new RingProfile(rings);
    Ramp colors = rings.ramp(Rings.COLORS);
    double inner = Math.min(rings.get(Rings.INNER), rings.get(Rings.OUTER));
    double span = Math.abs(rings.get(Rings.OUTER) - rings.get(Rings.INNER));
    byte[] texels = new byte[4 * width];
    for (int i = 0; i < width; i++) {
      double radius = 1 + (Rings.REACH - 1) * (i + 0.5) / width;
      double place = span > 0 ? (radius - inner) / span : -1;
      double brightness =
          profile.ofBand(profile.albedos, place) * (1 + 0.3 * profile.ringlets(place + 7, 0.8));
      double hue =
          2 * place
              - 1
              + profile.ofBand(profile.hues, place)
              + 0.2 * profile.ringlets(place + 3, 0.6);
      double grey = colors.at(hue, 1);
      for (int channel = 0; channel < 3; channel++) {
        double color = Math.max(grey + (colors.at(hue, channel) - grey) * (1 - profile.iciness), 0);
        texels[4 * i + channel] = Unorm.toByte(Srgb.encode(brightness * color));
      }
      texels[4 * i + 3] =
          Unorm.toByte(1 - Math.exp(-rings.get(Rings.DEPTH) * profile.depth(place)));
    }
    return texels;
  }

  private double depth(double place) {
    double ringlets = ease(-1.3 + 1.3 * narrowness, 1.3 - 0.7 * narrowness, ringlets(place, 0.72));
    double band = ofBand(depths, place);
    // The densest band stays a sheet, however narrow the ringlets are.
    double sheet = 0.25 * Math.max(1 - narrowness, ease(1.6, 2.2, band));
    double depth = DUST + band * (sheet + 1.6 * ringlets);
    for (int i = 0; i < gapPlaces.length; i++) {
      depth *= ease(0.75, 1.1, Math.abs(place - gapPlaces[i]) / gapWidths[i]);
    }
    return depth * ease(0, 0.08, place) * ease(1, 0.996, place);
  }

  /** A band's value, with a short blend from the one before it. */
  private double ofBand(double[] values, double place) {
    double value = values[0];
    for (int i = 1; i < BANDS; i++) {
      value += (values[i] - value) * ease(starts[i] - 0.01, starts[i] + 0.02, place);
    }
    return value;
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

package halflight.studio.text;

import halflight.color.Srgb;
import halflight.json.BadInputException;
import halflight.look.param.RampParam;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Colours as people type and mix them. Each comes back in a Look's form, {@code #rrggbb}. */
public final class Colors {
  private Colors() {}

  /**
   * Reads {@code #FA8}, {@code ffaa88}, {@code rgb(255 170 136)}, {@code 255, 170, 136} and {@code
   * hsl(17 100% 77%)}. Alpha is dropped.
   *
   * @throws BadInputException if the text is none of these
   */
  public static String parse(String typed) {
    List<String> words = Delimited.split(typed.toLowerCase(Locale.ROOT), " \t\u00a0,/();");
    if (isFractions(words)) {
      throw new BadInputException(
          "“" + typed.trim() + "” may be linear or sRGB: type it as hex, or from 0 to 255");
    }
    try {
      return words.size() == 1 ? fromHex(words.get(0)) : fromFunction(words);
    } catch (BadInputException cause) {
      throw new BadInputException(
          "“" + typed.trim() + "” is not a colour such as #ffaa88 or rgb(255 170 136)");
    }
  }

  /** From sRGB channels of 0 to 1. */
  public static String of(double[] srgb) {
    // The leading 1 keeps the leading zeros, and is cut off.
    int rgb = 1;
    for (double channel : srgb) {
      rgb = 256 * rgb + (int) Math.rint(255 * Math.max(0, Math.min(1, channel)));
    }
    return "#" + Integer.toHexString(rgb).substring(1);
  }

  public static String ofLinear(double[] linear) {
    return of(Srgb.encode(linear));
  }

  /** From a hue in degrees, and saturation and brightness of 0 to 1. */
  public static String ofHsb(double hue, double saturation, double brightness) {
    double[] srgb = new double[3];
    for (int i = 0; i < 3; i++) {
      double sector = ((5 - 2 * i + hue / 60) % 6 + 6) % 6;
      double fall = Math.max(0, Math.min(1, Math.min(sector, 4 - sector)));
      srgb[i] = brightness * (1 - saturation * fall);
    }
    return of(srgb);
  }

  /** The sRGB channels, 0 to 1. */
  private static double[] srgb(String color) {
    double[] srgb = new double[3];
    for (int i = 0; i < 3; i++) {
      srgb[i] = Integer.parseInt(color.substring(1 + 2 * i, 3 + 2 * i), 16) / 255.0;
    }
    return srgb;
  }

  /** The arguments that {@link #ofHsb} would need. */
  public static double[] hsb(String color) {
    double[] srgb = srgb(color);
    int top = srgb[0] >= srgb[1] && srgb[0] >= srgb[2] ? 0 : srgb[1] >= srgb[2] ? 1 : 2;
    double next = srgb[(top + 1) % 3];
    double last = srgb[(top + 2) % 3];
    double chroma = srgb[top] - Math.min(next, last);
    if (chroma == 0) {
      return new double[] {0, 0, srgb[top]};
    }
    double hue = (120 * top + 60 * (next - last) / chroma + 360) % 360;
    return new double[] {hue, chroma / srgb[top], srgb[top]};
  }

  /** The largest difference in any channel, in levels of 255. */
  public static int distance(String one, String other) {
    double[] first = srgb(one);
    double[] second = srgb(other);
    double most = 0;
    for (int i = 0; i < 3; i++) {
      most = Math.max(most, Math.abs(first[i] - second[i]));
    }
    return (int) Math.rint(255 * most);
  }

  /** Whether the channels run from 0 to 1, as in engines. Read as 0 to 255, they would be black. */
  private static boolean isFractions(List<String> words) {
    List<String> channels = new ArrayList<>(words);
    channels.removeAll(List.of("rgb", "rgba"));
    for (String word : channels) {
      if (word.endsWith("%")
          || !List.of("", "0", "1").contains(word.substring(0, (word + ".").indexOf('.')))) {
        return false;
      }
    }
    return channels.size() >= 3 && String.join("", channels).contains(".");
  }

  private static String fromHex(String word) {
    String digits = word.substring(word.startsWith("#") ? 1 : word.startsWith("0x") ? 2 : 0);
    boolean hasAlpha =
        (digits.length() == 4 || digits.length() == 8)
            && Delimited.split(digits, "0123456789abcdef").isEmpty();
    String opaque = hasAlpha ? digits.substring(0, digits.length() * 3 / 4) : digits;
    return (String) RampParam.COLOR.check("#" + opaque, "");
  }

  private static String fromFunction(List<String> words) {
    boolean isNamed = words.size() == 4 || words.size() == 5;
    if (isNamed && List.of("hsl", "hsla").contains(words.get(0))) {
      double lightness = fraction(words.get(3), 100);
      double brightness =
          lightness + fraction(words.get(2), 100) * Math.min(lightness, 1 - lightness);
      double saturation = brightness == 0 ? 0 : 2 * (1 - lightness / brightness);
      return ofHsb(Numbers.parse(words.get(1), "°", 360), saturation, brightness);
    }
    int first = isNamed && List.of("rgb", "rgba").contains(words.get(0)) ? 1 : 0;
    if (first == 0 && words.size() != 3) {
      throw new BadInputException("no three channels");
    }
    double[] srgb = new double[3];
    for (int i = 0; i < 3; i++) {
      srgb[i] = fraction(words.get(first + i), 255);
    }
    return of(srgb);
  }

  private static double fraction(String word, double whole) {
    return Numbers.parse(word, "", whole) / (word.endsWith("%") ? 1 : whole);
  }
}

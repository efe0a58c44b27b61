package halflight.look.param;

import halflight.color.Srgb;
import halflight.json.Json;

/** An sRGB colour, saved as {@code #rrggbb}. Capitals and {@code #rgb} are taken too. */
public final class ColorParam extends Param {
  private static final String DIGITS = "0123456789abcdefABCDEF";

  private final String initial;

  ColorParam(String name, String initial, String help) {
    super(name, help);
    this.initial = initial;
  }

  /** The linear red, green and blue of a checked colour. */
  public static double[] linear(String color) {
    double[] channels = new double[3];
    for (int i = 0; i < 3; i++) {
      // Integer.parseInt would add 0.4 KB gzipped to the viewer's script.
      int high = DIGITS.indexOf(color.charAt(1 + 2 * i));
      channels[i] = Srgb.decode((16 * high + DIGITS.indexOf(color.charAt(2 + 2 * i))) / 255.0);
    }
    return channels;
  }

  @Override
  public Object fallback() {
    return initial;
  }

  @Override
  public Object check(Object node, String path) {
    StringBuilder color = new StringBuilder("#");
    if (node instanceof String text
        && text.startsWith("#")
        && (text.length() == 4 || text.length() == 7)) {
      for (int i = 0; i < 6; i++) {
        int digit = DIGITS.indexOf(text.charAt(1 + (text.length() == 4 ? i / 2 : i)));
        if (digit >= 0) {
          color.append(DIGITS.charAt(digit < 16 ? digit : digit - 6));
        }
      }
    }
    if (color.length() != 7) {
      throw Json.mismatch(node, path, "a colour such as \"#ffaa88\"");
    }
    return color.toString();
  }
}

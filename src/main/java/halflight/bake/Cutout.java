package halflight.bake;

/**
 * The alpha of a part's colour map.
 *
 * @param alpha unsigned, in rows from the top
 */
public record Cutout(int width, int height, byte[] alpha) {
  public static final Cutout NONE = new Cutout(0, 0, new byte[0]);
}

package halflight.look.param;

import java.util.List;
import java.util.Map;

/** A slot that takes an image, by its plain name or as the object of a {@link MapSource}. */
public final class MapParam extends Param {
  /** What the shaders read from a slot's image, which decides what its settings change. */
  public enum Content {
    /** Alpha is kept, for cut-outs. */
    COLOR(RGB, RGB, 0),
    /** Inverting flips green alone, which turns a DirectX map into an OpenGL one. */
    NORMAL(RGB, GREEN, ALPHA),
    /** Blue is kept, since it holds the metalness. */
    ROUGHNESS(GREEN, GREEN, ALPHA),
    GREY(RGB, RGB, ALPHA);

    private final int fed;
    private final int flipped;

    /** Data is made opaque, because engines overwrite the colour of clear texels on import. */
    private final int filled;

    Content(int fed, int flipped, int filled) {
      this.fed = fed;
      this.flipped = flipped;
      this.filled = filled;
    }
  }

  private static final int RGB = 0x00ffffff;
  private static final int GREEN = 0x0000ff00;
  private static final int ALPHA = 0xff000000;

  private final Content content;
  private final Group object;
  private final AssetParam file;

  public MapParam(String name, Content content, List<String> builtIns, @Help String help) {
    super(name, help);
    this.content = content;
    object = new Group(name, "");
    file = object.asset(MapSource.FILE, builtIns, "The image");
    object.choice(
        MapSource.CHANNEL, List.of("", "r", "g", "b", "a"), "The one channel that feeds the slot");
    object.flag(MapSource.INVERT, false, "One minus the value; of normals, green alone");
  }

  /** The declaration of the plain name. */
  public AssetParam file() {
    return file;
  }

  /** The declaration of the object that may stand in place of the plain name. */
  public Group object() {
    return object;
  }

  /**
   * Applies a source's settings to its image, in place. The viewer and the exports both use the
   * result as they would a plain map.
   *
   * @param texels 8-bit RGBA with straight alpha, red in the lowest byte
   */
  public void convert(MapSource source, int[] texels) {
    int fed = source.channel().isEmpty() ? 0 : content.fed;
    int shift = 8 * "rgba".indexOf(source.channel());
    int flipped = source.invert() ? content.flipped : 0;
    int filled = content.filled;
    for (int i = 0; i < texels.length; i++) {
      int level = (texels[i] >> shift) & 0xff;
      int grey = level | (level << 8) | (level << 16);
      texels[i] = (((texels[i] & ~fed) | (grey & fed)) ^ flipped) | filled;
    }
  }

  @Override
  public Object fallback() {
    return file.fallback();
  }

  @Override
  public Object check(Object node, String path) {
    return node instanceof Map
        ? MapSource.of(object.check(node, path)).json()
        : file.check(node, path);
  }

  @Override
  protected Object replaceInside(Object current, List<String> keys, Object value, String path) {
    return MapSource.of(object.replace(MapSource.of(current).object(), keys, value, path)).json();
  }
}

package halflight.export.media;

import halflight.platform.ImageBitmap;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSClass;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;

/** One picture of a {@link FrameSequence}, with the options that it was drawn with. */
@JSClass(transparent = true)
public abstract class CapturedFrame implements JSObject {
  @JSBody(
      params = {"options", "bitmap", "index", "count"},
      script = "return Object.assign({bitmap: bitmap, index: index, count: count}, options);")
  static native CapturedFrame of(JSObject options, ImageBitmap bitmap, int index, int count);

  @JSProperty
  public abstract int getIndex();

  @JSProperty
  public abstract int getCount();

  @JSProperty
  public abstract int getWidth();

  @JSProperty
  public abstract int getHeight();

  public final boolean isLast() {
    return getIndex() == getCount() - 1;
  }
}

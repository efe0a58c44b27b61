package halflight.export.media;

import halflight.platform.ImageBitmap;
import halflight.platform.Later;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.core.JSArray;

/** The members of {@code <half-light>} that exports use. */
public interface ViewerElement extends JSObject {
  @JSProperty
  Later<JSObject> getReady();

  @JSProperty
  JSObject getLook();

  @JSProperty
  double getTime();

  @JSProperty
  void setTime(double seconds);

  @JSProperty
  boolean isPaused();

  @JSProperty
  void setPaused(boolean isPaused);

  @JSProperty
  int getClientWidth();

  @JSProperty
  int getClientHeight();

  Later<ImageBitmap> toBitmap(JSObject options);

  Later<JSArray<JSObject>> modelData();
}

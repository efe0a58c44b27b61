package halflight.export.media;

import halflight.platform.ImageBitmap;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSPromise;

/** The members of {@code <half-light>} that exports use. */
public interface CaptureSource extends JSObject {
  @JSProperty
  JSPromise<JSObject> getReady();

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

  JSPromise<ImageBitmap> toBitmap(JSObject options);

  JSPromise<JSArray<JSObject>> modelData();
}

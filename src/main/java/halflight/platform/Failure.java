package halflight.platform;

import java.util.List;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSClass;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;

/** A JavaScript {@code Error}, as promises reject with and events carry. */
@JSClass(transparent = true)
public abstract class Failure implements JSObject {
  @JSBody(params = "message", script = "return new Error(message);")
  public static native Failure of(String message);

  public static Failure of(RuntimeException cause) {
    return of("" + cause.getMessage());
  }

  @JSBody(script = "return new DOMException('The load was cancelled', 'AbortError');")
  public static native Failure cancelled();

  /** Whether it is what {@link #cancelled} or an aborted fetch makes. */
  @JSBody(script = "return this.name === 'AbortError';")
  public native boolean isCancellation();

  @JSProperty
  public abstract String getName();

  @JSProperty
  public abstract String getMessage();

  /** The name that the Look has for the file which caused it. */
  @JSProperty
  public abstract void setFile(String name);

  /** Lists on it the side files whose absence is its cause. */
  public final Failure withMissing(List<String> files) {
    setMissing(JsJson.toJs(files));
    return this;
  }

  @JSProperty
  abstract void setMissing(JSObject files);

  /** Empty if no file of the Look caused it. */
  @JSBody(script = "return this.file || '';")
  public native String getFile();

  /** The side files for lack of which a model was refused. */
  @JSBody(script = "return this.missing || [];")
  public native String[] getMissing();
}

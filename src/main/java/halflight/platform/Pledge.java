package halflight.platform;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSClass;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;

/** A promise, with the means to settle it. */
@JSClass(transparent = true)
public abstract class Pledge implements JSObject {
  @JSBody(
      script =
          "var p = {}; p.promise = new Promise(function(a, b) { p.resolve = a; p.reject = b; });"
              + " return p;")
  public static native Pledge create();

  @JSProperty
  public abstract JSObject getPromise();

  public abstract void resolve(@Nullable JSObject value);

  public abstract void reject(Failure failure);
}

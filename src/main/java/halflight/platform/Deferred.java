package halflight.platform;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSClass;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.core.JSPromise;

/** A promise, with the means to settle it. */
@JSClass(transparent = true)
public abstract class Deferred implements JSObject {
  @JSBody(script = "return Promise.withResolvers();")
  public static native Deferred create();

  @JSProperty
  public abstract <T extends JSObject> JSPromise<T> getPromise();

  public abstract void resolve(@Nullable JSObject value);

  public abstract void reject(Failure failure);
}

package halflight.platform;

import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;

/**
 * A promise of a JavaScript value. Unlike TeaVM's own binding it never carries a Java object, which
 * spares the script the code that wraps those.
 */
public interface Later<T extends JSObject> extends JSObject {
  /** Takes a promise's value, or an event's. */
  @JSFunctor
  interface Callback<T extends JSObject> extends JSObject {
    void accept(T value);
  }

  /** What {@code onValue} throws goes to {@code onFailure} too. */
  @JSBody(
      params = {"onValue", "onFailure"},
      script = "this.then(onValue).catch(onFailure);")
  void await(Callback<T> onValue, Callback<Failure> onFailure);
}

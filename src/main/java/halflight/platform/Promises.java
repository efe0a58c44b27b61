package halflight.platform;

import java.util.function.Consumer;
import org.teavm.jso.core.JSPromise;

/** Ends a chain of promises. {@link JSPromise} itself takes only callbacks that return a value. */
public final class Promises {
  private Promises() {}

  /** What {@code onValue} throws goes to {@code onFailure} too. */
  public static <T> void when(
      JSPromise<T> promise, Consumer<T> onValue, Consumer<Failure> onFailure) {
    promise
        .then(
            value -> {
              onValue.accept(value);
              return null;
            })
        .catchError(
            reason -> {
              onFailure.accept((Failure) reason);
              return null;
            });
  }
}

package halflight.viewer;

import halflight.platform.Deferred;
import halflight.platform.Failure;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/** Promises that wait for a frame to be drawn. */
final class Waiters {
  private record Waiter(Deferred deferred, BooleanSupplier isDue, Consumer<Deferred> keep) {}

  private final List<Waiter> waiting = new ArrayList<>();

  /** After the first frame at which it is due, {@code keep} settles the deferred. */
  void add(Deferred deferred, BooleanSupplier isDue, Consumer<Deferred> keep) {
    waiting.add(new Waiter(deferred, isDue, keep));
  }

  boolean isEmpty() {
    return waiting.isEmpty();
  }

  void keepThoseDue() {
    for (int i = 0; i < waiting.size(); ) {
      if (waiting.get(i).isDue.getAsBoolean()) {
        Waiter waiter = waiting.remove(i);
        try {
          waiter.keep.accept(waiter.deferred);
        } catch (RuntimeException e) {
          waiter.deferred.reject(Failure.of(e));
        }
      } else {
        i++;
      }
    }
  }

  void rejectAll(Failure failure) {
    while (!waiting.isEmpty()) {
      waiting.remove(0).deferred.reject(failure);
    }
  }
}

package halflight.viewer.load;

import halflight.look.Look;
import halflight.platform.Deferred;
import halflight.platform.Failure;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;

/** Files that are read ahead of the Look that will name them. This keeps their loads alive. */
public final class Preloads {
  private record Pending<T>(
      Load<T> load, Function<T, @Nullable JSObject> reply, Deferred deferred) {
    /** Returns whether the load has ended. */
    boolean settle() {
      if (load.failure != null) {
        deferred.reject(load.failure);
      } else if (load.value != null && load.isDecoded()) {
        deferred.resolve(reply.apply(load.value));
      } else {
        return false;
      }
      return true;
    }
  }

  private final List<Pending<?>> pending = new ArrayList<>();
  private final List<Load<?>> done = new ArrayList<>();

  /** Read before the Look's files last changed, so they go once that Look is on screen. */
  private final List<Load<?>> expiring = new ArrayList<>();

  private Look look = Look.DEFAULT;
  private LookFiles files = LookFiles.NONE;

  /** A promise of the reply. A model's aborts that of an earlier model. */
  public <T> JSObject add(Load<T> load, Function<T, @Nullable JSObject> reply) {
    cancel(other -> load instanceof ModelLoad && other instanceof ModelLoad);
    Deferred deferred = Deferred.create();
    pending.add(new Pending<>(load, reply, deferred));
    return deferred.getPromise();
  }

  public void cancelAll() {
    cancel(load -> true);
    done.clear();
    expiring.clear();
  }

  /** Settles the promises whose files have come or failed. */
  public void advance(Look wanted, LookFiles wantedFiles) {
    if (!done.isEmpty() && !hasSameFiles(wanted, wantedFiles)) {
      expiring.addAll(done);
      done.clear();
    }
    look = wanted;
    files = wantedFiles;
    for (Iterator<Pending<?>> all = pending.iterator(); all.hasNext(); ) {
      Pending<?> one = all.next();
      if (one.settle()) {
        all.remove();
        done.add(one.load);
      }
    }
    // So that a file which failed is tried afresh.
    done.removeIf(load -> load.failure != null);
  }

  /** The wanted Look is on screen, and holds the loads that it uses. */
  public void dropExpired() {
    expiring.clear();
  }

  public void listLoads(List<Load<?>> into) {
    for (Pending<?> one : pending) {
      into.add(one.load);
    }
    into.addAll(done);
    into.addAll(expiring);
  }

  private boolean hasSameFiles(Look other, LookFiles otherFiles) {
    List<String> names = LookFiles.namedIn(look.json());
    List<String> otherNames = LookFiles.namedIn(other.json());
    boolean isSame = look.model().equals(other.model()) && names.size() == otherNames.size();
    for (int i = 0; isSame && i < names.size(); i++) {
      isSame = files.source(names.get(i)).isSame(otherFiles.source(otherNames.get(i)));
    }
    return isSame;
  }

  private void cancel(Predicate<Load<?>> which) {
    for (int i = pending.size() - 1; i >= 0; i--) {
      if (which.test(pending.get(i).load)) {
        pending.remove(i).deferred.reject(Failure.cancelled());
      }
    }
  }
}

package halflight.viewer;

import halflight.look.Look;
import halflight.platform.Deferred;
import halflight.platform.Failure;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Files that are read ahead of the Look that will name them. This keeps their loads alive. */
final class Preloads {
  private record Pending(Load<?> load, Deferred deferred) {}

  private final List<Pending> pending = new ArrayList<>();
  private final List<Load<?>> done = new ArrayList<>();

  /** Read before the Look's files last changed, so they go once that Look is on screen. */
  private final List<Load<?>> expiring = new ArrayList<>();

  private Look look = Look.DEFAULT;
  private LookFiles files = LookFiles.NONE;

  void add(Load<?> load, Deferred deferred) {
    if (load instanceof ModelLoad) {
      cancel(other -> other instanceof ModelLoad);
    }
    pending.add(new Pending(load, deferred));
  }

  void cancelAll() {
    cancel(load -> true);
    done.clear();
    expiring.clear();
  }

  /** Settles the promises whose files have come or failed. */
  void advance(Look wanted, LookFiles wantedFiles) {
    if (!done.isEmpty() && !hasSameFiles(wanted, wantedFiles)) {
      expiring.addAll(done);
      done.clear();
    }
    look = wanted;
    files = wantedFiles;
    for (Pending one : new ArrayList<>(pending)) {
      Load<?> load = one.load;
      if (load.failure != null) {
        one.deferred.reject(load.failure);
      } else if (load.isDecoded()) {
        done.add(load);
        one.deferred.resolve(
            load instanceof ModelLoad model && model.value != null
                ? Replies.preloaded(model.value, Requests.plainParts(wanted, model.value))
                : null);
      } else {
        continue;
      }
      pending.removeIf(other -> other.deferred == one.deferred);
    }
  }

  /** The wanted Look is on screen, and holds the loads that it uses. */
  void dropExpired() {
    expiring.clear();
  }

  void listLoads(List<Load<?>> into) {
    pending.forEach(one -> into.add(one.load));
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

package halflight.viewer.load;

import halflight.json.BadInputException;
import halflight.json.Json;
import halflight.look.Look;
import halflight.look.param.AssetParam;
import halflight.look.param.ListParam;
import halflight.platform.Failure;
import halflight.viewer.worker.Source;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The Look that is wanted, and the requests that will change it, in the order they were made. */
public final class RequestQueue {
  /** Is told of changes, and of how requests end. */
  public interface Listener {
    /** {@code error} is why the Look went back to the one on screen, if it did. */
    void lookChanged(String source, @Nullable Failure error);

    void applied(Request request);

    void failed(Request request, Failure failure);

    /** An error that stops nothing else. */
    void report(Failure failure);
  }

  private final List<Request> queue = new ArrayList<>();

  /** Edits made before the attributes' requests were, which must be made again after those. */
  private final List<Edit> earlyEdits = new ArrayList<>();

  /** Edits whose Look still waits for its files. */
  private final List<Edit> unshownEdits = new ArrayList<>();

  /** Files that take effect when the Look is next set. */
  private final Map<String, Source> provided = new LinkedHashMap<>();

  private final Listener listener;
  private Look look = Look.DEFAULT;
  private LookFiles files = LookFiles.NONE;

  public RequestQueue(Listener listener) {
    this.listener = listener;
  }

  public Look look() {
    return look;
  }

  /** Those of {@link #look}. */
  public LookFiles files() {
    return files;
  }

  /** Those of a Look that is set now. */
  public LookFiles nextFiles() {
    LookFiles next = files;
    for (Map.Entry<String, Source> file : provided.entrySet()) {
      next = next.with(file.getKey(), file.getValue());
    }
    return next;
  }

  public void provide(String name, Source source) {
    provided.put(name, source);
  }

  void findFilesBeside(String lookUrl) {
    files = files.beside(lookUrl);
  }

  public boolean isIdle() {
    return queue.isEmpty();
  }

  public boolean hasInitialRequest() {
    return has(Request::isInitial);
  }

  public boolean isAwaitingLook() {
    return has(Request::isOfLook);
  }

  /**
   * Changes the Look now. If the edit throws, nothing has changed.
   *
   * @param isEarly whether the attributes' Look is still to be asked for
   */
  public void edit(Edit edit, boolean isEarly) {
    boolean isLookToCome = isEarly || isAwaitingLook();
    Look edited = isLookToCome ? tryEarly(edit) : edit.change().apply(look);
    if (!edited.model().equals(look.model())) {
      String model = AssetParam.nameFor(edited.model());
      cancel(
          request ->
              request.isOfModel()
                  && !AssetParam.nameFor(request.loads().get(0).name).equals(model));
    }
    if (isEarly) {
      earlyEdits.add(edit);
    }
    for (Request request : queue) {
      request.follow(edit);
    }
    unshownEdits.add(edit);
    LookFiles oldFiles = files;
    boolean isCamera = edit.kind() == Edit.Kind.CAMERA_MOVE;
    if (!isCamera) {
      takeProvided(isLookToCome);
    }
    // A framework may set an equal Look at every render, and render again at every change.
    if (edit.kind() != Edit.Kind.WHOLE_LOOK
        || files != oldFiles
        || !Json.areEqual(edited.json(), look.json())) {
      replace(edited, isCamera ? "camera" : "script", null);
    }
  }

  public void add(Request request) {
    cancel(earlier -> request.isOfLook() || earlier.subject().equals(request.subject()));
    for (Edit edit : earlyEdits) {
      request.follow(edit);
    }
    queue.add(request);
  }

  public void cancel(Predicate<Request> which) {
    for (int i = queue.size() - 1; i >= 0; i--) {
      if (which.test(queue.get(i))) {
        queue.remove(i).abandon(Failure.cancelled());
      }
    }
  }

  public void forgetEarlyEdits() {
    earlyEdits.clear();
  }

  public void forgetUnshownEdits() {
    unshownEdits.clear();
  }

  /**
   * Goes back to the Look on screen and to its files. The edits made since are made again, except
   * those that name a file which is not here.
   */
  public void revert(Look shown, LookFiles shownFiles, Failure cause, AssetCache assets) {
    LookFiles tried = files;
    Look kept = shown;
    files = shownFiles;
    provided.clear();
    for (Edit edit : unshownEdits) {
      LookFiles editedFiles = files;
      for (String name : LookFiles.namedIn(edit.written())) {
        editedFiles = editedFiles.with(name, tried.source(name));
      }
      try {
        Look edited = edit.change().apply(kept);
        if (new SceneResolver(edited, editedFiles, 0, null, assets).scene != null) {
          kept = edited;
          files = editedFiles;
          continue;
        }
      } catch (BadInputException e) {
        // The edit was to a light or a stop that only the failed Look had.
      }
      for (Request request : queue) {
        request.laterEdits().removeIf(later -> later.change() == edit.change());
      }
    }
    unshownEdits.clear();
    replace(kept, "script", cause);
  }

  /** Applies the requests at the head of the queue whose files have come. */
  public void advance() {
    while (!queue.isEmpty() && (queue.get(0).isLoaded() || queue.get(0).failure() != null)) {
      Request request = queue.remove(0);
      Failure failure = request.failure();
      try {
        if (failure == null) {
          apply(request);
          listener.applied(request);
        }
      } catch (BadInputException e) {
        failure = Failure.of(e);
      }
      if (failure != null) {
        request.abandon(failure);
        cancel(other -> request.isInitial() && other.isInitial());
        listener.failed(request, failure);
      }
    }
  }

  /** The Look that is on its way may yet bring the light or the stop that the edit names. */
  private Look tryEarly(Edit edit) {
    try {
      return edit.change().apply(look);
    } catch (BadInputException e) {
      if (e.getMessage().contains(ListParam.NO_SUCH_ITEM)) {
        return look;
      }
      throw e;
    }
  }

  private void apply(Request request) {
    Look next = request.change().apply(look);
    boolean wasDragged = false;
    for (Edit edit : request.laterEdits()) {
      wasDragged |= edit.kind() == Edit.Kind.CAMERA_MOVE;
      try {
        next = edit.change().apply(next);
      } catch (BadInputException e) {
        // Only a whole Look can lack what an edit names; otherwise a later edit has removed it.
        if (request.isOfLook()) {
          listener.report(Failure.of(e));
        }
      }
    }
    if (wasDragged && !request.isOfLook()) {
      // The view stays where the user has put it. A drag that was made again would count twice.
      next = next.with(Look.CAMERA.name(), look.values().json(Look.CAMERA));
    }
    takeProvided(isAwaitingLook());
    replace(next, "script", null);
  }

  /** A Look that is on its way may be in another folder, and must have them too. */
  private void takeProvided(boolean isLookToCome) {
    files = nextFiles();
    if (!isLookToCome) {
      provided.clear();
    }
  }

  private void replace(Look next, String source, @Nullable Failure error) {
    if (next != look) {
      look = next;
      listener.lookChanged(source, error);
    }
  }

  private boolean has(Predicate<Request> which) {
    for (Request request : queue) {
      if (which.test(request)) {
        return true;
      }
    }
    return false;
  }
}

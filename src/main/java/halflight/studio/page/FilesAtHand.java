package halflight.studio.page;

import halflight.look.Look;
import halflight.platform.Failure;
import halflight.studio.files.Vault;
import halflight.studio.state.edit.StandIn;
import halflight.studio.state.edit.Work;
import halflight.studio.text.Paths;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;

/** The user's files on this visit: what each name stands for, and which of them do not load. */
public final class FilesAtHand {
  final Vault vault = new Vault();

  /** The id of the last file that had each name. */
  private final Map<String, String> lastIds = new LinkedHashMap<>();

  /** The ids that the panel has asked the element for. */
  private final Set<String> provided = new HashSet<>();

  /** For files that have just been opened and are not yet drawn: the work to go back to. */
  private final Map<String, Work> onTrial = new HashMap<>();

  /** The files that have been used and are still at hand: their ids by name. */
  public Map<String, String> known() {
    Map<String, String> known = new LinkedHashMap<>(lastIds);
    known.values().removeIf(id -> vault.source(id) == null);
    return known;
  }

  void remember(Work work) {
    lastIds.putAll(work.files());
  }

  /** The work with another Look. A name that is new to it stands for the last file of that name. */
  Work resolve(Work work, Look look) {
    Map<String, String> ids = new HashMap<>(lastIds);
    ids.putAll(work.files());
    return work.with(look, ids);
  }

  @Nullable JSObject source(Work work, String name) {
    return vault.source(work.files().get(name));
  }

  StandIn standIn(Work work) {
    Set<String> atHand = new HashSet<>(work.files().keySet());
    atHand.removeIf(name -> source(work, name) == null);
    return new StandIn(work.look(), atHand);
  }

  void provide(Work work, Viewer viewer) {
    work.files()
        .forEach(
            (name, id) -> {
              JSObject source = vault.source(id);
              if (source != null) {
                provided.add(id);
                viewer.provide(name, source);
              }
            });
  }

  /**
   * The id of files that are about to be named. If they fail, the work goes back to {@code before}.
   */
  String takeOnTrial(JSObject source, Work before) {
    String id = vault.take(source);
    onTrial.put(id, before);
    return id;
  }

  void endTrials() {
    onTrial.clear();
  }

  /**
   * Makes the file that a failure names count as missing, and returns the work to go back to, if
   * any. Saved work that names the file returns on a stand-in, so that it is not lost.
   */
  @Nullable Work giveUp(Failure failure, List<Work> suspects) {
    String message = failure.getMessage();
    String culprit = message.substring(0, message.indexOf(':') + 1);
    for (Work work : suspects) {
      for (Map.Entry<String, String> file : work.files().entrySet()) {
        String id = file.getValue();
        if (vault.source(id) != null && culprit.endsWith(Paths.fileName(file.getKey()) + ":")) {
          vault.forget(id);
          return provided.contains(id) ? onTrial.getOrDefault(id, work) : null;
        }
      }
    }
    return null;
  }
}

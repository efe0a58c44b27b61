package halflight.studio.open;

import halflight.studio.element.Activity;
import halflight.studio.element.Playhead;
import halflight.studio.element.Session;
import halflight.studio.element.ViewerElement;
import halflight.studio.state.Editor;
import halflight.studio.state.UndoHistory;
import halflight.studio.state.Work;
import halflight.studio.storage.WorkLibrary;
import halflight.studio.ui.Notices;
import java.util.function.Supplier;
import org.teavm.jso.file.File;

/** What opening files works with. {@code part} gives the part that is selected. */
public record OpenServices(
    Editor editor,
    WorkLibrary<File> library,
    Session session,
    ViewerElement viewer,
    Playhead playhead,
    Activity activity,
    Notices notices,
    Supplier<String> part) {
  Work work() {
    return editor.work();
  }

  /** As one undo step. The files may have been missing, even if the work stays the same. */
  void commit(Work next) {
    editor.edit(next, UndoHistory.Gesture.NONE);
    filesArrived();
  }

  void filesArrived() {
    session.present();
    library.refresh();
  }
}

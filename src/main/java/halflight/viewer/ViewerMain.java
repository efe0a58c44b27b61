package halflight.viewer;

import halflight.viewer.element.ElementMembers;
import halflight.viewer.frame.ElementDom;
import halflight.viewer.load.Site;
import halflight.viewer.worker.ArrivingGlb;
import halflight.viewer.worker.GlbWorker;
import halflight.viewer.worker.Source;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;
import org.teavm.jso.typedarrays.Int8Array;

/** What the script's Java gives to {@code element.js}. */
public final class ViewerMain {
  private ViewerMain() {}

  @JSExport
  public static ElementMembers createViewer(ElementDom dom, Site site) {
    return new ElementMembers(dom, site);
  }

  /** Runs in a worker: takes the pieces of one GLB if it is being fetched, and then its source. */
  @JSExport
  public static void work(JSObject message) {
    if (message instanceof Int8Array piece) {
      ArrivingGlb.add(piece.toJavaArray());
    } else {
      GlbWorker.start((Source) message);
    }
  }
}

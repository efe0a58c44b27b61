package halflight.viewer;

import halflight.viewer.element.ElementMembers;
import halflight.viewer.frame.ElementDom;
import halflight.viewer.load.Site;
import halflight.viewer.worker.GlbWorker;
import halflight.viewer.worker.Source;
import org.teavm.jso.JSExport;

/** What the script's Java gives to {@code element.js}. */
public final class ViewerMain {
  private ViewerMain() {}

  @JSExport
  public static ElementMembers createViewer(ElementDom dom, Site site) {
    return new ElementMembers(dom, site);
  }

  /** Runs in a worker: reads and bakes one GLB. */
  @JSExport
  public static void work(Source source) {
    GlbWorker.start(source);
  }
}

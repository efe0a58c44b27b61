package halflight.viewer;

import halflight.viewer.worker.GlbWorker;
import halflight.viewer.worker.Source;
import org.teavm.jso.JSExport;

/** What the script's Java gives to the element's shell. */
public final class Main {
  private Main() {}

  @JSExport
  public static Viewer createViewer(Host host, Site site) {
    return new Viewer(host, site);
  }

  /** Runs in a worker: reads and bakes one GLB. */
  @JSExport
  public static void work(Source source) {
    GlbWorker.start(source);
  }
}

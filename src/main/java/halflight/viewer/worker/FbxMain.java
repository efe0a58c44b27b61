package halflight.viewer.worker;

import halflight.io.fbx.FbxReader;
import org.teavm.jso.JSExport;
import org.teavm.jso.typedarrays.Int8Array;

/** The entry point of {@code fbx.js}: the worker of {@code formats.js}, with the FBX reader. */
public final class FbxMain {
  private FbxMain() {}

  @JSExport
  public static void work(Source source, Int8Array first) {
    FormatsMain.start(source, first, new FbxReader());
  }
}

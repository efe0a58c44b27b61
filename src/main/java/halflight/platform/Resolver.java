package halflight.platform;

import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSPromise;
import org.teavm.jso.workers.Worker;

/**
 * Finds all that ships with the site, from any script, on a page or in a worker. A path is relative
 * to the site's root, such as {@code presets/skin.look.json}.
 */
public final class Resolver {
  private Resolver() {}

  /** It may be a {@code blob:} URL, so it tells no name, and nothing can be found beside it. */
  @JSBody(params = "path", script = "return resolver.url(path);")
  public static native String url(String path);

  /** Imports a JavaScript module, which must import no other. */
  @JSBody(params = "path", script = "return resolver.module(path);")
  public static native <T extends JSObject> JSPromise<T> module(String path);

  /** Starts a worker that hands each message to the script's exported {@code work}. */
  @JSBody(params = "path", script = "return resolver.startWorker(path);")
  public static native Worker startWorker(String path);
}

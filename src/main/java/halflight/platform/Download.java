package halflight.platform;

import org.teavm.jso.JSBody;
import org.teavm.jso.JSClass;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSPromise;
import org.teavm.jso.file.Blob;
import org.teavm.jso.typedarrays.ArrayBuffer;
import org.teavm.jso.typedarrays.Int8Array;

/** Fetches that can be stopped together: an {@code AbortController}. */
@JSClass(name = "AbortController")
public class Download implements JSObject {
  /**
   * Is told of each chunk. {@code total} is 0 if the server does not say. Throwing ends the fetch.
   */
  @JSFunctor
  public interface Progress extends JSObject {
    void arrived(double received, double total);
  }

  public Download() {}

  public final JSPromise<Int8Array> fetch(String url, Progress progress) {
    return this.<ArrayBuffer>fetch(url, progress, "arrayBuffer")
        .then(bytes -> new Int8Array(bytes));
  }

  /** For a file that may be large: the browser gathers a Blob without holding up the page. */
  public final JSPromise<Blob> fetchBlob(String url, Progress progress) {
    return fetch(url, progress, "blob");
  }

  /** {@code form} names the method of {@code Response} that reads the body. */
  @JSBody(
      params = {"url", "progress", "form"},
      script =
          "var download = this; return fetch(url, {signal: this.signal}).then(function(r) {"
              + " if (!r.ok) throw new Error('the server answered ' + r.status);"
              + " var received = 0, total = +r.headers.get('content-length'), failure;"
              + " var counter = new TransformStream({transform: function(piece, out) {"
              + "  download.piece = piece;"
              + "  try { progress(received += piece.length, total); } catch (e) { throw failure = e; }"
              + "  out.enqueue(piece); }});"
              + " return new Response(r.body && r.body.pipeThrough(counter))[form]()"
              + "  .catch(function(e) { throw failure || e; });"
              + " });")
  private native <T extends JSObject> JSPromise<T> fetch(
      String url, Progress progress, String form);

  /** The chunk that {@link Progress} was last told of. */
  @JSBody(script = "return new Int8Array(this.piece);")
  public final native Int8Array piece();

  /** The start of that chunk, as text. */
  @JSBody(script = "return new TextDecoder().decode(this.piece.subarray(0, 32768));")
  public final native String pieceAsText();

  public native void abort();

  public static JSPromise<Int8Array> read(Blob file) {
    return file.arrayBuffer().then(buffer -> new Int8Array(buffer));
  }

  @JSBody(
      params = "packed",
      script =
          "var bytes = packed.stream().pipeThrough(new DecompressionStream('gzip'));"
              + " return new Response(bytes).arrayBuffer()"
              + ".then(function(b) { return new Int8Array(b); });")
  public static native JSPromise<Int8Array> gunzip(Blob packed);
}

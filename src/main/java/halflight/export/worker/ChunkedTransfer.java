package halflight.export.worker;

import halflight.platform.WorkerJob;
import java.util.function.Consumer;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;

/**
 * Sends a list's large typed arrays to a worker a chunk at a time, since copying a whole model at
 * once would stall the page. In the list, {@code {array: index}} takes the place of each.
 */
public final class ChunkedTransfer {
  private static final int CHUNK_BYTES = 1 << 22;
  private static final int LARGE_BYTES = 1 << 14;

  private ChunkedTransfer() {}

  /** On the page. {@code then} is given the list to send once its arrays have gone. */
  public static void send(
      JSArray<JSObject> values, WorkerJob job, Consumer<JSArray<JSObject>> then) {
    JSArray<JSObject> chunks = split(values, LARGE_BYTES, CHUNK_BYTES);
    send(chunks, 0, job, () -> then.accept(values));
  }

  /** In the worker: puts a chunk in its place among the arrays that have come. */
  @JSBody(
      params = {"chunk", "arrays"},
      script =
          "arrays[chunk.array] = arrays[chunk.array] || new chunk.data.constructor(chunk.length);"
              + " arrays[chunk.array].set(chunk.data, chunk.from);")
  public static native void receive(JSObject chunk, JSArray<JSObject> arrays);

  /** In the worker: the list as it was. */
  @JSBody(
      params = {"values", "arrays"},
      script =
          "return values.map(function(value) { return value && arrays[value.array] || value; });")
  public static native JSArray<JSObject> restore(
      JSArray<JSObject> values, JSArray<JSObject> arrays);

  private static void send(JSArray<JSObject> chunks, int next, WorkerJob job, Runnable then) {
    if (next == chunks.getLength()) {
      then.run();
    } else {
      JSObject chunk = copied(chunks.get(next));
      job.send(chunk, buffer(chunk), () -> send(chunks, next + 1, job, then));
    }
  }

  /** An image that many parts share is sent once. */
  @JSBody(
      params = {"values", "large", "size"},
      script =
          "var chunks = [], seen = new Map(); values.forEach(function(value, index) {"
              + " if (!value || !(value.byteLength > large)) return;"
              + " var step = size / value.BYTES_PER_ELEMENT;"
              + " for (var from = 0; from < value.length && !seen.has(value); from += step)"
              + "  chunks.push({array: index, length: value.length, from: from,"
              + "   data: value.subarray(from, from + step)});"
              + " if (!seen.has(value)) seen.set(value, {array: index});"
              + " values[index] = seen.get(value); }); return chunks;")
  private static native JSArray<JSObject> split(JSArray<JSObject> values, int large, int size);

  @JSBody(params = "chunk", script = "chunk.data = chunk.data.slice(); return chunk;")
  private static native JSObject copied(JSObject chunk);

  @JSBody(params = "chunk", script = "return chunk.data.buffer;")
  private static native JSObject buffer(JSObject chunk);
}

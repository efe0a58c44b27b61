package halflight.export.worker;

import halflight.platform.WorkerJob;
import java.util.function.Consumer;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;

/**
 * Sends a list's large typed arrays to a worker a slice at a time, since to copy a whole model at
 * once would stall the page. In the list, {@code {array: index}} takes the place of each.
 */
public final class ChunkedTransfer {
  private static final int SLICE_BYTES = 1 << 22;
  private static final int LARGE_BYTES = 1 << 14;

  private ChunkedTransfer() {}

  /** On the page. {@code then} is given the list to send once its arrays have gone. */
  public static void send(
      JSArray<JSObject> values, WorkerJob errand, Consumer<JSArray<JSObject>> then) {
    JSArray<JSObject> slices = takeSlices(values, LARGE_BYTES, SLICE_BYTES);
    send(slices, 0, errand, () -> then.accept(values));
  }

  /** In the worker: puts a slice in its place among the arrays that have come. */
  @JSBody(
      params = {"slice", "arrays"},
      script =
          "arrays[slice.array] = arrays[slice.array] || new slice.data.constructor(slice.length);"
              + " arrays[slice.array].set(slice.data, slice.from);")
  public static native void receive(JSObject slice, JSArray<JSObject> arrays);

  /** In the worker: the list as it was. */
  @JSBody(
      params = {"values", "arrays"},
      script =
          "return values.map(function(value) { return value && arrays[value.array] || value; });")
  public static native JSArray<JSObject> restore(
      JSArray<JSObject> values, JSArray<JSObject> arrays);

  private static void send(JSArray<JSObject> slices, int next, WorkerJob errand, Runnable then) {
    if (next == slices.getLength()) {
      then.run();
    } else {
      JSObject slice = copied(slices.get(next));
      errand.send(slice, buffer(slice), () -> send(slices, next + 1, errand, then));
    }
  }

  /** An image that many parts share is sent once. */
  @JSBody(
      params = {"values", "large", "size"},
      script =
          "var slices = [], seen = new Map(); values.forEach(function(value, index) {"
              + " if (!value || !(value.byteLength > large)) return;"
              + " var step = size / value.BYTES_PER_ELEMENT;"
              + " for (var from = 0; from < value.length && !seen.has(value); from += step)"
              + "  slices.push({array: index, length: value.length, from: from,"
              + "   data: value.subarray(from, from + step)});"
              + " if (!seen.has(value)) seen.set(value, {array: index});"
              + " values[index] = seen.get(value); }); return slices;")
  private static native JSArray<JSObject> takeSlices(JSArray<JSObject> values, int large, int size);

  @JSBody(params = "slice", script = "slice.data = slice.data.slice(); return slice;")
  private static native JSObject copied(JSObject slice);

  @JSBody(params = "slice", script = "return slice.data.buffer;")
  private static native JSObject buffer(JSObject slice);
}

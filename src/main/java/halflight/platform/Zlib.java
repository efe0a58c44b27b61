package halflight.platform;

import org.teavm.jso.JSBody;
import org.teavm.jso.core.JSNumber;
import org.teavm.jso.core.JSPromise;
import org.teavm.jso.typedarrays.Int8Array;

/** The browser's own inflater. */
public final class Zlib {
  private Zlib() {}

  /**
   * Gives the number of bytes written. A stream inflates all of a piece at once, so it is fed small
   * ones, and data that outgrows {@code out} fails before it has taken much memory.
   */
  @JSBody(
      params = {"file", "start", "length", "out"},
      script =
          "var at = start, end = start + length, filled = 0;"
              + " return new ReadableStream({pull: function(source) {"
              + "  source.enqueue(file.subarray(at, at = Math.min(at + 65536, end)));"
              + "  if (at === end) source.close(); }})"
              + ".pipeThrough(new DecompressionStream('deflate'))"
              + ".pipeTo(new WritableStream({write: function(piece) {"
              + "  out.set(piece, filled); filled += piece.length; }}))"
              + ".then(function() { return filled; });")
  public static native JSPromise<JSNumber> inflateInto(
      Int8Array file, int start, int length, Int8Array out);
}

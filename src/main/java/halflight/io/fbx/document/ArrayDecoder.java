package halflight.io.fbx.document;

import halflight.io.file.Bytes;
import halflight.io.file.Limits;
import halflight.io.file.TextCursor;
import halflight.io.format.ReaderPlatform;
import halflight.json.BadInputException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;

/** Reads the numbers of a record's array, of whatever type. A record with none gives none. */
public final class ArrayDecoder {
  /**
   * From this size an array goes to the browser, which inflates several times as fast as a script
   * but answers later. A clip has thousands of smaller ones.
   */
  private static final int LARGE_BYTES = 1 << 15;

  /** Large, and never read. */
  private static final List<String> UNUSED =
      List.of("Edges", "Tangents", "Binormals", "NormalsW", "TangentsW", "BinormalsW");

  private static final int[] NO_INTS = {};
  private static final float[] NO_FLOATS = {};
  private static final int ADLER_MODULUS = 65521;

  private record Unpacked(FbxArray array, byte[] bytes) {}

  private final byte[] file;
  private final boolean isBigEndian;
  private final ReaderPlatform platform;

  /** By where each starts in the file. One is let go when it is read. */
  private final Map<Integer, byte[]> inflated = new HashMap<>();

  /** One for all, since making one costs more than a small array does. */
  private final Inflater inflater = new Inflater(true);

  /** By name, the last small array. The curves of a baked take all have the same times. */
  private final Map<String, Unpacked> recent = new HashMap<>();

  private double bytesMade;
  private int awaited;

  ArrayDecoder(byte[] file, boolean isBigEndian, ReaderPlatform platform) {
    this.file = file;
    this.isBigEndian = isBigEndian;
    this.platform = platform;
  }

  /** Has the platform inflate the large arrays under a record, and then goes on. */
  public void inflate(FbxRecord root, Runnable then) {
    List<FbxArray> large = new ArrayList<>();
    Limits.checkUnpacked(collect(root, large));
    awaited = large.size() + 1;
    for (FbxArray array : large) {
      byte[] out = new byte[(int) array.size()];
      platform.inflate(
          file,
          array.start(),
          array.length(),
          out,
          isSound -> {
            if (!isSound) {
              throw mismatch(array);
            }
            inflated.put(array.start(), out);
            platform.progress(0.6 * inflated.size() / large.size());
            arrived(then);
          });
    }
    arrived(then);
  }

  /** Counts memory that a reader is about to take toward the limit on what a file unpacks to. */
  public void reserve(double bytes) {
    bytesMade += bytes;
    Limits.checkUnpacked(bytesMade);
  }

  public double[] doubles(FbxRecord holder) {
    if (!(holder.value(0) instanceof FbxArray array)) {
      return new double[0];
    }
    reserve(array.size());
    if (array.type() == FbxArray.TEXT) {
      return parse(array);
    }
    byte[] bytes = bytes(array);
    if (array.type() == 'd') {
      return platform.asDoubles(bytes);
    }
    reserve(8.0 * array.count());
    double[] values = new double[array.count()];
    int type = array.type();
    int[] ints = type == 'f' ? NO_INTS : platform.asInts(bytes);
    float[] floats = type == 'f' ? platform.asFloats(bytes) : NO_FLOATS;
    for (int i = 0; i < values.length; i++) {
      values[i] =
          switch (type) {
            case 'f' -> floats[i];
            case 'i' -> ints[i];
            case 'l' -> ints[2 * i + 1] * 0x1p32 + ints[2 * i] + (ints[2 * i] < 0 ? 0x1p32 : 0);
            default -> bytes[i];
          };
    }
    return values;
  }

  public float[] floats(FbxRecord holder) {
    double[] exact = doubles(holder);
    float[] values = new float[exact.length];
    for (int i = 0; i < values.length; i++) {
      values[i] = (float) exact[i];
    }
    return values;
  }

  /** The caller may change them. */
  public int[] ints(FbxRecord holder) {
    if (holder.value(0) instanceof FbxArray array && array.type() == 'i') {
      reserve(array.size());
      return platform.asInts(bytes(array));
    }
    double[] exact = doubles(holder);
    int[] values = new int[exact.length];
    for (int i = 0; i < values.length; i++) {
      // Text has flags and bit patterns as unsigned numbers.
      double value = exact[i] >= 0x1p31 ? exact[i] - 0x1p32 : exact[i];
      values[i] = Math.abs(value) <= 0x1p31 ? (int) value : Integer.MAX_VALUE;
    }
    return values;
  }

  /** The bits of a binary file's floats. */
  int[] bits(FbxRecord holder) {
    if (holder.value(0) instanceof FbxArray array && array.type() == 'f') {
      reserve(array.size());
      return platform.asInts(bytes(array));
    }
    return ints(holder);
  }

  private void arrived(Runnable then) {
    if (--awaited == 0) {
      then.run();
    }
  }

  /** Returns the size of all that may be read. */
  private static double collect(FbxRecord holder, List<FbxArray> large) {
    double size = 0;
    if (holder.value(0) instanceof FbxArray array && !UNUSED.contains(array.name())) {
      size = array.size();
      if (array.isDeflated() && size >= LARGE_BYTES) {
        large.add(array);
      }
    }
    for (FbxRecord child : holder.children()) {
      size += collect(child, large);
    }
    return size;
  }

  /** Little-endian, in memory of their own. */
  private byte[] bytes(FbxArray array) {
    byte[] bytes = inflated.remove(array.start());
    if (bytes == null) {
      bytes =
          array.isDeflated() && array.count() > 0
              ? unpackSmall(array)
              : Bytes.copy(file, array.start(), (int) array.size());
    }
    int last = FbxArray.elementSize(array.type()) - 1;
    for (int i = 0; isBigEndian && i < bytes.length; i++) {
      // An element's size is a power of two, so this is the byte opposite within it.
      if (i < (i ^ last)) {
        byte held = bytes[i];
        bytes[i] = bytes[i ^ last];
        bytes[i ^ last] = held;
      }
    }
    return bytes;
  }

  private byte[] unpackSmall(FbxArray array) {
    Unpacked last = recent.get(array.name());
    if (last == null
        || last.array.length() != array.length()
        || last.bytes.length != array.size()
        || !StringPool.isRepeated(file, last.array.start(), array.start(), array.length())) {
      last = new Unpacked(array, inflateNow(array));
      recent.put(array.name(), last);
    }
    return Bytes.copy(last.bytes, 0, last.bytes.length);
  }

  /** Raw, with the checksum made here: TeaVM's is in longs, which a script is slow at. */
  private byte[] inflateNow(FbxArray array) {
    if (array.length() < 6) {
      throw mismatch(array);
    }
    byte[] bytes = new byte[(int) array.size()];
    inflater.reset();
    inflater.setInput(file, array.start() + 2, array.length() - 2);
    try {
      for (int at = 0; at < bytes.length; ) {
        int count = inflater.inflate(bytes, at, bytes.length - at);
        if (count == 0) {
          throw mismatch(array);
        }
        at += count;
      }
    } catch (DataFormatException e) {
      throw mismatch(array);
    }
    int stated =
        Bytes.integer(file, array.start() + array.length() - 4, 4, /* isBigEndian= */ true);
    if (stated != adler32(bytes)) {
      throw mismatch(array);
    }
    return bytes;
  }

  private static int adler32(byte[] bytes) {
    int low = 1;
    int high = 0;
    for (byte next : bytes) {
      low = (low + (next & 255)) % ADLER_MODULUS;
      high = (high + low) % ADLER_MODULUS;
    }
    return (high << 16) | low;
  }

  private double[] parse(FbxArray array) {
    double[] values = new double[array.count()];
    TextCursor text = new TextCursor(file, array.start());
    int count = 0;
    for (int next = text.peek(); next != '}'; next = text.peek()) {
      if (next == ',') {
        text.at++;
      } else if (count == values.length || next == '{') {
        throw text.refusal(array.name() + " holds more numbers than it states");
      } else {
        values[count++] = text.number();
      }
    }
    if (count < values.length) {
      throw text.refusal(array.name() + " states more numbers than it holds");
    }
    return values;
  }

  private static BadInputException mismatch(FbxArray array) {
    return new BadInputException(
        "it is damaged: " + array.name() + " does not unpack to the stated size and checksum");
  }
}

package halflight.io.scan;

import halflight.io.file.Bytes;
import halflight.io.file.TextCursor;
import halflight.json.BadInputException;
import java.util.List;

/** The numbers after a PLY header, one by one: text, or binary of either byte order. */
final class PlyValues {
  static final int NO_TYPE = -1;

  /** Each type has two names. A type's number is its place in either list. */
  private static final List<String> NAMES =
      List.of("char", "uchar", "short", "ushort", "int", "uint", "float", "double");

  private static final List<String> SIZED_NAMES =
      List.of("int8", "uint8", "int16", "uint16", "int32", "uint32", "float32", "float64");

  private static final int UCHAR = 1;
  private static final int USHORT = 3;
  private static final int INT = 4;
  private static final int FLOAT = 6;
  private static final int DOUBLE = 7;

  private final byte[] bytes;
  private final TextCursor cursor;
  private final boolean isText;
  private final boolean isBigEndian;

  PlyValues(byte[] bytes, int start, String format) {
    this.bytes = bytes;
    cursor = new TextCursor(bytes, start);
    isText = format.equals("ascii");
    isBigEndian = format.equals("binary_big_endian");
    if (!isText && !isBigEndian && !format.equals("binary_little_endian")) {
      throw new BadInputException("its header states none of PLY's formats");
    }
  }

  static int type(String name) {
    return Math.max(NAMES.indexOf(name), SIZED_NAMES.indexOf(name));
  }

  /** What a colour of this type has for white; 0 if only its values can tell. */
  static int white(int type) {
    return type == USHORT ? 65535 : type >= FLOAT ? 0 : 255;
  }

  /** The fewest bytes that a value takes. In text it has a digit and a space. */
  int size(int type) {
    return isText ? 2 : type == DOUBLE ? 8 : type >= INT ? 4 : 1 + type / 2;
  }

  /** Refuses a file that has fewer bytes left. The last value of a text needs no space after it. */
  void need(double length) {
    if (length > bytes.length - cursor.at + (isText ? 1 : 0)) {
      throw cutShort();
    }
  }

  /** NaN for a word that is no number. */
  double next(int type) {
    if (isText) {
      int first = cursor.peek();
      if (first < 0 || first == ',' || first == '{' || first == '}') {
        throw cursor.refusal("expected a number");
      }
      return cursor.number();
    } else if (type == FLOAT) {
      return Float.intBitsToFloat(integer(4));
    } else if (type == DOUBLE) {
      int first = integer(4);
      int second = integer(4);
      return isBigEndian ? toDouble(first, second) : toDouble(second, first);
    } else if (type == UCHAR) {
      return integer(1);
    }
    int size = size(type);
    int value = integer(size);
    int spare = 32 - 8 * size;
    return type % 2 == 0 ? (value << spare) >> spare : value < 0 ? value + 0x1p32 : value;
  }

  /** Reads a list of indices. One that no int can hold becomes the largest that can. */
  void nextIndices(int type, int count, IntList out) {
    int first = out.extend(count);
    int[] indices = out.values;
    if (isText || isBigEndian || size(type) != 4 || type == FLOAT) {
      for (int i = first; i < first + count; i++) {
        double value = next(type);
        indices[i] = Math.abs(value) < Integer.MAX_VALUE ? (int) value : Integer.MAX_VALUE;
      }
      return;
    }
    // Nearly every binary file has these, and they are most of it.
    need(4.0 * count);
    byte[] data = bytes;
    int at = cursor.at;
    for (int i = first; i < first + count; i++, at += 4) {
      int value =
          (data[at] & 255)
              | (data[at + 1] & 255) << 8
              | (data[at + 2] & 255) << 16
              | data[at + 3] << 24;
      indices[i] = value < 0 && type != INT ? Integer.MAX_VALUE : value;
    }
    cursor.at = at;
  }

  private int integer(int size) {
    int at = cursor.at;
    if (at + size > bytes.length) {
      throw cutShort();
    }
    cursor.at = at + size;
    return Bytes.integer(bytes, at, size, isBigEndian);
  }

  /** Without a long, which a script is slow at. What a float cannot hold becomes 0 or NaN. */
  private static double toDouble(int high, int low) {
    int exponent = ((high >>> 20) & 0x7ff) - 1023;
    if (exponent < -126 || exponent > 127) {
      return exponent < 0 ? 0 : Double.NaN;
    }
    double power = Float.intBitsToFloat((high & (1 << 31)) | ((exponent + 127) << 23));
    return power * (1 + (high & 0xfffff) * 0x1p-20 + (low < 0 ? low + 0x1p32 : low) * 0x1p-52);
  }

  private static BadInputException cutShort() {
    return new BadInputException("it is cut short: it holds less than its header states");
  }
}

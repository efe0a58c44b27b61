package halflight.io.fbx.document;

import halflight.io.file.Bytes;
import halflight.json.BadInputException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the records of a binary file. */
final class BinaryFbx {
  /** Deflate can do no better than this. */
  private static final double MAX_RATIO = 1032;

  final int version;
  final boolean isBigEndian;

  private final byte[] bytes;
  private final StringPool strings;
  private int at = 22;
  private double items;

  BinaryFbx(byte[] bytes) {
    this.bytes = bytes;
    strings = new StringPool(bytes);
    isBigEndian = integer(1) != 0;
    version = integer(4);
  }

  FbxRecord read() {
    List<FbxRecord> records = new ArrayList<>();
    for (FbxRecord next = next(bytes.length, 1); next != null; next = next(bytes.length, 1)) {
      records.add(next);
    }
    return new FbxRecord("", List.of(), records);
  }

  /** Null for the record of zeros that ends a list. */
  private @Nullable FbxRecord next(int parentEnd, int depth) {
    double end = offset();
    double valueCount = offset();
    double valueBytes = offset();
    int nameLength = integer(1);
    if (end == 0) {
      return null;
    } else if (end > bytes.length) {
      throw cutShort();
    }
    String name = strings.text(skip(nameLength), at);
    double valuesEnd = at + valueBytes;
    if (valuesEnd > end || end > parentEnd || valueCount > valueBytes) {
      throw damaged(name);
    }
    items += 1 + valueCount;
    FbxRecord.checkSize(depth, items);
    List<Object> values = new ArrayList<>();
    while (values.size() < valueCount) {
      values.add(value(name));
    }
    if (at > valuesEnd) {
      throw damaged(name);
    }
    at = (int) valuesEnd;
    List<FbxRecord> children = at < end ? new ArrayList<>() : List.of();
    while (at < end) {
      FbxRecord child = next((int) end, depth + 1);
      if (child == null) {
        break;
      }
      children.add(child);
    }
    at = (int) end;
    return new FbxRecord(name, values, children);
  }

  private Object value(String name) {
    int type = integer(1);
    return switch (type) {
      case 'B', 'C', 'Z' -> (double) integer(1);
      case 'Y' -> (double) (short) integer(2);
      case 'I' -> (double) integer(4);
      case 'F' -> (double) Float.intBitsToFloat(integer(4));
      case 'D' -> Double.longBitsToDouble(eightBytes());
      case 'L' -> exact(eightBytes());
      case 'S' -> strings.text(skip(integer(4)), at);
      case 'R' -> {
        int start = skip(integer(4));
        yield Bytes.copy(bytes, start, at - start);
      }
      default -> array(name, type);
    };
  }

  private FbxArray array(String name, int type) {
    int count = integer(4);
    int encoding = integer(4);
    int length = integer(4);
    if (type == FbxArray.TEXT || FbxArray.elementSize(type) == 0 || encoding >>> 1 != 0) {
      throw damaged(name);
    }
    FbxArray array = new FbxArray(name, type, count, skip(length), length, encoding == 1);
    if (count < 0 || array.size() > length * (array.isDeflated() ? MAX_RATIO : 1)) {
      throw new BadInputException("it is damaged: " + name + " states more numbers than it holds");
    }
    return array;
  }

  /** Some exporters use all 64 bits of an object's ID. */
  private static Object exact(long value) {
    if (Math.abs((double) value) < 1e15) {
      return (double) value;
    }
    return value;
  }

  /** They are of eight bytes from version 7.5 on. */
  private double offset() {
    double first = unsigned(integer(4));
    if (version < 7500) {
      return first;
    }
    double second = unsigned(integer(4));
    return isBigEndian ? first * 0x1p32 + second : second * 0x1p32 + first;
  }

  private long eightBytes() {
    long first = integer(4) & 0xffffffffL;
    long second = integer(4) & 0xffffffffL;
    return isBigEndian ? (first << 32) | second : (second << 32) | first;
  }

  private int integer(int size) {
    return Bytes.integer(bytes, skip(size), size, isBigEndian);
  }

  /** Returns where the skipped bytes start. */
  private int skip(int length) {
    if (length < 0 || length > bytes.length - at) {
      throw cutShort();
    }
    at += length;
    return at - length;
  }

  private static double unsigned(int value) {
    return value < 0 ? value + 0x1p32 : value;
  }

  private static BadInputException cutShort() {
    return new BadInputException("it is cut short");
  }

  private BadInputException damaged(String name) {
    return new BadInputException("it is damaged: " + name + " cannot be read, at byte " + at);
  }
}

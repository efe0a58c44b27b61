package halflight.io.fbx.document;

import halflight.io.file.Bytes;
import halflight.io.file.TextCursor;
import java.util.ArrayList;
import java.util.List;

/** Reads the records of a text file: {@code Name: value, value { children }}. */
final class TextFbx {
  private final byte[] bytes;
  private final StringPool strings;
  private final TextCursor text;
  private double items;

  TextFbx(byte[] bytes) {
    this.bytes = bytes;
    strings = new StringPool(bytes);
    text = new TextCursor(bytes, Bytes.textStart(bytes));
  }

  /** The first record, which states the version. It is read alike in all versions. */
  FbxRecord header() {
    return next(1);
  }

  /** The records after the header. */
  List<FbxRecord> rest() {
    List<FbxRecord> records = new ArrayList<>();
    while (peek() >= 0) {
      records.add(next(1));
    }
    return records;
  }

  private FbxRecord next(int depth) {
    FbxRecord.checkSize(depth, ++items);
    peek();
    if (!isAtName()) {
      text.at = wordEnd();
      throw text.refusal("expected the name of a record");
    }
    String name = word();
    text.at++;
    List<Object> values = new ArrayList<>();
    if (peek() == '*') {
      values.add(array(name));
      return new FbxRecord(name, values, List.of());
    }
    // A list may start with a comma, as an embedded image's does.
    for (int next = peek(); next >= 0 && next != '{' && next != '}' && !isAtName(); next = peek()) {
      if (next == ',') {
        text.at++;
      } else {
        FbxRecord.checkSize(depth, ++items);
        values.add(next == '"' ? quoted() : bare());
      }
    }
    if (peek() < 0 && values.isEmpty()) {
      throw text.refusal(name + " is empty");
    } else if (peek() != '{') {
      return new FbxRecord(name, values, List.of());
    }
    List<FbxRecord> children = new ArrayList<>();
    for (text.at++; peek() != '}'; ) {
      children.add(next(depth + 1));
    }
    text.at++;
    return new FbxRecord(name, values, children);
  }

  /** {@code *3 { a: 1,2,3 }}. Its numbers are read when they are needed. */
  private FbxArray array(String name) {
    text.at++;
    double count = text.number();
    if (peek() != '{') {
      throw text.refusal("expected the numbers of " + name);
    }
    text.at++;
    int start = peek() == 'a' && Bytes.matches(bytes, text.at, "a:") ? text.at + 2 : text.at;
    byte[] file = bytes;
    int end = start;
    while (end < file.length && file[end] != '}') {
      end++;
    }
    text.at = end;
    if (end == file.length || !(count >= 0 && 2 * count <= end - start + 1)) {
      throw text.refusal(name + " states more numbers than it holds");
    }
    text.at++;
    return new FbxArray(name, FbxArray.TEXT, (int) count, start, end - start, false);
  }

  private String quoted() {
    int start = ++text.at;
    while (text.at < bytes.length && bytes[text.at] != '"') {
      text.at++;
    }
    if (text.at == bytes.length) {
      throw text.refusal("a quotation mark is missing");
    }
    String quoted = strings.text(start, text.at++);
    return quoted.indexOf('&') < 0
        ? quoted
        : quoted.replace("&quot;", "\"").replace("&cr;", "\r").replace("&lf;", "\n");
  }

  /** A number, or a word such as the {@code Y} of {@code Shading: Y}. */
  private Object bare() {
    int start = text.at;
    double number = text.number();
    if (Math.abs(number) < 1e15) {
      return number;
    }
    String word = strings.text(start, text.at);
    try {
      return Double.isNaN(number) ? word : Long.valueOf(word);
    } catch (NumberFormatException notWhole) {
      return number;
    }
  }

  private String word() {
    int start = text.at;
    text.at = wordEnd();
    return strings.text(start, text.at);
  }

  private boolean isAtName() {
    int end = wordEnd();
    return end > text.at && end < bytes.length && bytes[end] == ':';
  }

  private int wordEnd() {
    int end = text.at;
    while (end < bytes.length && (bytes[end] & 255) > ' ' && ":,\"{}".indexOf(bytes[end]) < 0) {
      end++;
    }
    return end;
  }

  /** Skips comments too. */
  private int peek() {
    while (text.peek() == ';') {
      text.skipLine();
    }
    return text.peek();
  }
}

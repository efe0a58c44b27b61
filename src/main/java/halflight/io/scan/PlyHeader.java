package halflight.io.scan;

import halflight.io.file.Bytes;
import halflight.io.file.TextCursor;
import halflight.json.BadInputException;
import java.util.ArrayList;
import java.util.List;

/** What a PLY file says it holds: elements, each a table whose columns are its properties. */
final class PlyHeader {
  /** Far more than any exporter writes, and little memory. */
  private static final int MAX_LINES = 10_000;

  private static final int MAX_LINE_BYTES = 4096;

  /**
   * {@code lengthType} is that of a list's length; {@link PlyValues#NO_TYPE} for a single value.
   */
  record Property(String name, int type, int lengthType) {
    boolean isList() {
      return lengthType != PlyValues.NO_TYPE;
    }
  }

  record Element(String name, double rows, List<Property> properties) {}

  final List<Element> elements = new ArrayList<>();

  /** The images that its comments name, as MeshLab writes them. */
  final List<String> textures = new ArrayList<>();

  /** At the first value after the header. */
  final PlyValues values;

  PlyHeader(byte[] file) {
    TextCursor text = new TextCursor(file, Bytes.textStart(file));
    if (!text.take("ply")) {
      throw new BadInputException("it does not start as a PLY file does");
    }
    boolean hasReturns = Bytes.matches(file, text.at, "\r\n");
    String format = "";
    for (int lines = 0; !isAtEnd(text, file); lines++) {
      int start = text.at;
      text.skipLine();
      if (text.at == file.length || lines > MAX_LINES) {
        throw text.refusal("its header has no end");
      }
      String line = Bytes.text(file, start, Math.min(text.at, start + MAX_LINE_BYTES));
      List<String> words = words(line);
      if (words.get(0).equals("format") && words.size() > 1) {
        format = words.get(1);
      } else if (words.get(0).equals("element")) {
        elements.add(element(words, text));
      } else if (words.get(0).equals("property")) {
        addProperty(words, text);
      } else if (words.size() > 2 && words.get(1).equalsIgnoreCase("TextureFile")) {
        textures.add(line.substring(line.indexOf(words.get(1)) + words.get(1).length()).trim());
      }
    }
    // The data may start with a byte that looks like a line break, so only the header's kind
    // counts.
    text.skipLine();
    boolean isPair = hasReturns && Bytes.matches(file, text.at, "\r\n");
    values = new PlyValues(file, Math.min(file.length, text.at + (isPair ? 2 : 1)), format);
  }

  private static boolean isAtEnd(TextCursor text, byte[] file) {
    text.peek();
    return Bytes.matches(file, text.at, "end_header");
  }

  private static Element element(List<String> words, TextCursor text) {
    double rows = words.size() == 3 ? 0 : Double.NaN;
    for (int i = 0; words.size() == 3 && i < words.get(2).length(); i++) {
      int digit = words.get(2).charAt(i) - '0';
      rows = digit >= 0 && digit <= 9 ? 10 * rows + digit : Double.NaN;
    }
    if (!Double.isFinite(rows)) {
      throw text.refusal("an element needs a name and a count");
    }
    return new Element(words.get(1), rows, new ArrayList<>());
  }

  private void addProperty(List<String> words, TextCursor text) {
    boolean isList = words.size() >= 5 && words.get(1).equals("list");
    int type = words.size() < 3 ? PlyValues.NO_TYPE : PlyValues.type(words.get(isList ? 3 : 1));
    int lengthType = isList ? PlyValues.type(words.get(2)) : PlyValues.NO_TYPE;
    if (elements.isEmpty()
        || type == PlyValues.NO_TYPE
        || (isList && lengthType == PlyValues.NO_TYPE)) {
      throw text.refusal("a property needs an element, a type of PLY's and a name");
    }
    elements
        .get(elements.size() - 1)
        .properties
        .add(new Property(words.get(isList ? 4 : 2), type, lengthType));
  }

  /** Of a line that starts with one. {@code String.split} would bring regular expressions. */
  private static List<String> words(String line) {
    List<String> words = new ArrayList<>();
    for (int start = 0, end = 0; end <= line.length(); end++) {
      if (end == line.length() || line.charAt(end) <= ' ') {
        if (end > start) {
          words.add(line.substring(start, end));
        }
        start = end + 1;
      }
    }
    return words;
  }
}

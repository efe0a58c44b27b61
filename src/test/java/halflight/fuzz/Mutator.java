package halflight.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import halflight.json.Json;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Damages bytes and JSON trees. The same seed gives the same damage. */
public final class Mutator {
  private static final int INT_MAX = Integer.MAX_VALUE;
  private static final double[] NUMBERS = {
    0, 1, 2, 3, 4, 5, 6, 7, 8, 12, 16, 255, 256, 1000, 5120, 5121, 5122, 5123, 5125, 5126, 65535,
    65536, 1e6, INT_MAX, 0x1p31, 0x1p32, 1e30, 1e39, 1e308, 1e-40, 1e-320, 0.5, -1
  };
  private static final int[] INTEGERS = {
    0, 1, -1, 127, 128, 255, 65535, 1 << 24, 1 << 31, 0x7fc00000
  };
  private static final String LETTERS = "0123456789-+.,e/\\\n\r\t #%\"{}[]:\0\u00ff";
  private static final Pattern WORD = Pattern.compile("[\\w.+-]+");

  private final Random random;

  public Mutator(long seed) {
    // Neighbouring seeds give Random nearly the same first values.
    random = new Random(seed * 0x9e3779b97f4a7c15L);
  }

  public <T> T oneOf(List<T> options) {
    return options.get(random.nextInt(options.size()));
  }

  public boolean oneIn(int chances) {
    return random.nextInt(chances) == 0;
  }

  /** One change or a few. */
  public byte[] bytes(byte[] sound) {
    String text = new String(sound, ISO_8859_1);
    do {
      text = text.isEmpty() ? text : change(text);
    } while (oneIn(2));
    return text.getBytes(ISO_8859_1);
  }

  /** A copy with one node changed, or a few. */
  public Object tree(Object sound) {
    List<Object> holders = new ArrayList<>();
    List<Object> nodes = new ArrayList<>();
    Object root = copy(sound, holders, nodes);
    do {
      Object holder = oneOf(holders);
      if (holder instanceof List<?>) {
        change(Json.list(holder, ""), nodes);
      } else {
        change(Json.object(holder, ""), holders, nodes);
      }
    } while (oneIn(2));
    return root;
  }

  private String change(String text) {
    int from = random.nextInt(text.length());
    int to = Math.min(text.length(), from + 1 + random.nextInt(oneIn(2) ? 4 : 64));
    String piece = text.substring(from, to);
    return switch (random.nextInt(10)) {
      case 0 -> oneIn(4) ? text.substring(0, from) : splice(text, from, to, "");
      case 1 -> splice(text, from, to, piece.repeat(oneIn(20) ? 2000 : 2));
      case 2 -> splice(text, from, from + 1, "" + (char) random.nextInt(256));
      case 3 ->
          splice(text, from, from + 1, "" + (char) (piece.charAt(0) ^ (1 << random.nextInt(8))));
      case 4, 5 ->
          splice(
              text,
              from,
              from + random.nextInt(2),
              "" + LETTERS.charAt(random.nextInt(LETTERS.length())));
      case 6 -> splice(text, from, to, littleEndian(to - from));
      case 7 -> {
        int at = random.nextInt(text.length());
        yield splice(text, at, at, piece);
      }
      default -> changeWord(text);
    };
  }

  private String changeWord(String text) {
    List<MatchResult> words = WORD.matcher(text).results().limit(1000).toList();
    if (words.isEmpty()) {
      return text;
    }
    MatchResult word = oneOf(words);
    String other = oneIn(2) ? oneOf(words).group() : Json.numeral(number());
    return splice(text, word.start(), word.end(), other);
  }

  private String littleEndian(int length) {
    int value = INTEGERS[random.nextInt(INTEGERS.length)] - random.nextInt(2);
    StringBuilder bytes = new StringBuilder();
    for (int i = 0; i < length; i++) {
      bytes.append((char) ((value >> (8 * i)) & 255));
    }
    return bytes.toString();
  }

  private void change(List<Object> list, List<Object> nodes) {
    int at = random.nextInt(list.size() + 1);
    if (at == list.size()) {
      list.add(list.isEmpty() ? other(Json.NULL, nodes) : oneOf(list));
    } else if (oneIn(4)) {
      list.remove(at);
    } else {
      list.set(at, other(list.get(at), nodes));
    }
  }

  private void change(Map<String, Object> object, List<Object> holders, List<Object> nodes) {
    if (object.isEmpty() || oneIn(5)) {
      if (oneOf(holders) instanceof Map<?, ?> donor && !donor.isEmpty()) {
        Object key = oneOf(List.copyOf(donor.keySet()));
        object.put((String) key, detached(donor.get(key)));
      }
      return;
    }
    String key = oneOf(List.copyOf(object.keySet()));
    if (oneIn(4)) {
      object.remove(key);
    } else {
      object.put(key, other(object.get(key), nodes));
    }
  }

  /** Most often of the same type, since any other is refused at once. */
  private Object other(Object old, List<Object> nodes) {
    if (old instanceof Double value && !oneIn(8)) {
      return oneIn(3) ? value + random.nextInt(5) - 2 : number();
    }
    if (old instanceof String text && oneIn(2)) {
      return new String(bytes(text.getBytes(ISO_8859_1)), ISO_8859_1);
    }
    Object other = oneOf(nodes);
    for (int tries = 0; tries < 8 && other.getClass() != old.getClass(); tries++) {
      other = oneOf(nodes);
    }
    return oneIn(20) ? List.of() : detached(other);
  }

  private double number() {
    return NUMBERS[random.nextInt(NUMBERS.length)] * (oneIn(10) ? -1 : 1);
  }

  private static Object detached(Object node) {
    return copy(node, new ArrayList<>(), new ArrayList<>());
  }

  private static Object copy(Object node, List<Object> holders, List<Object> nodes) {
    Object copy = node;
    if (node instanceof List<?> items) {
      List<Object> list = new ArrayList<>();
      items.forEach(item -> list.add(copy(item, holders, nodes)));
      copy = list;
    } else if (node instanceof Map<?, ?> members) {
      Map<String, Object> object = new LinkedHashMap<>();
      members.forEach((key, value) -> object.put((String) key, copy(value, holders, nodes)));
      copy = object;
    }
    if (copy instanceof List<?> || copy instanceof Map<?, ?>) {
      holders.add(copy);
    }
    nodes.add(copy);
    return copy;
  }

  private static String splice(String text, int from, int to, String piece) {
    return text.substring(0, from) + piece + text.substring(to);
  }
}
